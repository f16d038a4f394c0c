// Time budgets, as pure functions of the limits.
#include "tests/support/support.h"

#include "engine/base/arithmetic.h"
#include "engine/base/random.h"
#include "search/time_manager.h"

enum { OVERHEAD = 10 };

static TimeBudget budget_for(const Limits *limits) {
    return time_budget(&DEFAULT_PARAMS, limits, (Situation){0});
}

static int64_t random_size(Random *random) {
    return (int64_t)(random_next(random) >> (1 + random_below(random, 63)));
}

static void budget_never_exceeds_the_clock(void **state) {
    (void)state;
    Random random = {9};
    for (int i = 0; i < 50000; i++) {
        const Limits limits = {.clock = limit_of(random_size(&random)),
                               .increment = {i & 1, random_size(&random) - 5},
                               .moves_to_go = {i & 2, random_size(&random) - 5},
                               .move_time = {i & 4, random_size(&random)},
                               .overhead = random_below(&random, 5001),
                               .may_ponder = i & 8};
        const TimeBudget budget =
            time_budget(&DEFAULT_PARAMS, &limits, (Situation){random_size(&random), i & 16});
        assert_true(budget.hard >= 0 && budget.soft >= 0);
        assert_true(budget.hard / 1000 <= max_int64(limits.clock.value - limits.overhead, 0));
        assert_true(!limits.move_time.given || budget.hard / 1000 <= limits.move_time.value);
    }
}

static void spent_clock_means_move_at_once(void **state) {
    (void)state;
    static const int64_t CLOCKS[] = {INT64_MIN, -20, 0, 1};
    for (int i = 0; i < COUNT_OF(CLOCKS); i++) {
        const Limits limits = {
            .clock = limit_of(CLOCKS[i]), .increment = limit_of(5000), .overhead = OVERHEAD};
        assert_int_equal(budget_for(&limits).hard, 0);
    }
    assert_int_equal(budget_for(&(Limits){.depth = limit_of(3)}).hard, NO_DEADLINE);
}

static void move_time_is_used_whole_but_for_the_overhead(void **state) {
    (void)state;
    const TimeBudget budget =
        budget_for(&(Limits){.move_time = limit_of(50), .overhead = OVERHEAD});
    assert_int_equal(budget.hard, 40000);
    assert_int_equal(budget.soft, NO_DEADLINE);
}

static void only_move_is_played_within_half_a_second(void **state) {
    (void)state;
    const Limits limits = {.clock = limit_of(7200000), .increment = limit_of(30000)};
    assert_in_range(time_budget(&DEFAULT_PARAMS, &limits, (Situation){1, true}).hard, 1, 400000);
}

static void late_moves_and_pondering_take_a_larger_share(void **state) {
    (void)state;
    Limits limits = {.clock = limit_of(60000), .increment = limit_of(600)};
    const Microseconds early = budget_for(&limits).soft;
    assert_true(time_budget(&DEFAULT_PARAMS, &limits, (Situation){60}).soft > early);
    limits.may_ponder = true;
    assert_true(budget_for(&limits).soft > early);
}

typedef struct {
    Milliseconds base, increment;
    int period;         // in moves; 0 for none
    Microseconds lag;   // what each move costs beyond its budget
    Microseconds stall; // what every twentieth move costs on top of that
} TimeControl;

// Returns the time spent in thought. `worst` runs every search to its hard limit.
static Microseconds simulate_game(TimeControl control, int moves, bool worst) {
    Microseconds clock = control.base * 1000, spent = 0;
    for (int move = 0; move < moves; move++) {
        const int to_go = control.period ? control.period - move % control.period : 0;
        const TimeBudget budget = time_budget(&DEFAULT_PARAMS,
                                              &(Limits){.clock = limit_of(clock / 1000),
                                                        .increment = limit_of(control.increment),
                                                        .moves_to_go = {to_go > 0, to_go},
                                                        .overhead = OVERHEAD,
                                                        .may_ponder = worst},
                                              (Situation){move + 1});
        const Microseconds thought = worst ? budget.hard : budget.soft;
        spent += thought;
        clock -= thought + control.lag + (move % 20 == 19 ? control.stall : 0);
        if (clock <= 0)
            fail_msg("%d/%d+%d ms is lost on move %d", control.period, (int)control.base,
                     (int)control.increment, move + 1);
        clock += 1000 * (control.increment + (to_go == 1 ? control.base : 0));
    }
    return spent;
}

