#include "bench/games/elo.h"
#include "bench/train/loop.h"
#include "tests/support/learning.h"

#include <math.h>

static void one_generation_lowers_the_held_out_loss(void **state) {
    (void)state;
    const Path folder = scratch_folder("loop"), run = path_join(folder.text, "missing/parent/run");

    const LoopSettings settings = {.folder = run.text,
                                   .nodes = 60,
                                   .positions = 100000,
                                   .match_games = 10,
                                   .generations = 1,
                                   .threads = 1,
                                   .seed = 1};
    FitLosses losses = {0};
    assert_ok(run_loop(&settings, &losses));
    print_message("held-out loss %f, then %f\n", losses.before, losses.after);
    assert_true(losses.after < losses.before);
    Network best = {0};
    assert_ok(network_load(path_join(run.text, "best.net").text, &best));
    network_destroy(&best);
}

static void elo_and_its_error_follow_from_the_pairs(void **state) {
    (void)state;
    static const struct {
        MatchScore score;
        Rating rating;
    } CASES[] = {
        {{{0, 0, 0, 0, 0}}, {0, 0.5, 0, 0}},
        {{{0, 0, 50, 0, 0}}, {100, 0.5, 0, 0}},
        {{{0, 0, 0, 10, 0}}, {20, 0.75, 190.85, 0}},
        {{{0, 10, 0, 0, 0}}, {20, 0.25, -190.85, 0}},
        // A deviation of 0.25 over 100 pairs is a margin of 4.9% of the points.
        {{{0, 50, 0, 50, 0}}, {200, 0.5, 0, 34.16}},
        {{{0, 0, 0, 0, 10}}, {20, 1, 1199.83, 0}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Rating rating = rate_match(&CASES[i].score);
        assert_int_equal(rating.games, CASES[i].rating.games);
        assert_true(fabs(rating.share - CASES[i].rating.share) < 1e-9);
        assert_true(fabs(rating.elo - CASES[i].rating.elo) < 0.01);
        assert_true(fabs(rating.error - CASES[i].rating.error) < 0.01);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_generation_lowers_the_held_out_loss),
        cmocka_unit_test(elo_and_its_error_follow_from_the_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
