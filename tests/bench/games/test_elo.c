#include "bench/games/elo.h"
#include "engine/base/random.h"
#include "tests/support/support.h"

#include <math.h>

static void elo_and_its_error_follow_from_the_pairs(void **state) {
    (void)state;
    static const struct {
        MatchScore score;
        int64_t games;
        double share;
        const char *text;
    } CASES[] = {
        {{{0, 0, 0, 0, 0}}, 0, 0.5, "unknown after so few games"},
        {{{0, 0, 0, 10, 0}}, 20, 0.75, "+191 +/- 0"},
        {{{0, 10, 0, 0, 0}}, 20, 0.25, "-191 +/- 0"},
        // A deviation of 0.25 over 100 pairs is a margin of 4.9% of the points.
        {{{0, 50, 0, 50, 0}}, 200, 0.5, "+0 +/- 34"},
        // At 86.1% a game, twenty wins in a row come one time in twenty.
        {{{0, 0, 0, 0, 10}}, 20, 1, "+317 or more"},
        {{{10, 0, 0, 0, 0}}, 20, 0, "-317 or less"},
        {{{1, 0, 0, 0, 0}}, 2, 0, "unknown after so few games"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const EloDifference rating = rate_match(&CASES[i].score);
        assert_int_equal(rating.games, CASES[i].games);
        assert_true(fabs(rating.share - CASES[i].share) < 1e-9);
        assert_string_equal(elo_text(rating, 0).text, CASES[i].text);
    }
}

// `bias` is what the opening adds to the share of whoever has White.
static int simulate_game(double share, double bias, Random *random) {
    const double draws = 0.4, luck = (double)random_below(random, 1000000) / 1e6;
    const double wins = share + bias - draws / 2;
    return (luck < wins) + (luck < wins + draws);
}

static TestResult simulate_test(Hypotheses hypotheses, Elo truth, Random *random) {
    const double share = share_at(truth);
    for (MatchScore score = {0};;) {
        const double bias = (double)random_below(random, 200) / 1000;
        const int first = simulate_game(share, bias, random);
        score.pairs_by_half_points[first + simulate_game(share, -bias, random)]++;
        const TestResult test_result = sequential_test(&score, hypotheses);
        if (test_result != UNDECIDED)
            return test_result;
    }
}

static void the_sequential_test_errs_one_time_in_twenty(void **state) {
    (void)state;
    enum { RUNS = 1000 };
    static const struct {
        Elo truth;
        int fewest_passes, most_passes;
    } CASES[] = {{-20, 0, 3}, {0, 25, 70}, {10, 440, 560}, {20, 930, 975}, {40, 997, RUNS}};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int passes = 0;
        for (int run = 0; run < RUNS; run++)
            passes += simulate_test((Hypotheses){0, 20}, CASES[i].truth, &random) == HIGH_ACCEPTED;
        assert_in_range(passes, CASES[i].fewest_passes, CASES[i].most_passes);
    }
}

static void a_few_pairs_show_no_gain_however_they_end(void **state) {
    (void)state;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        MatchScore score = {0};
        score.pairs_by_half_points[outcome] = 1;
        assert_false(match_shows_gain(&score));
        score.pairs_by_half_points[outcome] = 20;
        assert_int_equal(match_shows_gain(&score), outcome > PAIR_OUTCOMES / 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_pairs_show_no_gain_however_they_end),
        cmocka_unit_test(elo_and_its_error_follow_from_the_pairs),
        cmocka_unit_test(the_sequential_test_errs_one_time_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