static void long_game_is_never_lost_on_time(void **state) {
    (void)state;
    static const TimeControl CONTROLS[] = {
        {1000, 10, 0, 9000}, {2000, 20, 0, 10000}, {100, 1000, 0, 10000}, {1000, 0, 0, 300},
        {60000, 0, 0, 300},  {1000, 0, 40, 2000},  {60000, 0, 40, 2000},  {100, 0, 1, 10000},
    };
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        simulate_game(CONTROLS[i], 300, true);
        simulate_game(CONTROLS[i], 300, false);
    }
}

// Such a clock runs out in the end whatever the engine does.
static void clock_lasts_when_every_move_costs_its_whole_overhead(void **state) {
    (void)state;
    static const TimeControl CONTROLS[] = {
        {6000, 0, 0, 10000}, {6000, 1, 0, 10000}, {4000, 7, 0, 10000}, {1000, 0, 40, 10000}};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++)
        simulate_game(CONTROLS[i], 130, false);
}

static void clock_recovers_from_stalls_of_a_busy_machine(void **state) {
    (void)state;
    static const TimeControl CONTROLS[] = {
        {1000, 10, 0, 2000, 120000}, {2000, 20, 0, 5000, 120000}, {1000, 0, 40, 2000, 120000}};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++)
        simulate_game(CONTROLS[i], 300, false);
}

static void a_little_more_overhead_costs_little_thought(void **state) {
    (void)state;
    Limits limits = {.clock = limit_of(15000), .increment = limit_of(1000), .overhead = 1000};
    const Microseconds before = budget_for(&limits).soft;
    limits.overhead++;
    assert_in_range(budget_for(&limits).soft, before * 99 / 100, before);
}

static void endless_period_is_like_a_long_one(void **state) {
    (void)state;
    Limits limits = {.clock = limit_of(5000), .moves_to_go = limit_of(500), .overhead = OVERHEAD};
    const TimeBudget expected = budget_for(&limits);
    limits.moves_to_go = limit_of(INT64_MAX);
    assert_int_equal(budget_for(&limits).soft, expected.soft);
}

static void ordinary_game_uses_a_good_part_of_its_time(void **state) {
    (void)state;
    static const TimeControl CONTROLS[] = {{10000, 100}, {60000}, {60000, 0, 60}};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++)
        assert_true(simulate_game(CONTROLS[i], 60, false) > CONTROLS[i].base * 1000 / 2);
}

static void short_clock_without_increment_still_buys_some_thought(void **state) {
    (void)state;
    const TimeBudget budget = budget_for(&(Limits){.clock = limit_of(5000), .overhead = 500});
    assert_true(budget.soft >= 10000);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_clock_without_increment_still_buys_some_thought),
        cmocka_unit_test(budget_never_exceeds_the_clock),
        cmocka_unit_test(spent_clock_means_move_at_once),
        cmocka_unit_test(move_time_is_used_whole_but_for_the_overhead),
        cmocka_unit_test(only_move_is_played_within_half_a_second),
        cmocka_unit_test(late_moves_and_pondering_take_a_larger_share),
        cmocka_unit_test(long_game_is_never_lost_on_time),
        cmocka_unit_test(clock_lasts_when_every_move_costs_its_whole_overhead),
        cmocka_unit_test(clock_recovers_from_stalls_of_a_busy_machine),
        cmocka_unit_test(a_little_more_overhead_costs_little_thought),
        cmocka_unit_test(endless_period_is_like_a_long_one),
        cmocka_unit_test(ordinary_game_uses_a_good_part_of_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
