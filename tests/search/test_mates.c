// The mates that the ordinary search reports, against the exact prover.
#include "tests/support/variation.h"

#include "engine/movegen.h"
#include "search/mate/exact.h"
#include "search/searcher.h"

static Searcher *searcher;

static Variation search_for(const Game *game, Limits limits) {
    searcher_forget(searcher);
    const Variation best = searcher_run(searcher, game, &limits, NULL, NULL).best;
    check_variation(game, &best);
    return best;
}

static bool mates_within(const Game *game, int moves) {
    MateResult result;
    assert_ok(mate_prove(game, &(MateQuery){.moves = moves}, &result));
    return result.outcome == MATE_FOUND;
}

static void assert_every_move_loses(const Game *game, int within) {
    MoveList moves;
    list_legal_moves(&game->position, &moves);
    for (int i = 0; i < moves.count; i++) {
        Game after = *game;
        game_play(&after, moves.moves[i]);
        assert_true(mates_within(&after, within));
    }
}

// The first move may be found to lose quickly before the others have been tried.
static void search_that_is_cut_short_claims_no_unproved_loss(void **state) {
    (void)state;
    static const char *const FENS[] = {"6k1/5ppp/8/8/8/2n5/5PPP/R2Q2K1 b",
                                       "6k1/8/8/8/8/8/R7/1R4K1 b", "1k6/8/2K5/8/8/8/8/7R b"};
    int losses = 0;
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        const Game game = game_after(FENS[i], "");
        for (int nodes = 1; nodes < 1500; nodes += 1 + nodes / 40) {
            const Score score = search_for(&game, (Limits){.nodes = limit_of(nodes)}).score;
            if (is_loss(score)) {
                assert_every_move_loses(&game, -moves_to_mate(score));
                losses++;
            }
        }
    }
    assert_true(losses > 0);
}

static void side_that_is_far_ahead_sees_quiet_mates_at_the_horizon(void **state) {
    (void)state;
    // Any rook move to the seventh rank mates next move, and none is a capture or a check.
    const Game game = game_after("7k/8/8/8/8/8/R7/1R4K1 w", "");
    assert_int_equal(search_for(&game, (Limits){.depth = limit_of(3)}).score, mate_in(3));
}

// Be7 shuts in the king and both rooks, and then the white king walks up in three quiet moves.
static void side_that_is_behind_sees_slow_mates_of_an_army_that_is_tied_down(void **state) {
    (void)state;
    static const char *const FENS[] = {"6kr/1p3r1p/pK1B3P/3B2p1/8/8/8/8 w",
                                       "8/8/8/8/1P2b3/p3b1kP/P1R3P1/RK6 b"};
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        const Game game = game_after(FENS[i], "");
        assert_int_equal(search_for(&game, (Limits){.nodes = limit_of(600000)}).score, mate_in(9));
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_that_is_cut_short_claims_no_unproved_loss),
        cmocka_unit_test(side_that_is_far_ahead_sees_quiet_mates_at_the_horizon),
        cmocka_unit_test(side_that_is_behind_sees_slow_mates_of_an_army_that_is_tied_down),
    };
    const int failed =
        searcher_create(1, &searcher).ok ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    searcher_destroy(searcher);
    return failed;
}
