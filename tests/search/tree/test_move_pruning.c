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
    Candidate candidate = candidate_at(node->frame, move);
    candidate.priority = priority;
    candidate.is_bad_capture = !candidate.is_quiet;
    start_picking(node, candidate.is_quiet ? QUIETS : BAD_NOISY);
    picker_keep_checks(&picker);
    return candidate;
}

static bool prunes(Node *node, const char *move, int priority) {
    Candidate candidate = ranked(node, move, priority);
    return try_pruning_move(node, &candidate, &picker);
}

// The least priority at which the move is searched.
static int priority_needed(Node node, const char *move) {
    int priority = -30 * HISTORY_LIMIT;
    for (; priority < 30 * HISTORY_LIMIT; priority += HISTORY_LIMIT / 16) {
        Node trial = node;
        if (!prunes(&trial, move, priority))
            break;
    }
    return priority;
}

// The change, made to a plain node, moves what a plain quiet move needs that way.
#define assert_needs(comparison, change)                                                           \
    do {                                                                                           \
        Node node = node_with_a_move(1, 2);                                                        \
        const int usual = priority_needed(node, "a3");                                             \
        change;                                                                                    \
        assert_true(priority_needed(node, "a3") comparison usual);                                 \
    } while (0)

static void a_quiet_move_needs_more_when_late_or_behind(void **state) {
    (void)state;
    assert_needs(>, node.move_count *= 4);
    assert_needs(>, node.frame->eval -= 50);
    Node node = node_with_a_move(1, 2);
    assert_true(prunes(&node, "a3", -12 * HISTORY_LIMIT));
    assert_false(prunes(&node, "a3", 12 * HISTORY_LIMIT));
}

static void a_quiet_move_needs_less_where_missing_it_is_dear_or_likely(void **state) {
    (void)state;
    assert_needs(<, node.kind = PV_NODE);
    assert_needs(<, node.frame->was_pv = true);
    assert_needs(<, node.improving = true);
    assert_needs(<, (node.alpha += 200, node.frame->eval += 200));
    int by_depth[18];
    for (Depth depth = 1; depth < COUNT_OF(by_depth); depth++)
        by_depth[depth] = priority_needed(node_with_a_move(1, depth), "a3");
    // Each ply counts, and the first ones most.
    assert_true(by_depth[17] < by_depth[16]);
    assert_true(by_depth[1] - by_depth[2] > by_depth[16] - by_depth[17]);
}

static void a_check_or_a_step_into_reach_needs_less_unless_it_loses_the_piece(void **state) {
    (void)state;
    Node node = node_at(frame_after("4k3/7p/8/8/8/7N/P7/R3K3 w", "a1b1 h7h6"), 0, 4);
    node.best_score = -1;
    node.move_count = 2;
    const int usual = priority_needed(node, "Rc1");
    assert_true(priority_needed(node, "Rb8+") < usual);
    assert_true(priority_needed(node, "Ng5") > usual);
    node.frame->threats |= square_bit(move_to(move_at(node.frame, "Rc1")));
    assert_true(priority_needed(node, "Rc1") < usual);
}

static void a_listed_move_is_worth_less_if_no_policy_ranked_it(void **state) {
    (void)state;
    Node node = node_with_a_move(1, 2);
    start_picking(&node, QUIETS);
    const Worth by_rule = worth_of_priority(&node, &picker, 0);
    picker.policy = &(int16_t){0};
    assert_true(worth_of_priority(&node, &picker, 0) > by_rule);
}

static void a_level_node_lists_its_quiet_moves_even_at_the_horizon(void **state) {
    (void)state;
    Node node = node_with_a_move(1, 1);
    start_picking(&node, GOOD_NOISY);
    assert_false(picker.skip_quiets);
    // And searches the first, unless its rank speaks against it.
    node.alpha = node.frame->eval = 0;
    start_picking(&node, LIST_QUIETS);
    node.move_count = 1;
    assert_true(worth_of_priority(&node, &picker, 0) > 0);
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
    assert_true(node.best_score > node.frame->eval && node.best_score <= node.alpha);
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
    static const struct {
        Score deficit;
        Depth depth;
        bool is_skipped;
    } CASES[] = {{250, 1, false}, {550, 1, true}, {550, 5, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Frame *frame = frame_after("r3k3/7p/8/p7/8/8/8/R3K3 b", "a8b8");
        frame->eval = -CASES[i].deficit;
        const Candidate capture = candidate_at(frame, "Rxa5");
        Node node = node_at(frame, 1, CASES[i].depth);
        assert_int_equal(try_pruning_good_capture(&node, &capture), CASES[i].is_skipped);
        assert_int_equal(node.best_score > frame->eval, CASES[i].is_skipped);
    }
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
    node = node_with_a_move(depth * 100, depth);
    assert_true(prunes(&node, "Nxe5", 0));
}

static void checks_outlast_the_skipped_moves_only_for_the_better_side(void **state) {
    (void)state;
    Node node = node_at(middle_frame(), 0, 2);
    assert_false(keeps_checks(&node));
    node = node_at(middle_frame(), 300, 2);
    assert_true(keeps_checks(&node));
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
        Node deep = node;
        deep.depth = 20;
        assert_false(prunes(&deep, CHECKS[i], 0));
        node.beta = (node.alpha = PARAMS->HUNT_SCORE) + 1;
        assert_false(prunes(&node, CHECKS[i], 0));
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quiet_move_needs_more_when_late_or_behind),
        cmocka_unit_test(a_quiet_move_needs_less_where_missing_it_is_dear_or_likely),
        cmocka_unit_test(a_check_or_a_step_into_reach_needs_less_unless_it_loses_the_piece),
        cmocka_unit_test(a_listed_move_is_worth_less_if_no_policy_ranked_it),
        cmocka_unit_test(a_level_node_lists_its_quiet_moves_even_at_the_horizon),
        cmocka_unit_test(a_hopeless_move_ends_the_list_unless_it_is_the_killer),
        cmocka_unit_test(far_below_alpha_quiet_moves_are_skipped_unlisted_and_allowed_for),
        cmocka_unit_test(no_move_is_pruned_before_one_escapes_mate),
        cmocka_unit_test(the_root_is_pruned_only_as_deep_as_it_is_allowed),
        cmocka_unit_test(a_capture_is_skipped_if_even_its_whole_victim_is_not_enough),
        cmocka_unit_test(a_capture_that_loses_material_is_skipped_unless_the_search_is_deep),
        cmocka_unit_test(affordable_bad_capture_is_skipped_far_below_alpha),
        cmocka_unit_test(checks_outlast_the_skipped_moves_only_for_the_better_side),
        cmocka_unit_test(checking_sacrifice_is_skipped_unless_the_game_is_decided),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
