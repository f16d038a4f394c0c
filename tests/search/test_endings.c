// Known endings as the search sees them. The network is silent, so it takes material at face value.
#include "search/searcher.h"
#include "tests/support/assert_in.h"
#include "tests/support/learning.h"
#include "tests/support/variation.h"

#include <stdlib.h>
#include <string.h>

enum { NODES = 100000, DRAW_LIMIT = 75, WIN_LIMIT = 150 };

static Network network;
static Searcher *searcher;

static int set_up(void **state) {
    (void)state;
    network = random_network(&(Random){1}, WIDTH_STEP);
    memset(network.inputs, 0, sizeof *network.inputs * (BIAS_ROW + 1) * WIDTH_STEP);
    memset(network.output_bias, 0, sizeof network.output_bias);
    assert_ok(searcher_create(1, &searcher));
    searcher_set_network(searcher, &network);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    searcher_destroy(searcher);
    network_destroy(&network);
    return 0;
}

static Variation analyse(const Position *position, Limits limits) {
    Game game;
    game_start(&game, position);
    searcher_forget(searcher);
    return searcher_run(searcher, &game, &limits, NULL, NULL).best;
}

static void book_draws_score_as_draws(void **state) {
    (void)state;
    static const char *const CASES[] = {
        "8/8/3k4/8/8/2N2N2/4K3/8 w", "7k/8/8/6KP/8/3B4/8/8 w",      "7k/8/8/6KP/7P/3B4/8/8 w",
        "K7/8/8/8/8/4Q3/2p5/1k6 w",  "6k1/6p1/5r2/8/8/8/3Q4/6K1 w", "R7/6k1/P4r2/8/8/8/8/5K2 w",
        "8/8/8/3kb3/8/8/3K4/R7 w",   "k7/2Q5/8/8/8/8/8/1r5K w",     "4k3/7R/r7/3KP3/8/8/8/8 b",
        "1k6/p7/P1K5/8/8/3B4/8/8 w",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i]);
        const Score score = analyse(&position, (Limits){.nodes = limit_of(NODES)}).score;
        assert_in(&position, abs(score) <= DRAW_LIMIT);
    }
}

static void their_won_neighbours_score_as_wins(void **state) {
    (void)state;
    static const char *const CASES[] = {
        "7k/8/8/6KP/8/4B3/8/8 w",  "8/8/5K2/2k4P/8/3B4/8/8 w",   "7k/8/8/5KP1/8/3B4/8/8 w",
        "K7/8/8/8/8/4Q3/1p6/k7 w", "1K1k4/1P6/8/8/8/8/r7/2R5 w", "8/8/8/8/n7/7k/8/5KR1 w",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i]);
        const Score score = analyse(&position, (Limits){.nodes = limit_of(NODES)}).score;
        assert_in(&position, score >= WIN_LIMIT);
    }
}

static void a_desperado_that_runs_out_of_checks_loses(void **state) {
    (void)state;
    const Position position = position_of("7k/8/4B1PP/8/8/1K6/2r5/6R1 b");
    assert_true(analyse(&position, (Limits){.nodes = limit_of(NODES)}).score <= -WIN_LIMIT);
}

static void a_pawn_is_not_won_at_the_price_of_the_wrong_bishop(void **state) {
    (void)state;
    const Position position = position_of("7k/8/8/7p/6PP/3B4/6K1/8 w");
    const Variation best = analyse(&position, (Limits){.nodes = limit_of(NODES)});
    assert_int_not_equal(first_move(&best), move_of(&position, "g4h5"));
    assert_true(best.score >= WIN_LIMIT);
}

static void bishop_and_knight_mate_within_fifty_moves(void **state) {
    (void)state;
    Game game = game_after("8/8/8/4k3/8/8/8/KBN5 w", "");
    searcher_forget(searcher);
    while (game_outcome(&game) == IN_PROGRESS) {
        const Limits limits = {.nodes = limit_of(game.position.side == WHITE ? NODES : NODES / 10)};
        const SearchResult result = searcher_run(searcher, &game, &limits, NULL, NULL);
        game_play(&game, first_move(&result.best));
    }
    assert_int_equal(game_outcome(&game), CHECKMATE);
}

static void scores_fade_as_the_fifty_move_count_rises(void **state) {
    (void)state;
    static const char *const CASES[] = {"8/8/3r4/3k4/8/8/8/KQ6 w",
                                        "4k3/8/p1p1p1p1/P1P1P1P1/8/8/8/4K2N w"};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Position position = position_of(CASES[i]);
        Score earlier = MAX_EVAL;
        for (; position.halfmove_clock < FIFTY_MOVES; position.halfmove_clock += 30) {
            const Score score = analyse(&position, (Limits){.depth = limit_of(2)}).score;
            assert_in(&position, DRAW < score && score < earlier);
            earlier = score;
        }
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(book_draws_score_as_draws),
        cmocka_unit_test(their_won_neighbours_score_as_wins),
        cmocka_unit_test(a_desperado_that_runs_out_of_checks_loses),
        cmocka_unit_test(a_pawn_is_not_won_at_the_price_of_the_wrong_bishop),
        cmocka_unit_test(bishop_and_knight_mate_within_fifty_moves),
        cmocka_unit_test(scores_fade_as_the_fifty_move_count_rises),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
