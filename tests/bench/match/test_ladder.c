#include "bench/match/ladder.h"
#include "tests/support/support.h"

#include <math.h>

// `draws` is the share of draws between equals.
static int simulate_game(Elo lead, double draws, Random *random) {
    const double share = share_at(lead), drawn = draws * 4 * share * (1 - share);
    const double luck = (double)random_below(random, 1000000) / 1e6;
    return (luck < share - drawn / 2) + (luck < share + drawn / 2);
}

// Two games are under way at once, so each level is chosen before the last result is in.
static Estimate simulate_trial(Elo truth, double draws, Random *random, int64_t *games) {
    Ladder ladder = {0};
    for (Rating playing = ladder_next_level(&ladder);;) {
        const Rating next = ladder_next_level(&ladder);
        ladder_add(&ladder, playing, simulate_game(truth - playing, draws, random));
        playing = next;
        const Estimate estimate = ladder_estimate(&ladder);
        *games = ladder.games;
        if (estimate_is_final(estimate, 60))
            return estimate;
    }
}

static void the_interval_holds_the_truth_95_times_in_100(void **state) {
    (void)state;
    enum { RUNS = 800 };
    Random random = {1};
    int held = 0;
    for (int run = 0; run < RUNS; run++) {
        const Elo truth = WEAKEST_ELO + 100 + random_below(&random, 2400);
        int64_t games;
        const Estimate estimate =
            simulate_trial(truth, random_below(&random, 50) / 100.0, &random, &games);
        assert_int_equal(estimate.placing, ON_THE_LADDER);
        assert_in_range(games, 40, 200);
        held += fabs(estimate.rating - truth) <= estimate.error;
    }
    assert_in_range(held, RUNS * 93 / 100, RUNS * 97 / 100);
}

static void a_player_beyond_the_ladder_soon_gets_a_bound(void **state) {
    (void)state;
    Random random = {2};
    int64_t games;
    for (int run = 0; run < 20; run++) {
        assert_int_equal(simulate_trial(3700, 0.4, &random, &games).placing, ABOVE_THE_LADDER);
        assert_in_range(games, 20, 60);
        assert_int_equal(simulate_trial(-500, 0.1, &random, &games).placing, BELOW_THE_LADDER);
        assert_in_range(games, 20, 60);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_holds_the_truth_95_times_in_100),
        cmocka_unit_test(a_player_beyond_the_ladder_soon_gets_a_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
