// Scales a move's time by how hard the choice turns out to be.
#pragma once

#include "eval/score.h"
#include "search/time_manager.h"

// What the iterations so far say about how hard the choice is.
typedef struct {
    int best_move_percent; // its share of all nodes
    int stable_iterations; // in a row with the same best move
    Score score_drop;      // since a few iterations ago
    Score lead;            // of whichever side is ahead
} Difficulty;

// The usual time or nodes, stretched or shrunk to fit.
int64_t effort_worth_spending(const Params *params, int64_t usual, Difficulty difficulty);

// The same for the soft limit, up to the hard one.
Microseconds time_worth_spending(const Params *params, TimeBudget budget, Difficulty difficulty);
