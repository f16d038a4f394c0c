// The proof search for mates, against the exact prover.
#include "tests/support/variation.h"

#include "search/mate/exact.h"
#include "search/mate/proof_number.h"
#include "search/searcher.h"

static TranspositionTable tt;
static ThreadPool *pool;

// What the proof search leaves in the TT about the root.
static TtEntry proved(const Game *game, Color attacker, int nodes) {
    ProofSearch proof = {attacker};
    tt_start_search(&tt);
    tt_clear(&tt, pool);
    assert_true(proof_advance(&proof, game, nodes) <= nodes);
    proof_store(&proof, game, &tt, 1);
    proof_destroy(&proof);
    return tt_probe(&tt, &game->position, 0);
}

static void quiet_key_is_found_from_either_side_of_it(void **state) {
    (void)state;
    static const char MORPHY[] = "kbK5/pp6/1P6/8/8/8/8/R7 w";
    const Game before = game_after(MORPHY, ""), after = game_after(MORPHY, "a1a6");
    const TtEntry entry = proved(&before, WHITE, 2000);
    assert_true(entry.bound == LOWER_BOUND && entry.score == mate_in(3));
    assert_int_equal(entry.move, move_of(&before.position, "Ra6"));
    assert_int_equal(proved(&after, WHITE, 2000).bound, UPPER_BOUND);
    assert_int_equal(proved(&after, WHITE, 2000).score, mated_in(2));
    assert_int_equal(proved(&before, BLACK, 2000).bound, NO_BOUND);
}

static void draws_by_rule_are_no_mates(void **state) {
    (void)state;
    const Game in_time = game_after("7k/8/8/8/8/8/R7/1R4K1 w - - 96 90", ""),
               too_late = game_after("7k/8/8/8/8/8/R7/1R4K1 w - - 98 90", ""),
               stalemate = game_after("7k/5K2/8/8/8/8/8/1B6 w", "");
    assert_int_equal(proved(&in_time, WHITE, 5000).score, mate_in(3));
    assert_int_equal(proved(&too_late, WHITE, 5000).bound, NO_BOUND);
    assert_int_equal(proved(&stalemate, WHITE, 5000).bound, NO_BOUND);
}

static void every_short_proof_is_a_real_mate(void **state) {
    (void)state;
    Random random = {3};
    int proofs = 0;
    for (int i = 0; i < 300; i++) {
        Game game = game_after(i % 2 ? BUSY_FEN : "4k3/2p5/8/8/8/8/3P4/RQ2K3 w", "");
        wander(&game, random_below(&random, 40), &random);
        const TtEntry entry = proved(&game, game.position.side, 300);
        if (entry.bound == NO_BOUND || moves_to_mate(entry.score) > 4)
            continue;
        const MoveList key = {.count = 1, .moves = {entry.move}};
        MateResult result;
        assert_ok(mate_prove(&game, &(MateQuery){moves_to_mate(entry.score), &key}, &result));
        assert_int_equal(result.outcome, MATE_FOUND);
        proofs++;
    }
    assert_true(proofs >= 10);
}

// Edward Lasker against Thomas, 1912: the queen is given up to drive the king down the board.
static void alpha_beta_takes_up_what_is_proved(void **state) {
    (void)state;
    const Game game = game_after("rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ", "");
    Searcher *searcher = NULL;
    assert_ok(searcher_create(1, &searcher));
    const Limits analysis = {.nodes = limit_of(60000)};
    const Variation best = searcher_run(searcher, &game, &analysis, NULL, NULL).best;
    check_variation(&game, &best);
    assert_true(is_mate(best.score));
    searcher_destroy(searcher);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quiet_key_is_found_from_either_side_of_it),
        cmocka_unit_test(draws_by_rule_are_no_mates),
        cmocka_unit_test(every_short_proof_is_a_real_mate),
        cmocka_unit_test(alpha_beta_takes_up_what_is_proved),
    };
    const bool is_ready = pool_create(1, &pool).ok && tt_resize(&tt, 1, pool).ok;
    const int failed = is_ready ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    tt_destroy(&tt);
    pool_destroy(pool);
    return failed;
}
