#include "bench/games/quick_params.h"
#include "bench/games/selfplay.h"
#include "tests/support/support.h"

static void every_quick_value_lies_in_its_range(void **state) {
    (void)state;
    const Params quick = quick_params();
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const int value = parameter_get(&quick, &PARAMETERS[i]);
        assert_true(value >= PARAMETERS[i].lowest && value <= PARAMETERS[i].highest);
    }
}

static void only_shallow_games_are_quick(void **state) {
    (void)state;
    assert_true(is_quick((Pace){.nodes = 1000}));
    assert_false(is_quick((Pace){.nodes = 2000}));
    assert_false(is_quick((Pace){.clock = 2000, .increment = 20}));
}

static PlayTotals match_with_defaults(const Params *params) {
    const PlaySettings settings = {.players = {{.params = params}},
                                   .is_match = true,
                                   .pace.nodes = 100,
                                   .openings = UNBALANCED_OPENINGS,
                                   .games = 20,
                                   .threads = 1,
                                   .seed = 1};
    PlayTotals totals = {0};
    assert_ok(play_games(&settings, &totals));
    return totals;
}

// Equal players play the same game from both sides.
static void a_match_uses_the_parameters_it_is_given_however_quick(void **state) {
    (void)state;
    const Params quick = quick_params();
    assert_int_equal(match_with_defaults(NULL).score.pairs_by_half_points[2], 10);
    assert_int_not_equal(match_with_defaults(&quick).positions,
                         match_with_defaults(NULL).positions);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_quick_value_lies_in_its_range),
        cmocka_unit_test(only_shallow_games_are_quick),
        cmocka_unit_test(a_match_uses_the_parameters_it_is_given_however_quick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
