// The moves at the root, best first, each with the last variation found for it.
#pragma once

#include "search/endgame.h"
#include "search/report.h"

typedef struct {
    Variation variation; // its first move is the root move
    Score average_score; // of the iterations that it led; NO_SCORE if none
    uint64_t nodes;      // spent on it in this search
    JudgedMove judged;   // by the tablebases; without them, all moves have one rank
    Score bias;          // in weaker play, what the search adds to its score
} RootMove;

typedef struct {
    int count;
    int settled; // with several lines: how many this iteration has found, which are now left out
    bool has_all_moves;
    Move first_to_try;
    RootMove moves[MAX_MOVES];
    RootMove remembered[MAX_MOVES];
} Root;

// `allowed` is as Limits.root_moves, and a ranking takes its place. Until a move is searched,
// `eval` stands for its score.
void root_start(Root *root, const Position *position, const MoveList *allowed,
                const RootRanking *ranking, Score eval);

// NULL if the move is settled, is not allowed, or must wait for one of a better rank.
RootMove *root_find(Root *root, Move move);

static inline bool root_allows(Root *root, Move move) {
    return (root->has_all_moves && root->settled == 0) || root_find(root, move);
}

// The move has the best exact score so far among the unsettled ones.
void root_accept(Root *root, const Variation *variation);

// The move scored at least `bound`, above the window, so it has no exact score or line yet.
void root_fail_high(Root *root, Move move, Score bound, Depth depth);

// Sorts the move just found in among the settled ones.
void root_settle(Root *root);

// Saves the moves as they stand, and goes back to that.
void root_remember(Root *root);
void root_recall(Root *root);
