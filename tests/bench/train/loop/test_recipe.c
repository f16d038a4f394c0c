#include "bench/train/loop/recipe.h"
#include "tests/support/learning.h"

static const int64_t MILLION = 1000000;

static void the_shape_only_grows_and_stays_valid(void **state) {
    (void)state;
    Shape shape = recipe_first_shape();
    for (int64_t experience = MILLION; experience < 10000 * MILLION; experience *= 2) {
        const Shape next = recipe_shape(shape, experience);
        assert_ok(shape_check(&next));
        assert_ok(shape_check_growth(&shape, &next));
        shape = next;
    }
    assert_true(shape.width > 256 && shape.king_buckets > 1);
    const Shape wide = recipe_shape(shape_of(256, 1), 10 * MILLION);
    assert_true(wide.width == 256 && wide.policy_width > 0);
}

static void a_veteran_grows_whatever_games_are_left_and_need_only_be_no_worse(void **state) {
    (void)state;
    const Shape shape = recipe_shape(recipe_first_shape(), 400 * MILLION);
    assert_true(shape.width == 768 && shape.king_buckets == 4);
    assert_true(recipe_promotion(400 * MILLION, false).low < 0);
    assert_true(recipe_promotion(MILLION, true).low < 0);
    assert_true(recipe_promotion(MILLION, false).low >= 0);
}

static void the_fewer_games_are_left_the_more_a_fit_rehearses(void **state) {
    (void)state;
    const int64_t experience = 200 * MILLION;
    double last = 1;
    for (int64_t positions = MILLION; positions <= recipe_window(experience);
         positions += MILLION) {
        const FitSettings fit = recipe_fit(experience, positions);
        assert_true(fit.rehearsal <= last);
        assert_true(fit.rate >= fit_defaults().rate / 10);
        last = fit.rehearsal;
    }
    assert_true(recipe_fit(experience, 5 * MILLION).rehearsal > 0.79);
    // Matches put the best share for such a lot near 0.4 or below.
    assert_true(recipe_fit(940 * MILLION, 110 * MILLION).rehearsal < 0.45);
    assert_true(last == 0);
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
        cmocka_unit_test(a_veteran_grows_whatever_games_are_left_and_need_only_be_no_worse),
        cmocka_unit_test(the_fewer_games_are_left_the_more_a_fit_rehearses),
        cmocka_unit_test(a_seasoned_network_is_matched_deeper_and_on_ordinary_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
