#include "search/time_manager.h"

#include <limits.h>

// Enough for hundreds of instant moves.
enum { LAST_RESERVE = 100000 };

// A busy machine now and then stalls a move for far longer than the lag. This many more lags are
// put by for that, but a long lag, as over a network, covers a stall already.
enum { STALL_LAGS = 14, LONGEST_STALL = 200000 };

enum { REFILLING_MOVES = 10 };

// Moves that cost more than they bring back drain the clock even without thought. Their loss is put
// by for this many.
enum { DRAINING_MOVES = 50 };

// Of the time that is safe to use, the most that one move may take, and the most for the last move
// of a period.
enum { LARGEST_PERCENT = 55, LARGEST_LAST_PERCENT = 80 };

// What is put by is still drawn on a little: moves without thought lose faster than the clock.
enum { RESERVE_DIVISOR = 8 };

// An only move is searched a little, for a score to show and a reply to ponder on.
enum { ONLY_MOVE_DIVISOR = 16, LONGEST_ONLY_MOVE = 200000 };

// By this move, a game is expected to last TIME_MOVES_LATE more.
enum { LATE_MOVE_NUMBER = 50 };

// A game is sudden death while the income of this many moves is less than the clock. The clock must
// then last however long the game is, so late moves plan further ahead.
enum { NEGLIGIBLE_INCOME_MOVES = 200, SUDDEN_DEATH_FACTOR = 2 };

// A period is planned as if it were longer, by a share of its moves and by one move.
enum { PERIOD_PERCENT = 125 };

// The opponent plays the expected move about every second time, and that thought is free.
enum { PONDER_PERCENT = 110 };

typedef struct {
    Microseconds left, increment;
    int64_t moves_to_go; // INT_MAX without periods
    Microseconds lag;    // that every move is expected to lose
    Microseconds margin; // that this move might lose
    Microseconds kept;   // against a lag that comes without warning
    Microseconds income; // what the measured lag leaves of the increment; may be negative
} Clock;

static Clock read_clock(const Limits *limits) {
    const Microseconds left = microseconds_of(limits->clock),
                       increment = microseconds_of(limits->increment);
    const Microseconds lag =
        max_int64(limits->lag.usual, microseconds_of(limit_of(limits->overhead)));
    const bool has_period = limits->moves_to_go.given && limits->moves_to_go.value > 0;
    return (Clock){
        .left = left,
        .increment = increment,
        .moves_to_go = has_period ? min_int64(limits->moves_to_go.value, INT_MAX - 1) : INT_MAX,
        .lag = lag,
        // A stall too long to provide for must not stop all thought.
        .margin = lag + max_int64(lag, min_int64(limits->lag.worst, left / 2)),
        // No lag that the increment can pay for then costs the game. The clock that some GUIs send
        // for pondering still lacks the last move's lag, so there two lags may be due.
        .kept = increment * (limits->may_ponder ? 2 : 1),
        .income = increment - limits->lag.usual,
    };
}

// In hundredths.
static int64_t moves_to_plan_for(const Params *params, Clock clock, int64_t move_number) {
    const int64_t early = params->TIME_MOVES_EARLY;
    if (clock.moves_to_go < INT_MAX)
        return PERIOD_PERCENT * min_int64(clock.moves_to_go, early) + 100;
    const bool is_sudden_death = clock.income * NEGLIGIBLE_INCOME_MOVES < clock.left;
    const int64_t late =
        (int64_t)params->TIME_MOVES_LATE * (is_sudden_death ? SUDDEN_DEATH_FACTOR : 1);
    const int64_t percent_late =
        100 * clamp_int64(move_number, 0, LATE_MOVE_NUMBER) / LATE_MOVE_NUMBER;
    return (100 - percent_late) * early + percent_late * late;
}

// The level below which the clock is not planned to fall.
static Microseconds reserve_of(Clock clock) {
    const Microseconds stall = min_int64(STALL_LAGS * clock.lag, LONGEST_STALL);
    const Microseconds drain =
        min_int64(DRAINING_MOVES, clock.moves_to_go) * (clock.lag - clock.increment);
    return max_int64(clock.kept, clock.margin + max_int64(stall, drain));
}

static Microseconds most_for_a_move(Clock clock) {
    // The rest of a period must be paid for. In sudden death no sum would be enough.
    const int64_t later_moves = clock.moves_to_go <= DRAINING_MOVES ? clock.moves_to_go - 1 : 0;
    const Microseconds owed = later_moves * max_int64(-clock.income, 0);
    const Microseconds spare = max_int64(clock.left - clock.margin - owed, 0);
    const Microseconds safe = clamp_int64(
        clock.left - clock.kept, min_int64(spare, clock.increment) / RESERVE_DIVISOR, spare);
    return safe * (clock.moves_to_go == 1 ? LARGEST_LAST_PERCENT : LARGEST_PERCENT) / 100;
}

static TimeBudget budget_from_clock(const Params *params, const Limits *limits,
                                    int64_t move_number) {
    const Clock clock = read_clock(limits);
    const int64_t hundredths = moves_to_plan_for(params, clock, move_number);
    const Microseconds surplus = clock.left - reserve_of(clock);
    // Below the reserve this is negative, so the income builds the clock up again.
    const Microseconds saved =
        surplus < 0 ? surplus / REFILLING_MOVES
                    : surplus * (limits->may_ponder ? PONDER_PERCENT : 100) / hundredths;
    const Microseconds share =
        saved + max_int64(clock.income, 0) * params->TIME_INCREMENT_SHARE / 100;
    const Microseconds least =
        max_int64(clock.left - clock.margin - LAST_RESERVE, 0) / RESERVE_DIVISOR * 100 / hundredths;
    const Microseconds soft = max_int64(share, least), most = most_for_a_move(clock);
    return (TimeBudget){min_int64(soft, most),
                        min_int64(soft * params->TIME_HARD_FACTOR / 100, most)};
}

// An overhead that was set for a slow network must not leave a short search with no time at all.
static Microseconds time_for_fixed_move(const Limits *limits) {
    const Microseconds time = microseconds_of(limits->move_time);
    return max_int64(time - microseconds_of(limit_of(limits->overhead)), time / 2);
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
        budget.hard = min_int64(budget.hard, time_for_fixed_move(limits));
    return budget;
}
