// What the searches found out about a game's main line.
#pragma once

#include "bench/review/verdict.h"
#include "engine/game.h"
#include "search/report.h"

// The most plies of a better line or a refutation that are shown.
enum { SHOWN_PLIES = 12 };

typedef enum { UNSEARCHED, SURVEYED, CONFIRMED } Scrutiny;

// What a side would play if it could move again, after the first plies of its line.
typedef struct {
    int plies; // 0 if the line has no pause for that
    Variation variation;
} Threat;

typedef struct {
    Position position;
    Move played; // NO_MOVE for a null move, and at the end of the game
    Variation best;
    Scrutiny scrutiny;
    // For a mistake or a blunder: what the opponent threatened before it, what the best line would
    // have threatened, and what the refutation does.
    Variation standing_threat;
    Threat best_threat, reply_threat;
    // For a mistake or a blunder, if answers were asked for: the moves that would not have been
    // marked, with the best one first. Otherwise empty.
    MoveList good_moves;
    bool has_one_answer; // known only for errors, and only if puzzles were asked for
    bool earns_credit;   // the move played was the only good one, and not obvious
    bool is_signal;      // see review_find_signals
} Turn;

// All zero is a review without memory of its own.
typedef struct {
    const PgnGame *game;
    int64_t number; // of the game in its file, from 1
    bool is_marked[COLOR_COUNT];
    int plies;
    Turn *turns; // one for each ply, and one for the final position
} Review;

// Lays out the turns, with no search yet. The game must outlive their use.
Status review_start(Review *review, const PgnGame *game);
void review_destroy(Review *review);

// The game as it stood before that ply, with all the past that matters.
Game review_game_at(const Review *review, int ply);

// Arbiters set the kings in the centre to tell an electronic board the result, and the board may
// record that as moves. This finds the errors at the end of a game that are better explained so.
void review_find_signals(Review *review);

// These take any turn but the final one. A null move, a signal and the engine's own choice lose
// nothing, whatever the next search says.
Score score_after(const Turn *turn);
Chance chance_lost(const Turn *turn);
Mark turn_mark(const Turn *turn);

// UNMARKED also for a side that is not to be marked.
Mark shown_mark(const Review *review, const Turn *turn);

// For a marked move, of at most SHOWN_PLIES: the line that should have been played instead, and the
// one that punishes it. That starts with the opponent's reply, and is empty if the game is over.
Line better_line(const Turn *turn);
Line refutation(const Turn *turn);

static inline Score score_for_white(const Turn *turn) {
    return turn->position.side == WHITE ? turn->best.score : -turn->best.score;
}
