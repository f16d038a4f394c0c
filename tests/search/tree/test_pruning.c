// Each rule of search/tree/prune.h and search/tree/quiesce.h: where it applies, and where its
// guards hold it back.
#include "tests/support/nodes.h"

static const Params *const PARAMS = &DEFAULT_PARAMS;

typedef enum { NOT_PRUNED, PRUNED_AT_ONCE, PRUNED_BY_SEARCH } Pruning;

static Score pruned_score;

static Pruning pruning_of(Node node) {
    const uint64_t nodes = nodes_so_far();
    if (!try_pruning(worker, &node, &pruned_score))
        return NOT_PRUNED;
    return nodes_so_far() == nodes ? PRUNED_AT_ONCE : PRUNED_BY_SEARCH;
}

// The null move is tried only at cut nodes, so this keeps it out of the way.
static Node all_node_at(Frame *frame, Score beta, Depth depth) {
    Node node = node_at(frame, beta, depth);
    node.kind = ALL_NODE;
    return node;
}

static void reverse_futility_prunes_far_above_beta_and_near_the_horizon(void **state) {
    (void)state;
    Frame *frame = middle_frame();
    const Score far = frame->eval - 150;
    assert_int_equal(pruning_of(all_node_at(frame, far, 2)), PRUNED_AT_ONCE);
    assert_true(pruned_score >= far && pruned_score < frame->eval);
    assert_int_equal(pruning_of(all_node_at(frame, frame->eval - 1, 2)), NOT_PRUNED);
    Frame *rich = frame_after("4k3/7p/8/8/8/8/P7/QQ2K3 b", "h7h6");
    assert_int_equal(pruning_of(all_node_at(rich, 0, PARAMS->RFP_MAX_DEPTH)), PRUNED_AT_ONCE);
    assert_int_equal(pruning_of(all_node_at(rich, 0, PARAMS->RFP_MAX_DEPTH + 1)), NOT_PRUNED);
    frame = middle_frame();
    const Node once_on_the_main_line = all_node_at(frame, far, 2);
    frame->was_pv = true;
    assert_int_equal(pruning_of(once_on_the_main_line), NOT_PRUNED);
}

static void reverse_futility_asks_more_with_depth_and_doubt_and_less_when_improving(void **state) {
    (void)state;
    Score margins[8];
    for (Depth depth = 0; depth < COUNT_OF(margins); depth++) {
        const Node node = node_at(middle_frame(), 0, depth);
        margins[depth] = reverse_futility_margin(&node);
        assert_true(margins[depth] > 0);
    }
    // Level at first, and then ever steeper.
    assert_int_equal(margins[1], margins[0]);
    assert_true(margins[4] > margins[3] && margins[7] - margins[6] > margins[4] - margins[3]);
    Node node = node_at(middle_frame(), 0, 6);
    node.improving = true;
    assert_true(reverse_futility_margin(&node) < margins[6]);
    node.improving = false;
    for (node.frame->correction = -40; node.frame->correction <= 40; node.frame->correction += 80)
        assert_true(reverse_futility_margin(&node) > margins[6]);
}

static void reverse_futility_spares_a_hunted_king_with_no_room(void **state) {
    (void)state;
    const Score hunted = -PARAMS->HUNT_SCORE - 500;
    Frame *frame = frame_after("7k/6pp/8/8/8/8/r7/1R4K1 w - - 0 1", "g1h1");
    assert_int_equal(pruning_of(all_node_at(frame, hunted, 1)), NOT_PRUNED);
    frame = frame_after("8/8/4k3/8/8/8/r7/1R4K1 w - - 0 1", "g1h1");
    assert_int_equal(pruning_of(all_node_at(frame, hunted, 1)), PRUNED_AT_ONCE);
}

