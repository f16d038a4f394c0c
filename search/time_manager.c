#include "search/time_manager.h"

#include "engine/base/arithmetic.h"

#include <limits.h>

// Over a year, and small enough that no product below overflows.
#define LONGEST_TIME (INT64_C(1) << 35)

// Enough for hundreds of instant moves.
enum { LAST_RESERVE = 100000 };

// How many overheads are put by, when the increment covers the overhead and when it does not.
enum { FEW_OVERHEADS = 4, MANY_OVERHEADS = 10 };

// A busy machine now and then stalls a move for far longer than the overhead. This many more are
// put by for that, but a large overhead, as for a network, covers a stall already.
enum { STALL_OVERHEADS = 12, LONGEST_STALL = 200000 };

enum { REFILLING_MOVES = 10 };

// Moves that cost more than they bring back drain the clock even without thought. Their loss is put
// by for this many.
enum { DRAINING_MOVES = 50 };

// An increment that falls short of the overhead counts as less, by this many times the shortfall.
enum { DRAIN_CAUTION = 4 };

// Of the clock, the most that one move may take, and the most for the last move of a period.
enum { LARGEST_PERCENT = 55, LARGEST_LAST_PERCENT = 80 };

// An only move is searched a little, for a score to show and a reply to ponder on.
enum { ONLY_MOVE_DIVISOR = 16, LONGEST_ONLY_MOVE = 200000 };

// By this move, a game is expected to last TIME_MOVES_LATE more.
enum { LATE_MOVE_NUMBER = 50 };

static Microseconds to_microseconds(Milliseconds time) {
    return clamp_int64(time, 0, LONGEST_TIME) * 1000;
}

// In hundredths. Without an income the clock must last however long the game is, so it is spread
// thinner, and no less so as the game goes on.
static int64_t moves_to_plan_for(const Params *params, int64_t moves_to_go, bool has_income,
                                 int64_t move_number) {
    if (moves_to_go < INT_MAX)
        return params->TIME_PERIOD_FACTOR * min_int64(moves_to_go, params->TIME_MOVES_EARLY) +
               params->TIME_PERIOD_SPARE;
    if (!has_income)
        return 135 * (int64_t)params->TIME_MOVES_EARLY;
    const int64_t percent_late =
        100 * clamp_int64(move_number, 0, LATE_MOVE_NUMBER) / LATE_MOVE_NUMBER;
    return (100 - percent_late) * params->TIME_MOVES_EARLY + percent_late * params->TIME_MOVES_LATE;
}

static TimeBudget budget_from_clock(const Params *params, const Limits *limits,
                                    int64_t move_number) {
    const Microseconds clock = to_microseconds(limits->clock.value),
                       overhead = to_microseconds(limits->overhead);
    const Microseconds increment =
        limits->increment.given ? to_microseconds(limits->increment.value) : 0;
    const Microseconds drain = max_int64(overhead - increment, 0);
    const Microseconds income = max_int64(increment - DRAIN_CAUTION * drain, 0);
    const bool has_period = limits->moves_to_go.given && limits->moves_to_go.value > 0;
    const int64_t moves_to_go =
        has_period ? min_int64(limits->moves_to_go.value, INT_MAX - 1) : INT_MAX;

    const int64_t hundredths = moves_to_plan_for(params, moves_to_go, income > 0, move_number);
    const int64_t overheads = increment > overhead ? FEW_OVERHEADS : MANY_OVERHEADS;
    const Microseconds stall = min_int64(STALL_OVERHEADS * overhead, LONGEST_STALL);
    const Microseconds reserve = max_int64(min_int64(overheads, moves_to_go + 2) * overhead + stall,
                                           min_int64(DRAINING_MOVES, moves_to_go + 2) * drain);
    // The opponent plays the expected move about every second time, and that thought is free.
    const int haste = limits->may_ponder ? params->TIME_PONDER_FACTOR : 100;
    // A clock below the reserve makes the first term negative, so the income builds it up again.
    const Microseconds saved = clock < reserve ? (clock - reserve) / REFILLING_MOVES
                                               : (clock - reserve) * haste / hundredths;
    const Microseconds share = saved + income * params->TIME_INCREMENT_SHARE / 100;
    // A large reserve is drawn on a little: moves without thought lose faster than the clock.
    const Microseconds least =
        max_int64(clock - 2 * overhead - LAST_RESERVE, 0) / 8 * 100 / hundredths;
    const Microseconds soft = max_int64(share, least);

    const int largest_percent = moves_to_go == 1 ? LARGEST_LAST_PERCENT : LARGEST_PERCENT;
    const Microseconds most = max_int64(clock - 2 * overhead, 0) * largest_percent / 100;
    return (TimeBudget){min_int64(soft, most),
                        min_int64(soft * params->TIME_HARD_FACTOR / 100, most)};
}

TimeBudget time_budget(const Params *params, const Limits *limits, Situation situation) {
    TimeBudget budget = {NO_DEADLINE, NO_DEADLINE};
    if (limits->clock.given)
        budget = budget_from_clock(params, limits, situation.move_number);
    if (limits->clock.given && situation.has_only_move) {
        budget.hard = min_int64(budget.hard, LONGEST_ONLY_MOVE);
        budget.soft = min_int64(budget.soft, budget.hard) / ONLY_MOVE_DIVISOR;
    }
    if (limits->move_time.given)
        budget.hard = min_int64(budget.hard, max_int64(to_microseconds(limits->move_time.value) -
                                                           to_microseconds(limits->overhead),
                                                       0));
    return budget;
}
