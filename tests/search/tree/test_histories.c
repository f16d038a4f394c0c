// What nodes teach the move histories and the correction histories, in
// search/tree/history_update.h.
#include "tests/support/nodes.h"

#define OPEN_FEN "r3k3/pp6/8/3p4/8/2N5/PP6/R3K3 b - - 0 1"

static Frame *open_frame(void) {
    return frame_after(OPEN_FEN, "e8f8");
}

static int history_of(const Frame *frame, const char *text) {
    const Move move = move_at(frame, text);
    return is_noisy(&frame->position, move)
               ? *capture_history(&worker->history, &frame->position, frame->threats, move)
               : quiet_history(&worker->history, &frame->recent, &frame->position, frame->threats,
                               move);
}

// A quiet move and a capture fail, and `best` then scores 0.
static void finish_node(Frame *frame, const char *best, Score beta) {
    static const char *const FAILED[] = {"a3", "Nxd5"};
    Node node = node_at(frame, beta, 4);
    for (int i = 0; i < COUNT_OF(FAILED); i++) {
        const Candidate candidate = candidate_at(frame, FAILED[i]);
        if (strcmp(FAILED[i], best) != 0)
            remember_failure(&node, &candidate);
    }
    node.best_move = move_at(frame, best);
    node.best_score = 0;
    record_result(worker, &node);
}

static void best_move_is_rewarded_and_those_before_it_are_penalised(void **state) {
    (void)state;
    for (Score beta = 0; beta <= 1; beta++) {
        Frame *frame = open_frame();
        frame->killer = NO_MOVE;
        worker->params.HISTORY_EXACT_WEIGHT = 50;
        finish_node(frame, "b3", beta);
        worker->params = DEFAULT_PARAMS;
        const Piece pawn = make_piece(WHITE, PAWN);
        const Move move = move_at(frame, "b3");
        assert_true(*butterfly_history(&worker->history, WHITE, frame->threats, move) > 0);
        assert_true(frame->recent.after[AFTER_THEIR_MOVE]->of[pawn][move_to(move)] > 0);
        assert_true(pawn_history(&worker->history, &frame->position)->of[pawn][move_to(move)] > 0);
        assert_true(history_of(frame, "a3") < 0 && history_of(frame, "Nxd5") < 0);
        assert_int_equal(frame->killer, beta == 0 ? move : NO_MOVE);
    }
}

static void first_move_that_cuts_off_near_the_horizon_teaches_nothing(void **state) {
    (void)state;
    for (Depth depth = 1; depth <= 12; depth += 11) {
        for (int number = 1; number <= 2; number++) {
            Frame *frame = open_frame();
            Node node = node_at(frame, 0, depth);
            node.move_count = number;
            node.best_move = move_at(frame, "b3");
            learn_from_best_move(worker, &node, 100);
            assert_int_equal(history_of(frame, "b3") > 0, depth > 1 || number > 1);
        }
    }
}

static void continuation_learns_what_the_other_histories_do_not_know(void **state) {
    (void)state;
    int learned[2][CONTINUATIONS];
    for (int is_known = 0; is_known <= 1; is_known++) {
        Frame *frame = frame_after(OPEN_FEN, "e8f8 a2a3 f8g8 a3a4 g8h8");
        const Move move = move_at(frame, "b3");
        *butterfly_history(&worker->history, WHITE, frame->threats, move) =
            (HistoryScore)(is_known * HISTORY_LIMIT);
        reward_quiet(&worker->history, &frame->recent, &frame->position, frame->threats, move, 900);
        static const int PLIES_AGO[CONTINUATIONS] = {1, 2, 4};
        for (int i = 0; i < CONTINUATIONS; i++)
            learned[is_known][i] =
                frame[-PLIES_AGO[i]].continuation->of[make_piece(WHITE, PAWN)][move_to(move)];
    }
    assert_int_equal(learned[0][AFTER_OUR_MOVE], 900);
    assert_int_equal(learned[0][AFTER_OUR_EARLIER_MOVE], 450);
    for (int i = 0; i < CONTINUATIONS; i++)
        assert_in_range(learned[1][i], 1, learned[0][i] - 1);
}

