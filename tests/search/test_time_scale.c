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
    Params params = DEFAULT_PARAMS;
    params.STRETCH_SURPRISE = params.STRETCH_LEAD = params.STRETCH_EASE = params.STRETCH_CHOICES =
        20;
    const Difficulty usual = {70, 4, 0, 20, 100, 10, 8000, 5};
    static const Difficulty HARDER[] = {
        {50, 4, 0, 20, 100, 10, 8000, 5},  {70, 3, 0, 20, 100, 10, 8000, 5},
        {70, 4, 9, 20, 100, 10, 8000, 5},  {70, 4, 0, 60, 100, 10, 8000, 5},
        {70, 4, 0, 20, 50, 10, 8000, 5},   {70, 4, 0, 20, 100, 9, 8000, 5},
        {70, 4, 0, 20, 100, 10, 16000, 5}, {70, 4, 0, 20, 100, 10, 8000, 9}};
    for (int i = 0; i < COUNT_OF(HARDER); i++)
        assert_true(effort_worth_spending(&params, 1000, HARDER[i]) >
                    effort_worth_spending(&params, 1000, usual));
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
        cmocka_unit_test(a_stretch_of_a_hundred_doubles_the_effort),
        cmocka_unit_test(spending_keeps_to_the_hard_limit_and_uses_a_fixed_time_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
