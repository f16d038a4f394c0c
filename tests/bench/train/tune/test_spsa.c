#include "bench/games/elo.h"
#include "bench/train/tune/spsa.h"
#include "tests/support/support.h"

#include <math.h>

// The best value of each lies so many steps from where it starts.
static const struct {
    const char *name;
    int steps;
} OPTIMA[] = {{"LMR_CHECK", 4}, {"RAZOR_MARGIN", -3}, {"HUNT_SCORE", 0}, {"RFP_MAX_DEPTH", -2}};

static const Parameter *parameter_at(int index) {
    return parameter_named(text_of(OPTIMA[index].name));
}

static Params middle_params(void) {
    Params params;
    for (int i = 0; i < PARAMETER_COUNT; i++)
        parameter_set(&params, &PARAMETERS[i], (PARAMETERS[i].lowest + PARAMETERS[i].highest) / 2);
    return params;
}

static double steps_from_optimum(const Params *params, const Params *start, int index) {
    const Parameter *parameter = parameter_at(index);
    return (double)(parameter_get(params, parameter) - parameter_get(start, parameter)) /
               parameter->step -
           OPTIMA[index].steps;
}

static Elo strength_of(const Params *params, const Params *start) {
    Elo elo = 0;
    for (int i = 0; i < COUNT_OF(OPTIMA); i++)
        elo -= 3 * pow(steps_from_optimum(params, start, i), 2);
    return elo;
}

static void spsa_finds_the_optimum_from_noisy_games(void **state) {
    (void)state;
    Random random = {1};
    Spsa spsa = {.base = middle_params(), .spread = 2, .rate = 0.002, .trials_planned = 10000};
    for (int i = 0; i < COUNT_OF(OPTIMA); i++)
        spsa_include(&spsa, parameter_at(i));
    while (spsa.trials_done < spsa.trials_planned) {
        Params sets[2];
        spsa_propose(&spsa, &random, sets);
        const double share =
            share_at(strength_of(&sets[0], &spsa.base) - strength_of(&sets[1], &spsa.base));
        int lead = 0;
        for (int game = 0; game < 2; game++)
            lead += random_below(&random, 10000) < 10000 * share ? 1 : -1;
        spsa_learn(&spsa, sets, lead);
    }
    const Params result = spsa_result(&spsa);
    for (int i = 0; i < COUNT_OF(OPTIMA); i++)
        assert_true(fabs(steps_from_optimum(&result, &spsa.base, i)) < 0.6);
    assert_int_equal(result.QUIET_HOPE_BASE, spsa.base.QUIET_HOPE_BASE);
}

static void every_default_lies_in_its_range(void **state) {
    (void)state;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const int value = parameter_get(&DEFAULT_PARAMS, &PARAMETERS[i]);
        assert_true(value >= PARAMETERS[i].lowest && value <= PARAMETERS[i].highest);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spsa_finds_the_optimum_from_noisy_games),
        cmocka_unit_test(every_default_lies_in_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
