// How bad a move was, from the scores before and after it. The conventions are Lichess's, since
// most players know them.
#pragma once

#include "engine/pgn/pgn.h"
#include "eval/score.h"

// A side's chance of winning a game between people, from 0 to 100.
typedef double Chance;

typedef enum { UNMARKED, INACCURACY, MISTAKE, BLUNDER, MARK_COUNT } Mark;

// The least loss of chance for an inaccuracy. Twice that is a mistake, and three times a blunder.
enum { MARK_STEP = 5 };

// Beyond this, more of an advantage counts for nothing in accuracy. For marks it does.
enum { DECIDED = 1000 };

// Those conventions are made for the common scale of eval/wdl.h. All scores of a review are on it.
Chance winning_chance(Score score);

// Both scores are the mover's.
Mark mark_of(Score before, Score after);

// From 0 to 100.
double accuracy_of(Chance lost);

const char *mark_name(Mark mark);
Glyph mark_glyph(Mark mark);

// For either side, whoever is to move. As in PGN: "0.17" or "#-4". A win that only the tablebases
// know is 200 pawns.
typedef struct {
    char text[16];
} ScoreText;
ScoreText score_text(Score score);

static inline bool gives_mate(Score score) {
    return score > 0 && is_mate(score);
}