static void no_node_is_pruned_on_the_main_line_in_check_or_near_a_mate(void **state) {
    (void)state;
    Node node = all_node_at(middle_frame(), -300, 1);
    assert_int_equal(pruning_of(node), PRUNED_AT_ONCE);
    node.kind = PV_NODE;
    assert_int_equal(pruning_of(node), NOT_PRUNED);
    node.kind = ALL_NODE;
    node.excluded = move_at(node.frame, "a2a3");
    assert_int_equal(pruning_of(node), NOT_PRUNED);
    node = all_node_at(frame_after("8/8/4k3/8/8/8/r7/1R4K1 w - - 0 1", "g1h1"), mated_in(9), 1);
    assert_int_equal(pruning_of(node), NOT_PRUNED);
    node = all_node_at(frame_after("8/8/4k3/8/8/8/r7/1R4K1 w - - 0 1", "b1b6"), -300, 1);
    assert_int_equal(pruning_of(node), NOT_PRUNED);
}

static void razoring_gives_up_far_below_alpha_unless_a_capture_helps(void **state) {
    (void)state;
    static const char BEHIND[] = "r2qk3/pp6/8/8/8/8/PP6/3RK3 b - - 0 1";
    assert_int_not_equal(pruning_of(all_node_at(frame_after(BEHIND, "d8c7"), -300, 1)), NOT_PRUNED);
    assert_true(pruned_score < -300);
    assert_int_equal(pruning_of(all_node_at(frame_after(BEHIND, "d8d5"), -300, 1)), NOT_PRUNED);
    assert_int_equal(pruning_of(all_node_at(frame_after(BEHIND, "d8c7"), -890, 1)), NOT_PRUNED);
    const Score hunting = PARAMS->HUNT_SCORE + 1;
    assert_int_equal(pruning_of(all_node_at(frame_after(BEHIND, "d8c7"), hunting, 1)), NOT_PRUNED);
}

// Above beta by too little for reverse futility.
static Node passing_node(const char *fen, const char *line, Depth depth) {
    Frame *frame = frame_after(fen, line);
    return node_at(frame, frame->eval - 90, depth);
}

static void null_move_prunes_when_passing_holds(void **state) {
    (void)state;
    assert_int_equal(pruning_of(passing_node(QUIET_FEN, "e8e7", 4)), PRUNED_BY_SEARCH);
    // The bishop attacks the rook.
    assert_int_equal(pruning_of(passing_node("4k3/8/8/8/4b3/8/7P/1R2K3 b", "e8e7", 4)), NOT_PRUNED);
    Node node = passing_node(QUIET_FEN, "e8e7", 4);
    node.kind = ALL_NODE;
    assert_int_equal(pruning_of(node), NOT_PRUNED);
    assert_int_equal(pruning_of(passing_node(QUIET_FEN, "pass", 4)), NOT_PRUNED);
    node = passing_node(QUIET_FEN, "e8e7", 1);
    assert_false(null_move_applies(worker, &node));
}

static void null_move_needs_less_of_a_lead_the_deeper_the_node(void **state) {
    (void)state;
    Node node = passing_node(QUIET_FEN, "e8e7", 3);
    node.beta = node.frame->eval;
    assert_false(null_move_applies(worker, &node));
    node.depth = 12;
    assert_true(null_move_applies(worker, &node));
}

static void null_move_is_searched_much_less_deep_and_less_still_far_above_beta(void **state) {
    (void)state;
    Node node = passing_node(QUIET_FEN, "e8e7", 12);
    const Depth usual = null_move_reduction(&node);
    assert_in_range(usual, 4, node.depth);
    node.estimate += 500;
    assert_true(null_move_reduction(&node) > usual);
    node = passing_node(QUIET_FEN, "e8e7", 24);
    assert_true(null_move_reduction(&node) > usual);
}

