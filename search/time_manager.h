// The time manager: how much of the clock a move may take.
#pragma once

#include "search/limits.h"
#include "search/params.h"

#define NO_DEADLINE INT64_MAX

typedef struct {
    Microseconds soft; // for a move of average difficulty: no new iteration starts after it
    Microseconds hard; // the search is cut off here, wherever it is
} TimeBudget;

typedef struct {
    int64_t move_number;
    bool has_only_move;
} Situation;

TimeBudget time_budget(const Params *params, const Limits *limits, Situation situation);
