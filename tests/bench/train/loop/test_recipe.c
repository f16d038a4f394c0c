#include "bench/train/loop/recipe.h"
#include "tests/support/learning.h"

static const int64_t MILLION = 1000000;

static void the_shape_only_grows_and_stays_valid(void **state) {
    (void)state;
    Shape shape = recipe_first_shape();
    for (int64_t experience = MILLION; experience < 10000 * MILLION; experience *= 2) {
        const Shape next = recipe_shape(shape, experience, recipe_window(experience));
        assert_ok(shape_check(&next));
        assert_ok(shape_check_growth(&shape, &next));
        shape = next;
    }
    assert_true(shape.width > 256 && shape.king_buckets > 1);
    const Shape wide = recipe_shape(shape_of(256, 1), 10 * MILLION, 10 * MILLION);
    assert_true(wide.width == 256 && wide.policy_width > 0);
}

static void a_network_whose_games_are_gone_keeps_its_shape(void **state) {
    (void)state;
    const int64_t experience = 1000 * MILLION;
    const Shape shape = recipe_shape(recipe_first_shape(), 100 * MILLION, 75 * MILLION),
                without_games = recipe_shape(shape, experience, 40 * MILLION),
                with_games = recipe_shape(shape, experience, recipe_window(experience));
    assert_true(shapes_are_equal(&without_games, &shape));
    assert_true(with_games.width > shape.width);
}

static void the_fewer_games_are_left_the_gentler_the_fit(void **state) {
    (void)state;
    const int64_t experience = 200 * MILLION;
    double last_effort = 0;
    for (int64_t positions = MILLION; positions <= recipe_window(experience);
         positions += MILLION) {
        const FitSettings fit = recipe_fit(experience, positions);
        assert_true(fit.rate * (double)fit.epochs >= last_effort);
        last_effort = fit.rate * (double)fit.epochs;
    }
    assert_true(recipe_fit(experience, 20 * MILLION).rate < fit_defaults().rate / 10);
    assert_true(recipe_fit(experience, experience).rate > fit_defaults().rate * 0.99);
}

static void a_veteran_takes_smaller_steps_on_few_games_only(void **state) {
    (void)state;
    const int64_t younger = 240 * MILLION, older = 260 * MILLION;
    assert_true(recipe_fit(older, older / 16).rate < recipe_fit(younger, younger / 16).rate / 3);
    assert_true(recipe_fit(older, older).rate > fit_defaults().rate * 0.99);
}

static void a_seasoned_network_is_matched_deeper_and_on_ordinary_play(void **state) {
    (void)state;
    assert_int_equal(recipe_match_nodes(MILLION, 200), 200);
    assert_int_equal(recipe_match_openings(MILLION), UNBALANCED_OPENINGS);
    assert_int_equal(recipe_match_nodes(100 * MILLION, 200), 1500);
    assert_int_equal(recipe_match_nodes(100 * MILLION, 5000), 5000);
    assert_int_equal(recipe_match_openings(100 * MILLION), NATURAL_OPENINGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shape_only_grows_and_stays_valid),
        cmocka_unit_test(a_network_whose_games_are_gone_keeps_its_shape),
        cmocka_unit_test(the_fewer_games_are_left_the_gentler_the_fit),
        cmocka_unit_test(a_veteran_takes_smaller_steps_on_few_games_only),
        cmocka_unit_test(a_seasoned_network_is_matched_deeper_and_on_ordinary_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