static void deep_node_that_fails_low_takes_its_parents_place_on_the_pv(void **state) {
    (void)state;
    for (int flaw = 0; flaw < 4; flaw++) {
        Frame *frame = open_frame();
        Node node = node_at(frame, 0, flaw == 1 ? 1 : 8);
        frame[-1].was_pv = flaw != 2;
        node.best_score = flaw == 3 ? 0 : -1;
        node.best_move = flaw == 3 ? move_at(frame, "b3") : NO_MOVE;
        record_result(worker, &node);
        assert_int_equal(stored(frame).was_pv, flaw == 0);
    }
}

static void evaluation_is_rounded_alike_for_both_sides_except_in_known_endings(void **state) {
    (void)state;
    const Position open = position_of(OPEN_FEN), known = position_of("4k3/8/8/8/8/8/8/1NB1K3 w");
    assert_int_equal(coarsened(&open, 2), 0);
    assert_int_equal(coarsened(&open, 3), 6);
    for (Score eval = 0; eval < 50; eval++) {
        assert_int_equal(coarsened(&open, -eval), -coarsened(&open, eval));
        assert_int_equal(coarsened(&known, eval), eval);
    }
}

static void best_capture_says_nothing_against_quiet_moves(void **state) {
    (void)state;
    Frame *frame = open_frame();
    frame->killer = NO_MOVE;
    finish_node(frame, "Nxd5", 0);
    assert_true(history_of(frame, "Nxd5") > 0);
    assert_int_equal(history_of(frame, "a3"), 0);
    assert_int_equal(frame->killer, NO_MOVE);
}

static void move_that_was_not_refuted_is_rewarded(void **state) {
    (void)state;
    for (NodeKind kind = CUT_NODE; kind <= ALL_NODE; kind++) {
        for (Score drop = 0; drop <= 500; drop += 500) {
            Frame *frame = open_frame();
            Node node = node_at(frame, frame->eval + 1, 4);
            node.kind = kind;
            node.best_score = frame->eval - drop;
            record_result(worker, &node);
            assert_int_equal(history_of(frame - 1, "Kf8") > 0, kind == CUT_NODE || drop > 0);
        }
    }
}

static void tt_move_is_rewarded_when_its_entry_cuts_off(void **state) {
    (void)state;
    for (Bound bound = UPPER_BOUND; bound <= LOWER_BOUND; bound++) {
        Frame *frame = open_frame();
        plant(frame, (TtEntry){move_at(frame, "b3"), 0, 5, bound});
        probe(frame, bound == LOWER_BOUND ? 0 : 1, 5);
        assert_int_equal(history_of(frame, "b3") > 0, bound == LOWER_BOUND);
    }
}

static void second_look_at_a_reduced_move_counts_either_way(void **state) {
    (void)state;
    for (Score score = -1; score <= 0; score++) {
        Frame *frame = open_frame();
        const Node node = node_at(frame, 0, 4);
        const Candidate candidate = candidate_at(frame, "b3");
        learn_from_re_search(worker, &node, &candidate, score);
        assert_true(history_of(frame, "b3") * (score == 0 ? 1 : -1) > 0);
    }
}

static void quiet_move_is_judged_by_the_change_of_the_evaluation(void **state) {
    (void)state;
    for (Score change = -100; change <= 100; change += 100) {
        Frame *frame = open_frame();
        frame->eval -= change;
        Node node = node_at(frame, 0, 1);
        judge_prospects(worker, &node);
        // Handing over the turn costs something, so to keep the evaluation is a gain.
        assert_true(history_of(frame - 1, "Kf8") * (change < 0 ? -1 : 1) > 0);
    }
}

static void history_stays_within_its_limit(void **state) {
    (void)state;
    HistoryScore entry = 0;
    for (int i = 0; i < 100; i++)
        history_add(&entry, HISTORY_LIMIT / 4);
    assert_in_range(entry, HISTORY_LIMIT * 9 / 10, HISTORY_LIMIT);
}

static Score correction_after(const char *best, Score error, Score beta_over_score) {
    Frame *frame = open_frame();
    Node node = node_at(frame, frame->eval + error + beta_over_score, 8);
    node.best_move = best ? move_at(frame, best) : NO_MOVE;
    node.best_score = frame->eval + error;
    record_result(worker, &node);
    return corrections_total(&worker->params, &frame->corrections);
}

