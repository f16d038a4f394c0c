// Whole games on a simulated clock, with the time manager and the lag meter and no search.
#include "tests/support/support.h"
#include "tests/support/variation.h"

#include "search/lag_meter.h"
#include "search/time_manager.h"

// A search overruns its deadline by about this much, since it reads the clock only now and then.
enum { OVERRUN = 1000 };

enum { DEFAULT_OVERHEAD = 10, MOVES_PER_JUMP = 12, STALL_INTERVAL = 20 };

typedef enum { STEADY, JUMPING, VARYING, LAG_PATTERN_COUNT } LagPattern;
typedef enum { ORDINARY, ERRATIC, SLOWEST, THINKER_COUNT } Thinker;

typedef struct {
    Milliseconds base, increment;
    int period;         // in moves; 0 for none
    Microseconds lag;   // the most that a move costs beyond its thought
    Microseconds stall; // what a move costs on top of that, every STALL_INTERVAL moves
    LagPattern pattern;
    Thinker thinker;
    // As python-chess does when it ponders, the GUI sends a clock that lacks the last move's lag.
    bool guesses_clock;
    uint64_t seed;
} Conditions;

static Microseconds next_lag(const Conditions *conditions, Microseconds last, Random *random) {
    if (conditions->pattern == JUMPING)
        return random_below(random, MOVES_PER_JUMP) == 0 ? conditions->lag - last : last;
    if (conditions->pattern == VARYING)
        return conditions->lag * random_below(random, 101) / 100;
    return conditions->lag;
}

static Microseconds think(Thinker thinker, TimeBudget budget, Random *random) {
    const bool is_hard = thinker == SLOWEST || (thinker == ERRATIC && random_below(random, 4) == 0);
    return is_hard ? budget.hard : budget.soft * 3 / 4;
}

// Fails if the flag falls. Returns the clock at the end.
static Milliseconds simulate_game(Conditions conditions, int moves) {
    const Position positions[] = {position_of(INITIAL_FEN),
                                  game_after(INITIAL_FEN, "Nf3 Nf6").position};
    Random random = {conditions.seed};
    LagMeter meter = {0};
    Microseconds clock = conditions.base * 1000, lag = 0;
    for (int move = 0; move < moves; move++) {
        const int to_go = conditions.period ? conditions.period - move % conditions.period : 0;
        Limits limits = {.clock = limit_of((clock + conditions.guesses_clock * lag) / 1000),
                         .increment = limit_of(conditions.increment),
                         .moves_to_go = {to_go > 0, to_go},
                         .overhead = DEFAULT_OVERHEAD,
                         .may_ponder = conditions.guesses_clock};
        lag_meter_read_clock(&meter, &positions[move % 2], limits.clock);
        limits.lag = lag_meter_estimate(&meter);
        const Microseconds thought =
            think(conditions.thinker, time_budget(&DEFAULT_PARAMS, &limits, (Situation){move + 1}),
                  &random);
        lag_meter_note_move(&meter, &positions[move % 2], &limits, thought);
        lag = next_lag(&conditions, lag, &random);
        clock -= thought + lag + ((move + 1) % STALL_INTERVAL ? 0 : conditions.stall);
        if (clock <= 0)
            fail_msg("%d/%d+%d ms with a lag of %d us (pattern %d, thinker %d, guess %d) is lost "
                     "on move %d",
                     conditions.period, (int)conditions.base, (int)conditions.increment,
                     (int)conditions.lag, conditions.pattern, conditions.thinker,
                     conditions.guesses_clock, move + 1);
        clock += 1000 * (conditions.increment + (to_go == 1 ? conditions.base : 0));
    }
    return clock / 1000;
}

static void lag_below_the_increment_never_loses_on_time(void **state) {
    (void)state;
    static const Milliseconds BASES[] = {1000, 2000, 5000, 10000},
                              INCREMENTS[] = {50, 100, 300, 1000, 2000};
    Random random = {29};
    for (int game = 0; game < 1000; game++) {
        Conditions conditions = {.base = BASES[random_below(&random, COUNT_OF(BASES))],
                                 .increment =
                                     INCREMENTS[random_below(&random, COUNT_OF(INCREMENTS))],
                                 .pattern = random_below(&random, LAG_PATTERN_COUNT),
                                 .thinker = random_below(&random, THINKER_COUNT),
                                 .guesses_clock = random_below(&random, 4) == 0,
                                 .seed = random_next(&random)};
        const int percent = game % 2 ? 90 : (int)random_below(&random, 90);
        // A first move that costs the whole clock is past saving.
        conditions.lag = min_int64(conditions.increment, conditions.base) * 10 * percent + OVERRUN;
        simulate_game(conditions, 80);
    }
}

static void long_game_is_never_lost_on_time(void **state) {
    (void)state;
    static const Conditions GAMES[] = {
        {1000, 10, 0, 9000}, {2000, 20, 0, 10000}, {100, 1000, 0, 10000},
        {1000, 0, 0, 300},   {60000, 0, 0, 300},   {1000, 0, 40, 2000},
        {100, 0, 1, 10000},  {60000, 0, 40, 2000}, {60000, 0, 40, 600000},
    };
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Conditions conditions = GAMES[i];
        for (conditions.thinker = 0; conditions.thinker < THINKER_COUNT; conditions.thinker++)
            simulate_game(conditions, 300);
    }
}

// Such a clock runs out in the end whatever the engine does.
static void clock_lasts_when_the_lag_is_more_than_the_increment(void **state) {
    (void)state;
    static const Conditions GAMES[] = {
        {6000, 0, 0, 10000},   {6000, 1, 0, 10000},    {4000, 7, 0, 10000},    {1000, 0, 40, 10000},
        {60000, 0, 0, 100000}, {180000, 0, 0, 300000}, {60000, 100, 0, 200000}};
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        simulate_game(GAMES[i], 130);
}

static void clock_recovers_from_stalls_of_a_busy_machine(void **state) {
    (void)state;
    static const Conditions GAMES[] = {
        {1000, 10, 0, 2000, 120000}, {2000, 20, 0, 5000, 120000}, {1000, 0, 40, 2000, 120000}};
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        simulate_game(GAMES[i], 300);
}

static void most_of_the_clock_is_used_by_move_45(void **state) {
    (void)state;
    static const Conditions GAMES[] = {{180000}, {10000, 100}, {60000, 0, 50}, {600000, 1000}};
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        assert_in_range(simulate_game(GAMES[i], 45), GAMES[i].base / 10, GAMES[i].base * 2 / 5);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lag_below_the_increment_never_loses_on_time),
        cmocka_unit_test(long_game_is_never_lost_on_time),
        cmocka_unit_test(clock_lasts_when_the_lag_is_more_than_the_increment),
        cmocka_unit_test(clock_recovers_from_stalls_of_a_busy_machine),
        cmocka_unit_test(most_of_the_clock_is_used_by_move_45),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
