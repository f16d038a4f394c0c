#include "search/time_scale.h"

#include "engine/base/arithmetic.h"

// Each sign of a hard or an easy choice counts only within these bounds.
enum {
    MOST_STABLE_ITERATIONS = 7,
    MOST_RISE = 12,
    MOST_DROP = 55,
    MOST_LEAD = 400,
    MOST_DOUBLINGS = 5,
};

// The signs are counted from their usual values, so that a change of one's weight leaves the
// average time alone.
enum { USUAL_RIVALS_PERCENT = 24, USUAL_STABLE_ITERATIONS = 5, USUAL_LEAD = 100 };

// Even with no rivals at all a move needs some time.
enum { LEAST_RIVALS_PERCENT = 3 };

// In LOG_ONE. Negative if it is less than usual.
static int doublings_over(uint64_t value, uint64_t usual) {
    return scaled_log2(value) - scaled_log2(usual);
}

// In hundredths of a doubling.
static int stretch_for(const Params *params, Difficulty difficulty) {
    // A best move that takes nearly all the nodes has rivals that are refuted easily.
    const int rivals = doublings_over(100 - difficulty.best_move_percent + LEAST_RIVALS_PERCENT,
                                      USUAL_RIVALS_PERCENT);
    const int stable =
        min_int(difficulty.stable_iterations, MOST_STABLE_ITERATIONS) - USUAL_STABLE_ITERATIONS;
    const Score drop = clamp_int(difficulty.score_drop, -MOST_RISE, MOST_DROP),
                lead = min_int(difficulty.lead, MOST_LEAD) - USUAL_LEAD;
    return params->STRETCH_BASE + rivals * params->STRETCH_RIVALS / LOG_ONE -
           stable * params->STRETCH_STABLE +
           (drop * params->STRETCH_DROP - lead * params->STRETCH_LEAD) / 100;
}

int64_t effort_worth_spending(const Params *params, int64_t usual, Difficulty difficulty) {
    const int stretch =
        clamp_int(stretch_for(params, difficulty) + 100 * MOST_DOUBLINGS, 0, 200 * MOST_DOUBLINGS);
    // A parabola is within half a per cent of the power of two, from one doubling to the next.
    const int part = stretch % 100, percent = 100 + part * (200 + part) / 300;
    return (usual << stretch / 100) / (1 << MOST_DOUBLINGS) * percent / 100;
}

Microseconds time_worth_spending(const Params *params, TimeBudget budget, Difficulty difficulty) {
    return budget.soft == NO_DEADLINE
               ? budget.hard
               : min_int64(effort_worth_spending(params, budget.soft, difficulty), budget.hard);
}
