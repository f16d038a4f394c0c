// How a move's time follows the difficulty of the choice.
#include "tests/support/support.h"

#include "search/time_scale.h"

static const Difficulty HARDEST = {.score_drop = 1000},
                        ORDINARY = {.best_move_percent = 70, .stable_iterations = 4},
                        EASIEST = {.best_move_percent = 100, .stable_iterations = 50};

static Microseconds spending(TimeBudget budget, Difficulty difficulty) {
    return time_worth_spending(&DEFAULT_PARAMS, budget, difficulty);
}

static void harder_choices_get_more_time(void **state) {
    (void)state;
    const TimeBudget budget = {.soft = 1000000, .hard = 5000000};
    assert_true(spending(budget, HARDEST) > spending(budget, ORDINARY));
    assert_true(spending(budget, ORDINARY) > spending(budget, EASIEST));
}

static void each_sign_of_a_hard_choice_earns_effort(void **state) {
    (void)state;
    const Difficulty usual = {70, 4, 0, 200};
    static const Difficulty HARDER[] = {
        {50, 4, 0, 200}, {70, 3, 0, 200}, {70, 4, 9, 200}, {70, 4, 0, 0}};
    for (int i = 0; i < COUNT_OF(HARDER); i++)
        assert_true(effort_worth_spending(&DEFAULT_PARAMS, 100000, HARDER[i]) >
                    effort_worth_spending(&DEFAULT_PARAMS, 100000, usual));
}

// No iteration starts after the scaled time, and the last one runs over it.
static void a_usual_choice_stops_short_of_the_soft_limit(void **state) {
    (void)state;
    assert_in_range(effort_worth_spending(&DEFAULT_PARAMS, 3200, (Difficulty){79, 5, 0, 100}), 1600,
                    3000);
}

static void a_stretch_of_a_hundred_doubles_the_effort(void **state) {
    (void)state;
    static const struct {
        int stretch;
        int64_t effort;
    } CASES[] = {{-9999, 100}, {-100, 1600}, {-50, 2256}, {0, 3200}, {100, 6400}, {9999, 102400}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(
            effort_worth_spending(&(Params){.STRETCH_BASE = CASES[i].stretch}, 3200, ORDINARY),
            CASES[i].effort);
}

static void spending_keeps_to_the_hard_limit_and_uses_a_fixed_time_whole(void **state) {
    (void)state;
    assert_int_equal(spending((TimeBudget){.soft = 1000, .hard = 1100}, HARDEST), 1100);
    assert_int_equal(spending((TimeBudget){.soft = NO_DEADLINE, .hard = 40000}, EASIEST), 40000);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harder_choices_get_more_time),
        cmocka_unit_test(each_sign_of_a_hard_choice_earns_effort),
        cmocka_unit_test(a_usual_choice_stops_short_of_the_soft_limit),
        cmocka_unit_test(a_stretch_of_a_hundred_doubles_the_effort),
        cmocka_unit_test(spending_keeps_to_the_hard_limit_and_uses_a_fixed_time_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
