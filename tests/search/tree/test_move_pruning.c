// Each rule of search/tree/prune_moves.h and search/tree/prune_quiets.h: where it applies, and
// where its guards hold it back.
#include "tests/support/nodes.h"

static const Params *const PARAMS = &DEFAULT_PARAMS;

// A node whose first move has kept the evaluation.
static Node node_with_a_move(Score beta_over_eval, Depth depth) {
    Frame *frame = middle_frame();
    Node node = node_at(frame, frame->eval + beta_over_eval, depth);
    node.best_score = frame->eval - 1;
    node.move_count = 2;
    return node;
}

static Picker picker;

static void start_picking(Node *node, Stage stage) {
    const Frame *frame = node->frame;
    picker_start(&picker, PARAMS, &frame->position, frame->threats, &worker->history,
                 &frame->recent, NO_MOVE, NO_MOVE);
    picker.stage = stage;
    node->has_worth = false;
    appraise_quiet_moves(node, &picker);
}

static Candidate ranked(Node *node, const char *move, int priority) {
    Candidate candidate = consider(worker, node, move_at(node->frame, move));
    candidate.priority = priority;
    candidate.is_sacrifice = !candidate.is_quiet;
    start_picking(node, candidate.is_quiet ? QUIETS : BAD_NOISY);
    picker_keep_checks(&picker);
    return candidate;
}

static bool prunes(Node *node, const char *move, int priority) {
    Candidate candidate = ranked(node, move, priority);
    return try_pruning_move(node, &candidate, &picker);
}

static Worth worth_of(Node node, const char *move, int priority) {
    Candidate candidate = ranked(&node, move, priority);
    try_pruning_move(&node, &candidate, &picker);
    return candidate.worth;
}

static void a_quiet_move_is_skipped_just_when_it_is_worth_less_than_nothing(void **state) {
    (void)state;
    Params params = DEFAULT_PARAMS;
    Node node = node_with_a_move(0, 2);
    node.params = &params;
    params.WORTH_BASE -= worth_of(node, "a3", 0);
    assert_false(prunes(&node, "a3", 0));
    params.WORTH_BASE--;
    assert_true(prunes(&node, "a3", 0));
}

static void worth_falls_with_the_deficit_and_the_turn_and_rises_with_depth_and_rank(void **state) {
    (void)state;
    const Worth usual = worth_of(node_with_a_move(0, 2), "a3", 0);
    assert_true(worth_of(node_with_a_move(50, 2), "a3", 0) < usual);
    assert_true(worth_of(node_with_a_move(0, 3), "a3", 0) > usual);
    Node node = node_with_a_move(0, 2);
    assert_int_equal(worth_of(node, "a3", HISTORY_LIMIT), usual + PARAMS->WORTH_PRIORITY);
    node.frame->correction = -100;
    assert_int_equal(worth_of(node, "a3", 0), usual + PARAMS->WORTH_DOUBT);
    node.frame->correction = 0;
    Node refuted = node;
    refuted.entry = (TtEntry){.score = node.alpha, .depth = node.depth, .bound = UPPER_BOUND};
    assert_int_equal(worth_of(refuted, "a3", 0), usual - PARAMS->WORTH_FAILED_BEFORE);
    node.move_count *= 4;
    assert_int_equal(worth_of(node, "a3", 0), usual - 2 * PARAMS->WORTH_LATENESS);
}

static void checks_flights_and_returns_are_told_from_other_moves(void **state) {
    (void)state;
    Node node = node_at(frame_after("4k3/7p/8/8/8/7N/P7/R3K3 w", "a1b1 h7h6"), 0, 4);
    node.best_score = -1;
    node.move_count = 2;
    const Worth usual = worth_of(node, "Rc1", 0);
    assert_int_equal(worth_of(node, "Rb8+", 0), usual + PARAMS->WORTH_CHECK);
    assert_int_equal(worth_of(node, "Ra1", 0), usual - PARAMS->WORTH_RETURN);
    assert_int_equal(worth_of(node, "Ng5", 0),
                     usual + PARAMS->WORTH_CONTACT - PARAMS->WORTH_LOSING);
    node.frame = frame_after("4k3/7p/8/8/8/8/P7/R3K3 b", "h7h6");
    const Worth at_ease = worth_of(node, "Rc1", 0);
    node.frame->threats |= square_bit(move_from(move_at(node.frame, "Rc1")));
    assert_int_equal(worth_of(node, "Rc1", 0), at_ease + PARAMS->WORTH_FLIGHT);
}

static void a_hopeless_move_ends_the_list_unless_it_is_the_killer(void **state) {
    (void)state;
    Node node = node_with_a_move(0, 1);
    assert_true(prunes(&node, "a3", -12 * HISTORY_LIMIT));
    assert_true(picker.skip_quiets);
    Candidate killer = ranked(&node, "a3", -12 * HISTORY_LIMIT);
    picker.stage = LIST_QUIETS;
    assert_true(try_pruning_move(&node, &killer, &picker));
    assert_false(picker.skip_quiets);
}