static void evaluation_is_corrected_only_by_what_a_quiet_result_proves(void **state) {
    (void)state;
    assert_true(correction_after("b3", 100, 0) > 0);
    assert_true(correction_after(NULL, -100, 1) < 0);
    assert_int_equal(correction_after("Nxd5", 100, 0), 0);
    assert_int_equal(correction_after("b3", -100, 0), 0);
    assert_int_equal(correction_after(NULL, 100, 1), 0);
}

// Each of these has just one thing in common with the position after e8f8.
static void each_kind_of_correction_carries_over_to_its_like(void **state) {
    (void)state;
    static const char *const LIKES[CORRECTION_KINDS] = {
        [SAME_PAWNS] = "1r4k1/pp6/8/3p4/8/8/PP2N3/3R2K1 w",
        [SAME_WHITE_PIECES] = "1r4k1/p7/8/8/8/2N5/P7/R3K3 w",
        [SAME_BLACK_PIECES] = "r4k2/p7/8/8/8/8/P3N3/3R2K1 w",
        [SAME_LAST_MOVES] = "1r4k1/p7/8/8/8/8/P3N3/3R2K1 w",
        [SAME_KINGS_AND_MINORS] = "1r3k2/p7/8/8/8/2N5/P7/3RK3 w"};
    const Position taught = open_frame()->position;
    const Corrections lesson = corrections_for(&worker->history, &taught, 1);
    corrections_learn(&worker->params, &lesson, 500, 8);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++) {
        const Position like = position_of(LIKES[kind]);
        const Corrections same = corrections_for(&worker->history, &like, kind == SAME_LAST_MOVES);
        assert_true(corrections_total(&worker->params, &same) > 0);
    }
    const Position unlike = position_of(LIKES[SAME_LAST_MOVES]);
    const Corrections other = corrections_for(&worker->history, &unlike, 0);
    assert_int_equal(corrections_total(&worker->params, &other), 0);
}

static void learned_evaluation_is_corrected_and_fades_but_material_stays_exact(void **state) {
    (void)state;
    Network silent = {0};
    assert_ok(network_create(shape_of(WIDTH_STEP, 1), &silent));
    for (int is_learned = 1; is_learned >= 0; is_learned--) {
        worker_set_network(worker, is_learned ? &silent : NULL);
        Frame *frame = frame_after("r3k3/pp6/8/3p4/8/2N5/PP6/R3K3 b - - 79 90", "e8f8");
        const Score faded_eval = frame->eval;
        assert_true(is_learned ? faded_eval < 200 && faded_eval > 0 : faded_eval == 200);
        corrections_learn(&worker->params, &frame->corrections, 500, 8);
        evaluate_frame(worker, frame);
        assert_int_equal(frame->eval > faded_eval, is_learned);
    }
    network_destroy(&silent);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(best_move_is_rewarded_and_those_before_it_are_penalised),
        cmocka_unit_test(first_move_that_cuts_off_near_the_horizon_teaches_nothing),
        cmocka_unit_test(continuation_learns_what_the_other_histories_do_not_know),
        cmocka_unit_test(deep_node_that_fails_low_takes_its_parents_place_on_the_pv),
        cmocka_unit_test(evaluation_is_rounded_alike_for_both_sides_except_in_known_endings),
        cmocka_unit_test(best_capture_says_nothing_against_quiet_moves),
        cmocka_unit_test(move_that_was_not_refuted_is_rewarded),
        cmocka_unit_test(tt_move_is_rewarded_when_its_entry_cuts_off),
        cmocka_unit_test(second_look_at_a_reduced_move_counts_either_way),
        cmocka_unit_test(quiet_move_is_judged_by_the_change_of_the_evaluation),
        cmocka_unit_test(history_stays_within_its_limit),
        cmocka_unit_test(evaluation_is_corrected_only_by_what_a_quiet_result_proves),
        cmocka_unit_test(each_kind_of_correction_carries_over_to_its_like),
        cmocka_unit_test(learned_evaluation_is_corrected_and_fades_but_material_stays_exact),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