static void null_move_is_not_trusted_in_zugzwang(void **state) {
    (void)state;
    // Whoever moves loses the pawn.
    assert_int_equal(pruning_of(passing_node("8/8/8/2Kp4/3P1k2/8/8/8 b", "f4e4", 4)), NOT_PRUNED);
    // Morphy's problem: each of Black's moves allows mate, and passing does not.
    for (int verifies = 0; verifies <= 1; verifies++) {
        Node node = passing_node("kbK5/pp6/1P6/8/8/8/8/R7 w", "a1a6", 12);
        node.beta = (node.alpha = -PARAMS->HUNT_SCORE - 500) + 1;
        node.estimate = node.beta;
        worker->params.NULL_VERIFY_DEPTH = node.depth + !verifies;
        Score score = 0;
        assert_int_equal(try_null_move(worker, &node, &score), !verifies);
    }
    worker->params = DEFAULT_PARAMS;
    // A shallow node is not worth the check: the pass is its only child.
    Node shallow = passing_node(QUIET_FEN, "e8e7", 4);
    Score score = 0;
    assert_true(try_null_move(worker, &shallow, &score));
    assert_int_equal(stored(shallow.frame).bound, NO_BOUND);
}

static void null_move_claims_no_mate(void **state) {
    (void)state;
    Node node = node_at(frame_after("k7/2K5/7p/8/8/8/8/1R6 b", "h6h5"), 3000, 12);
    node.estimate = node.beta;
    Score score = 0;
    assert_true(try_null_move(worker, &node, &score));
    assert_int_equal(score, node.beta);
}

static void probcut_prunes_on_a_capture_far_above_beta(void **state) {
    (void)state;
    static const char HANGING[] = "r3k3/pp6/2n5/8/8/8/PP6/3RK3 b - - 0 1";
    const Depth depth = PARAMS->PROBCUT_MIN_DEPTH;
    Frame *frame = frame_after(HANGING, "a8d8 a2a3 d8d5");
    assert_int_equal(pruning_of(all_node_at(frame, -200, depth)), PRUNED_BY_SEARCH);
    assert_int_equal(stored(frame).move, move_at(frame, "Rxd5"));
    assert_int_equal(pruning_of(all_node_at(frame, 190, depth)), NOT_PRUNED);
    assert_int_equal(pruning_of(all_node_at(frame, -200, depth - 1)), NOT_PRUNED);
    Node node = all_node_at(frame, -200, depth);
    node.entry = (TtEntry){.score = -200, .depth = depth - 1, .bound = UPPER_BOUND};
    assert_int_equal(pruning_of(node), NOT_PRUNED);
}

static void shallower_entry_prunes_if_it_is_far_above_beta(void **state) {
    (void)state;
    Frame *frame = middle_frame();
    Node node = all_node_at(frame, frame->eval, 4);
    const TtEntry far = {.score = node.beta + 350, .depth = 1, .bound = LOWER_BOUND};
    const TtEntry entries[] = {far,
                               {NO_MOVE, node.beta + 50, 1, LOWER_BOUND},
                               {NO_MOVE, far.score, 0, LOWER_BOUND},
                               {NO_MOVE, far.score, 1, UPPER_BOUND},
                               {NO_MOVE, mate_in(9), 1, LOWER_BOUND}};
    for (int i = 0; i < COUNT_OF(entries); i++) {
        node.entry = entries[i];
        assert_int_equal(pruning_of(node), i == 0 ? PRUNED_AT_ONCE : NOT_PRUNED);
    }
}

static uint64_t quiescence_nodes(const char *fen, const char *line, Score beta_over_eval) {
    Frame *frame = frame_after(fen, line);
    const uint64_t nodes = nodes_so_far();
    probe(frame, frame->eval + beta_over_eval, 0);
    return nodes_so_far() - nodes;
}

