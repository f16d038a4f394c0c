#include "search/time_scale.h"

#include "engine/base/arithmetic.h"

// Each sign of a hard or an easy choice counts only within these bounds.
enum {
    MOST_STABLE_ITERATIONS = 7,
    MOST_RISE = 12,
    MOST_DROP = 55,
    MOST_SURPRISE = 100,
    MOST_LEAD = 400,
    MOST_EASE = 2 * LOG_ONE,
    MOST_DOUBLINGS = 5,
};

// The signs are counted from their usual values, so that a change of one's weight leaves the
// average time alone.
enum {
    USUAL_RIVALS_PERCENT = 24,
    USUAL_PLAUSIBLE_MOVES = 5,
    USUAL_STABLE_ITERATIONS = 5,
    USUAL_SURPRISE = 10,
    USUAL_LEAD = 100
};

// Three plies usually take four times the nodes, and a search of no depth counts as this many.
enum { USUAL_PLIES_BEFORE_THE_FIRST = 8 };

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
    const bool has_policy = difficulty.plausible_moves > 0;
    const int choices =
        has_policy ? doublings_over(difficulty.plausible_moves, USUAL_PLAUSIBLE_MOVES) : 0;
    // A search that gets deep on few nodes has met no resistance. The usual depth is that of a
    // network with a policy: material alone gets deep in every position.
    const int ease =
        has_policy * clamp_int((difficulty.depth + USUAL_PLIES_BEFORE_THE_FIRST) * LOG_ONE * 2 / 3 -
                                   scaled_log2(difficulty.nodes + 1),
                               -MOST_EASE, MOST_EASE);
    const int stable =
        min_int(difficulty.stable_iterations, MOST_STABLE_ITERATIONS) - USUAL_STABLE_ITERATIONS;
    const Score drop = clamp_int(difficulty.score_drop, -MOST_RISE, MOST_DROP),
                surprise = min_int(difficulty.surprise, MOST_SURPRISE) - USUAL_SURPRISE,
                lead = min_int(difficulty.lead, MOST_LEAD) - USUAL_LEAD;
    return params->STRETCH_BASE - stable * params->STRETCH_STABLE +
           (rivals * params->STRETCH_RIVALS + choices * params->STRETCH_CHOICES -
            ease * params->STRETCH_EASE) /
               LOG_ONE +
           (drop * params->STRETCH_DROP + surprise * params->STRETCH_SURPRISE -
            lead * params->STRETCH_LEAD) /
               100;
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
