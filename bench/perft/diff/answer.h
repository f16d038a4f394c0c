// Reads another program's answer to a perft, once its layout is known.
#pragma once

#include "bench/perft/diff/output_line.h"
#include "bench/perft/line.h"

typedef struct {
    Style style;
    bool lists_moves;
    bool shares_lines; // one line holds many moves
    int column; // of a move's count: 0 is the first number after the move, and -1 the last before

    // Without a total, an answer ends only when the program does.
    bool has_total;
    Slot total;
    // Other numbers may share that slot: a time on a line of its own, or the totals of the lesser
    // depths. So many come before the total at depth 0, so many more with each ply, and so many
    // after it.
    int earlier, earlier_per_ply, later;
} Layout;

// Its moves are text, since they may be no moves at all.
typedef struct {
    int count;
    MoveText moves[MAX_MOVES];
    Count counts[MAX_MOVES];
    Count total;
    int slots_seen; // like that of the total
} Answer;

typedef enum { ANSWER_GOES_ON, ANSWER_IS_WHOLE, ANSWER_OVERFLOWS } AnswerState;

void answer_clear(Answer *answer);

// Adds a line of the answer to a perft of `depth` at the end of `line`.
AnswerState answer_add(Answer *answer, const Layout *layout, const PerftLine *line, int depth,
                       Text text);

// Whether a pawn goes to the last rank, and no piece is named.
bool lacks_promotion(const PerftLine *line, MoveText move);

enum { NOT_LISTED = -1 };

// The index of the first such move.
int answer_find(const Answer *answer, MoveText move);