static void far_below_alpha_quiet_moves_are_skipped_unlisted_and_allowed_for(void **state) {
    (void)state;
    Node node = node_with_a_move(0, 4);
    start_picking(&node, GOOD_NOISY);
    assert_false(picker.skip_quiets);
    node = node_with_a_move(300, 1);
    start_picking(&node, GOOD_NOISY);
    assert_true(picker.skip_quiets);
    assert_int_equal(node.best_score, node.frame->eval + PARAMS->QUIET_HOPE_BASE);
    node.best_score = mated_in(4);
    start_picking(&node, GOOD_NOISY);
    assert_false(picker.skip_quiets);
}

static void no_move_is_pruned_before_one_escapes_mate(void **state) {
    (void)state;
    Node node = node_with_a_move(300, 1);
    assert_true(prunes(&node, "a3", 0));
    node.best_score = mated_in(4);
    assert_false(prunes(&node, "a3", 0));
}

static void the_root_is_pruned_only_as_deep_as_it_is_allowed(void **state) {
    (void)state;
    Params params = DEFAULT_PARAMS;
    Node node = node_with_a_move(300, 1);
    node.params = &params;
    node.move_count = 30;
    node.frame = frame_after(INITIAL_FEN, "");
    assert_false(prunes(&node, "a3", 0));
    params.ROOT_PRUNE_MAX_DEPTH = 1;
    assert_true(prunes(&node, "a3", 0));
    node.depth = 2;
    assert_false(prunes(&node, "a3", 0));
}

static void a_capture_is_skipped_if_even_its_whole_victim_is_not_enough(void **state) {
    (void)state;
    const Score hope = piece_value(PAWN) * 3 / 2 + PARAMS->CAPTURE_FUTILITY_BASE +
                       2 * PARAMS->CAPTURE_FUTILITY_MARGIN;
    Frame *frame = frame_after("r3k3/7p/8/p7/8/8/8/R3K3 b", "a8b8");
    frame->eval = -hope;
    Candidate capture = {move_at(frame, "Rxa5")};
    Node node = node_at(frame, 0, 2);
    assert_false(try_pruning_good_capture(&node, &capture));
    node = node_at(frame, 1, 2);
    assert_true(try_pruning_good_capture(&node, &capture));
    assert_int_equal(node.best_score, 0);
    capture.history = HISTORY_LIMIT;
    assert_false(try_pruning_good_capture(&node, &capture));
    capture.history = 0;
    node.depth++;
    assert_false(try_pruning_good_capture(&node, &capture));
}

static void a_capture_that_loses_material_is_skipped_unless_the_search_is_deep(void **state) {
    (void)state;
    Node node = node_with_a_move(0, 2);
    assert_true(prunes(&node, "Qxd5", 0));
    node.depth = 20;
    assert_false(prunes(&node, "Qxd5", 0));
}

static void affordable_bad_capture_is_skipped_far_below_alpha(void **state) {
    (void)state;
    const Depth depth = PARAMS->NOISY_FUTILITY_MAX_DEPTH;
    Node node = node_with_a_move(0, depth);
    assert_false(prunes(&node, "Nxe5", 0));
    node = node_with_a_move(depth * PARAMS->NOISY_FUTILITY_MARGIN + 1, depth);
    assert_true(prunes(&node, "Nxe5", 0));
}

static void checking_sacrifice_is_skipped_unless_the_game_is_decided(void **state) {
    (void)state;
    static const char *const FENS[] = {"4k3/7p/8/8/8/8/P7/3RK3 b", "3nk3/7p/8/8/8/8/P7/3RK3 b"};
    static const char *const CHECKS[] = {"Rd8+", "Rxd8+"};
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        Node node = node_at(frame_after(FENS[i], "h7h6"), 0, 1);
        node.frame->eval = node.estimate = node.best_score = -200;
        node.move_count = 9;
        assert_true(prunes(&node, CHECKS[i], 0));
        node.beta = (node.alpha = PARAMS->HUNT_SCORE) + 1;
        assert_false(prunes(&node, CHECKS[i], 0));
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quiet_move_is_skipped_just_when_it_is_worth_less_than_nothing),
        cmocka_unit_test(worth_falls_with_the_deficit_and_the_turn_and_rises_with_depth_and_rank),
        cmocka_unit_test(checks_flights_and_returns_are_told_from_other_moves),
        cmocka_unit_test(a_hopeless_move_ends_the_list_unless_it_is_the_killer),
        cmocka_unit_test(far_below_alpha_quiet_moves_are_skipped_unlisted_and_allowed_for),
        cmocka_unit_test(no_move_is_pruned_before_one_escapes_mate),
        cmocka_unit_test(the_root_is_pruned_only_as_deep_as_it_is_allowed),
        cmocka_unit_test(a_capture_is_skipped_if_even_its_whole_victim_is_not_enough),
        cmocka_unit_test(a_capture_that_loses_material_is_skipped_unless_the_search_is_deep),
        cmocka_unit_test(affordable_bad_capture_is_skipped_far_below_alpha),
        cmocka_unit_test(checking_sacrifice_is_skipped_unless_the_game_is_decided),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
