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
                               .lag = {random_size(&random) >> 17, random_size(&random) >> 17},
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

static void short_clock_without_increment_still_buys_some_thought(void **state) {
    (void)state;
    const TimeBudget budget = budget_for(&(Limits){.clock = limit_of(5000), .overhead = 500});
    assert_true(budget.soft >= 10000);
}

static void clock_below_the_increment_still_buys_some_thought(void **state) {
    (void)state;
    const Limits limits = {.clock = limit_of(1000), .increment = limit_of(5000)};
    assert_in_range(budget_for(&limits).soft, 50000, 100000);
}

static void one_huge_stall_does_not_stop_all_thought(void **state) {
    (void)state;
    Limits limits = {.clock = limit_of(60000), .overhead = OVERHEAD};
    const Microseconds before = budget_for(&limits).soft;
    limits.lag.worst = 240000000;
    assert_in_range(budget_for(&limits).soft, before / 3, before);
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
        cmocka_unit_test(a_little_more_overhead_costs_little_thought),
        cmocka_unit_test(endless_period_is_like_a_long_one),
        cmocka_unit_test(clock_below_the_increment_still_buys_some_thought),
        cmocka_unit_test(one_huge_stall_does_not_stop_all_thought),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