static void quiescence_skips_losing_and_futile_captures_but_no_recapture(void **state) {
    (void)state;
    static const char TRADE[] = "4k3/7p/2p5/3n4/8/4N3/8/4K3 b";
    const Score far = 250;
    assert_int_equal(quiescence_nodes(MIDDLE_FEN, "h7h6", 1), 0);
    assert_int_not_equal(quiescence_nodes(TRADE, "h7h6", 1), 0);
    assert_int_equal(quiescence_nodes(TRADE, "h7h6", far), 0);
    static const char FREE_PAWN[] = "4k3/7p/8/3p4/8/4N3/8/4K3 b";
    assert_int_not_equal(quiescence_nodes(FREE_PAWN, "h7h6", far), 0);
    assert_int_equal(quiescence_nodes("4k3/7p/8/3p4/8/4N3/8/qq2K3 w", "e1e2 h7h6", 1000), 0);
    assert_int_not_equal(quiescence_nodes("4k3/8/2p2n2/8/8/4N3/8/4K3 b", "f6d5", far), 0);
    // A null move has no destination, though it is stored as a1a1.
    assert_int_equal(quiescence_nodes("r3k3/8/8/8/8/8/1B6/n3K3 b", "pass", 3000), 0);
}

static void quiescence_looks_for_mate_in_one_only_when_far_ahead(void **state) {
    (void)state;
    Frame *frame = frame_after("6k1/p4ppp/8/8/8/8/8/3R2K1 b", "a7a6");
    assert_int_equal(probe(frame, PARAMS->HUNT_SCORE + 500, 0), mate_in(2));
    frame = frame_after("6k1/p4ppp/8/8/8/8/8/3R2K1 b", "a7a6");
    assert_false(is_mate(probe(frame, PARAMS->HUNT_SCORE, 0)));
}

static void quiescence_goes_on_after_an_evasion_that_gives_a_piece_away(void **state) {
    (void)state;
    Frame *frame = frame_after("r3k3/8/8/8/8/8/2Q4P/6K1 b", "a8a1");
    plant(frame, (TtEntry){move_at(frame, "Qb1"), -9000, 0, LOWER_BOUND});
    assert_true(probe(frame, 450, 0) >= 450);
    assert_false(needs_better_evasion(PARAMS, frame, -frame[-1].eval - 10));
}

static void shallow_cutoff_is_drawn_towards_beta(void **state) {
    (void)state;
    Node node = node_at(middle_frame(), 0, 1);
    node.best_score = 300;
    const Score shallow = tempered(node.params, node.best_score, node.beta, node.depth);
    node.depth = 9;
    assert_in_range(tempered(node.params, node.best_score, node.beta, node.depth), shallow + 1,
                    node.best_score - 1);
    assert_true(shallow >= node.beta);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reverse_futility_prunes_far_above_beta_and_near_the_horizon),
        cmocka_unit_test(reverse_futility_asks_more_with_depth_and_doubt_and_less_when_improving),
        cmocka_unit_test(reverse_futility_spares_a_hunted_king_with_no_room),
        cmocka_unit_test(no_node_is_pruned_on_the_main_line_in_check_or_near_a_mate),
        cmocka_unit_test(razoring_gives_up_far_below_alpha_unless_a_capture_helps),
        cmocka_unit_test(null_move_prunes_when_passing_holds),
        cmocka_unit_test(null_move_needs_less_of_a_lead_the_deeper_the_node),
        cmocka_unit_test(null_move_is_searched_much_less_deep_and_less_still_far_above_beta),
        cmocka_unit_test(null_move_is_not_trusted_in_zugzwang),
        cmocka_unit_test(null_move_claims_no_mate),
        cmocka_unit_test(probcut_prunes_on_a_capture_far_above_beta),
        cmocka_unit_test(shallower_entry_prunes_if_it_is_far_above_beta),
        cmocka_unit_test(quiescence_skips_losing_and_futile_captures_but_no_recapture),
        cmocka_unit_test(quiescence_looks_for_mate_in_one_only_when_far_ahead),
        cmocka_unit_test(quiescence_goes_on_after_an_evasion_that_gives_a_piece_away),
        cmocka_unit_test(shallow_cutoff_is_drawn_towards_beta),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
