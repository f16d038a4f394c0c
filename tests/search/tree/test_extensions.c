// Each extension of search/tree/extensions.h.
#include "tests/support/nodes.h"

static Depth depth_after_check(const char *fen, Depth root_depth, Depth depth) {
    Frame *frame = frame_after(fen, "a7a6");
    worker->root_depth = root_depth;
    Node node = node_at(frame, 1, depth);
    node.move_count = 1;
    const Candidate candidate = candidate_at(frame, "Rd8+");
    search_move(worker, &node, &candidate, 2);
    return stored(frame + 1).depth;
}

static void check_with_one_answer_is_extended_unless_the_line_is_too_long(void **state) {
    (void)state;
    assert_int_equal(depth_after_check("6k1/p4pp1/7p/8/8/8/8/3R2K1 b", 20, 12), 3);
    assert_int_equal(depth_after_check("6k1/p4p2/7p/8/8/8/8/3R2K1 b", 20, 12), 2);
    assert_int_equal(depth_after_check("6k1/p4pp1/7p/8/8/8/8/3R2K1 b", 0, 12), 2);
}

static void check_that_comes_first_is_extended_near_the_horizon(void **state) {
    (void)state;
    assert_int_equal(depth_after_check("6k1/p4p2/7p/8/8/8/8/3R2K1 b", 20, 3), 3);
    assert_int_equal(depth_after_check("6k1/p4p2/7p/8/8/8/8/3R2K1 b", 0, 3), 2);
}

static void later_check_with_several_answers_is_not_extended(void **state) {
    (void)state;
    Frame *frame = frame_after("6k1/p4p2/7p/8/8/8/8/3R2K1 b", "a7a6");
    Node node = node_at(frame, 1, 3);
    node.move_count = 2;
    make_move(worker, frame, move_at(frame, "Rd8+"));
    assert_false(extends_check(worker, &node));
}

static Node node_with_tt_move(const char *line, const char *move, Score score, Score beta) {
    Frame *frame = frame_after("r3k3/pp6/8/8/8/8/PP6/3RK3 b - - 0 1", line);
    Node node = node_at(frame, beta, DEFAULT_PARAMS.SINGULAR_MIN_DEPTH);
    node.entry = (TtEntry){move_at(frame, move), score, node.depth, LOWER_BOUND};
    return node;
}

static void only_good_move_is_extended_and_one_of_many_is_not(void **state) {
    (void)state;
    Node node = node_with_tt_move("a8d8 a2a3 d8d5", "Rxd5", 500, 500);
    assert_true(may_be_singular(worker, &node, node.entry.move));
    assert_int_equal(test_singularity(worker, &node).extension, 2);
    node = node_with_tt_move("e8e7", "a3", 0, -50);
    assert_in_range(test_singularity(worker, &node).cutoff + 50, 0, 50);
}

static void the_further_the_other_moves_fall_short_the_longer_the_extension(void **state) {
    (void)state;
    // Every other move scores 0.
    static const struct {
        NodeKind kind;
        Score score;
        Depth extension;
    } CASES[] = {{CUT_NODE, 1, -NEGATIVE_EXTENSION},
                 {CUT_NODE, 5, 1},
                 {CUT_NODE, 20, 2},
                 {CUT_NODE, 300, 3},
                 {PV_NODE, 20, 1},
                 {PV_NODE, 300, 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Node node = node_with_tt_move("e8e7", "a3", CASES[i].score, CASES[i].score);
        node.kind = CASES[i].kind;
        assert_int_equal(test_singularity(worker, &node).extension, CASES[i].extension);
    }
    Node deep = node_with_tt_move("e8e7", "a3", 4, 4);
    deep.depth = 16;
    assert_int_equal(test_singularity(worker, &deep).extension, -NEGATIVE_EXTENSION);
}

static void singularity_is_tested_only_on_a_deep_lower_bound(void **state) {
    (void)state;
    for (int flaw = 0; flaw < 5; flaw++) {
        Node node = node_with_tt_move("e8e7", "a3", flaw == 0 ? mate_in(9) : 0, 0);
        node.entry.bound = flaw == 1 ? UPPER_BOUND : LOWER_BOUND;
        node.entry.depth -= flaw == 2 ? SINGULAR_DEPTH_SLACK + 1 : 0;
        node.depth -= flaw == 3;
        worker->root_depth = flaw == 4 ? 0 : 20;
        assert_false(may_be_singular(worker, &node, node.entry.move));
    }
}

static void shallow_cutoff_against_the_evaluation_is_extended(void **state) {
    (void)state;
    Node node = node_with_tt_move("a8d8 a2a3 d8d5", "Rxd5", 500, 200);
    node.depth = 2;
    assert_true(is_low_depth_singular(worker, &node, node.entry.move));
    node.alpha = node.frame->eval + 1;
    assert_false(is_low_depth_singular(worker, &node, node.entry.move));
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_with_one_answer_is_extended_unless_the_line_is_too_long),
        cmocka_unit_test(check_that_comes_first_is_extended_near_the_horizon),
        cmocka_unit_test(later_check_with_several_answers_is_not_extended),
        cmocka_unit_test(only_good_move_is_extended_and_one_of_many_is_not),
        cmocka_unit_test(the_further_the_other_moves_fall_short_the_longer_the_extension),
        cmocka_unit_test(singularity_is_tested_only_on_a_deep_lower_bound),
        cmocka_unit_test(shallow_cutoff_against_the_evaluation_is_extended),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
