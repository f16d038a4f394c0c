// Each reduction and extension of search/tree/depth.h. How deep a move was searched shows in the
// entry that its position leaves in the table.
#include "tests/support/nodes.h"

static const Params *const PARAMS = &DEFAULT_PARAMS;

// The move has been played.
static Node late_node(Candidate *candidate, const char *move) {
    Frame *frame = frame_after("r3k3/pp6/8/3p4/8/2N5/PP6/R3K3 b - - 0 1", "e8e7");
    Node node = node_at(frame, 0, 12);
    node.kind = ALL_NODE;
    node.improving = true;
    node.move_count = 10;
    *candidate = consider(worker, &node, move_at(frame, move));
    frame[1].cutoffs = 0;
    make_move(worker, frame, candidate->move);
    return node;
}

// In PLY_FRACTIONS, found from the least that must be added to reduce one ply more.
static int fine_reduction(const Node *node, Candidate candidate) {
    const Depth plies = late_move_reduction(node, &candidate);
    int added = 0;
    for (; late_move_reduction(node, &candidate) == plies; added++)
        candidate.reduction++;
    return plies * PLY_FRACTIONS - added;
}

static void later_moves_and_deeper_nodes_are_reduced_more(void **state) {
    (void)state;
    Candidate candidate;
    Node node = late_node(&candidate, "a3");
    assert_true(late_move_reduction(&node, &candidate) > 0);
    node.move_count *= 2;
    assert_true(base_reduction(worker, &node) > candidate.reduction);
    node.move_count /= 2;
    node.depth *= 2;
    assert_true(base_reduction(worker, &node) > candidate.reduction);
}

static void promising_moves_are_reduced_less(void **state) {
    (void)state;
    Candidate quiet, other;
    Node node = late_node(&quiet, "a3");
    const int usual = fine_reduction(&node, quiet);
    other = quiet;
    other.history = 1000;
    assert_true(fine_reduction(&node, other) < usual);
    other = quiet;
    other.priority = 1000;
    assert_true(fine_reduction(&node, other) < usual);
    other = quiet;
    other.worth += 100;
    assert_int_equal(fine_reduction(&node, other), usual - PARAMS->REDUCE_WORTH);
    other = quiet;
    other.is_quiet = false;
    assert_true(fine_reduction(&node, other) < usual);
    other = quiet;
    other.is_sacrifice = true;
    assert_int_equal(fine_reduction(&node, other), usual - PARAMS->REDUCE_SACRIFICE);
    other = quiet;
    other.is_ranked_by_rule = true;
    assert_int_equal(fine_reduction(&node, other), usual - PARAMS->REDUCE_NO_POLICY);
    node.frame->correction = -30;
    assert_true(fine_reduction(&node, quiet) < usual);
    node = late_node(&quiet, "a3");
    node.frame->was_pv = true;
    assert_true(fine_reduction(&node, quiet) < usual);
    node = late_node(&other, "Nxd5+");
    assert_true(fine_reduction(&node, quiet) < usual);
}

static void moves_at_unpromising_nodes_are_reduced_more(void **state) {
    (void)state;
    for (int sign = 0; sign < 6; sign++) {
        Candidate quiet;
        Node node = late_node(&quiet, "a3");
        node.frame->was_pv = true;
        const int usual = fine_reduction(&node, quiet);
        node.kind = sign == 0 ? CUT_NODE : ALL_NODE;
        node.improving = sign != 1;
        node.alpha_raises = sign == 2;
        node.frame[1].cutoffs = sign == 3 ? MANY_CUTOFFS : 0;
        if (sign == 4)
            node.entry.move = move_at(node.frame, "Nxd5+");
        if (sign == 5)
            node.entry = (TtEntry){.score = node.alpha, .bound = UPPER_BOUND};
        assert_true(fine_reduction(&node, quiet) > usual);
    }
}

static void moves_are_reduced_by_what_earlier_searches_found(void **state) {
    (void)state;
    Candidate quiet;
    Node node = late_node(&quiet, "a3");
    const int usual = fine_reduction(&node, quiet);
    node.entry = (TtEntry){.score = node.alpha + 1, .depth = node.depth / 2, .bound = UPPER_BOUND};
    assert_int_equal(fine_reduction(&node, quiet), usual);
    node.entry.score = node.alpha;
    assert_int_equal(fine_reduction(&node, quiet), usual + PARAMS->REDUCE_FAILED_BEFORE / 2);
    node.entry = NO_TT_ENTRY;
    node.singularity = 2;
    assert_int_equal(fine_reduction(&node, quiet), usual + 2 * PARAMS->REDUCE_SINGULAR);
}

static void moves_are_reduced_by_the_last_move_and_the_threats(void **state) {
    (void)state;
    Candidate quiet;
    const Node node = late_node(&quiet, "a3");
    int expected = fine_reduction(&node, quiet) + PARAMS->REDUCE_AFTER_NOISY;
    node.frame[-1].move_is_quiet = false;
    assert_int_equal(fine_reduction(&node, quiet), expected);
    node.frame->threats |= square_bit(move_to(quiet.move));
    expected -= PARAMS->REDUCE_CONTACT;
    assert_int_equal(fine_reduction(&node, quiet), expected);
    node.frame[-1].move_number = 1;
    expected = fine_reduction(&node, quiet) - 2 * PARAMS->REDUCE_LATE_PARENT;
    node.frame[-1].move_number = 4;
    assert_int_equal(fine_reduction(&node, quiet), expected);
}

static void moves_are_reduced_more_far_from_the_root_and_on_a_fuller_board(void **state) {
    (void)state;
    Candidate quiet;
    const Node node = late_node(&quiet, "a3");
    const int usual = fine_reduction(&node, quiet);
    node.frame->ply += 2;
    const int farther = fine_reduction(&node, quiet);
    node.frame->ply -= 2;
    assert_int_equal(farther, usual + 2 * PARAMS->REDUCE_PLY);
    put_piece(&node.frame->position, make_piece(WHITE, PAWN), make_square(FILE_H, RANK_2));
    assert_int_equal(fine_reduction(&node, quiet), usual + PARAMS->REDUCE_MEN);
}

// Searches the move as the node's second, with the reduction of a very late one.
static Depth depth_reached(Frame *frame, const char *move, Score beta, Score best_so_far) {
    Node node = node_at(frame, beta, 6);
    node.move_count = 2;
    node.best_score = best_so_far;
    Candidate candidate = consider(worker, &node, move_at(frame, move));
    candidate.reduction = 9 * PLY_FRACTIONS;
    // Nothing prunes a position that the table marks as once on the main line.
    make_move(worker, frame, candidate.move);
    plant(frame + 1, (TtEntry){move_at(frame + 1, "e7e6"), -9000, 0, LOWER_BOUND, true});
    unmake_move(worker);
    search_move(worker, &node, &candidate, node.depth - 1);
    return stored(frame + 1).depth;
}

static void reduced_move_is_searched_again_as_deep_as_it_surprises(void **state) {
    (void)state;
    assert_true(depth_reached(frame_after(QUIET_FEN, "e8e7"), "a3", 50, 0) <= 2);
    assert_int_equal(depth_reached(frame_after(QUIET_FEN, "e8e7"), "a3", 0, -1), 4);
    assert_int_equal(depth_reached(frame_after(QUIET_FEN, "e8e7"), "a3", 0, -PARAMS->DEEPER_BASE),
                     5);
    assert_int_equal(depth_reached(frame_after(QUIET_FEN, "e8e7"), "a3", 0, -200), 6);
}

static void reduction_is_adjusted_in_hindsight(void **state) {
    (void)state;
    Frame *frame = frame_after(QUIET_FEN, "e8e7");
    const Node node = node_at(frame, 0, 3);
    const struct {
        Depth reduction;
        Score eval; // for the side that must answer the reduced move
        Depth adjustment;
    } cases[] = {{PARAMS->HINDSIGHT_DEEPER_PLIES, -1, 1},
                 {PARAMS->HINDSIGHT_DEEPER_PLIES - 1, -1, 0},
                 {1, PARAMS->HINDSIGHT_SHALLOWER_BASE + 1, -1},
                 {1, PARAMS->HINDSIGHT_SHALLOWER_BASE, 0},
                 {0, 500, 0},
                 {9, NO_SCORE, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        frame[-1].reduction = cases[i].reduction;
        frame->eval = cases[i].eval;
        assert_int_equal(depth_adjustment(&node), cases[i].adjustment);
    }
    frame[-1].reduction = 0;
}

static void node_without_a_table_move_is_searched_a_ply_less(void **state) {
    (void)state;
    const Depth least = PARAMS->UNKNOWN_NODE_MIN_DEPTH;
    for (int has_move = 0; has_move <= 1; has_move++) {
        for (Depth depth = least - 1; depth <= least; depth++) {
            Frame *frame = frame_after(QUIET_FEN, "e8e7");
            if (has_move)
                plant(frame, (TtEntry){move_at(frame, "a3"), -9000, 0, LOWER_BOUND});
            search(worker, frame, PV_NODE, -500, 500, depth, NO_MOVE);
            assert_int_equal(stored(frame).depth, depth - (!has_move && depth == least));
        }
    }
}

static Depth depth_after_check(const char *fen, Depth root_depth) {
    Frame *frame = frame_after(fen, "a7a6");
    worker->root_depth = root_depth;
    Node node = node_at(frame, 1, 3);
    node.move_count = 1;
    const Candidate candidate = consider(worker, &node, move_at(frame, "Rd8+"));
    search_move(worker, &node, &candidate, 2);
    return stored(frame + 1).depth;
}

static void check_with_one_answer_is_extended_unless_the_line_is_too_long(void **state) {
    (void)state;
    assert_int_equal(depth_after_check("6k1/p4pp1/7p/8/8/8/8/3R2K1 b", 20), 3);
    assert_int_equal(depth_after_check("6k1/p4p2/7p/8/8/8/8/3R2K1 b", 20), 2);
    assert_int_equal(depth_after_check("6k1/p4pp1/7p/8/8/8/8/3R2K1 b", 0), 2);
}

static Node node_with_tt_move(const char *line, const char *move, Score score, Score beta) {
    Frame *frame = frame_after("r3k3/pp6/8/8/8/8/PP6/3RK3 b - - 0 1", line);
    Node node = node_at(frame, beta, PARAMS->SINGULAR_MIN_DEPTH);
    node.entry = (TtEntry){move_at(frame, move), score, node.depth, LOWER_BOUND};
    return node;
}

static void only_good_move_is_extended_and_one_of_many_is_not(void **state) {
    (void)state;
    Node node = node_with_tt_move("a8d8 a2a3 d8d5", "Rxd5", 500, 500);
    assert_true(may_be_singular(worker, &node, node.entry.move));
    assert_int_equal(test_singularity(worker, &node).extension, 2);
    node = node_with_tt_move("e8e7", "a3", 500, 500);
    node.kind = PV_NODE;
    assert_int_equal(test_singularity(worker, &node).extension, 2);
    node = node_with_tt_move("e8e7", "a3", 50, 50);
    node.kind = PV_NODE;
    assert_int_equal(test_singularity(worker, &node).extension, 1);
    node = node_with_tt_move("e8e7", "a3", 500, 500);
    assert_int_equal(test_singularity(worker, &node).extension, 3);
    node = node_with_tt_move("e8e7", "a3", 0, 50);
    assert_true(test_singularity(worker, &node).extension < 0);
    node = node_with_tt_move("e8e7", "a3", 0, -50);
    assert_in_range(test_singularity(worker, &node).cutoff + 50, 0, 50);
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
    Node node = node_with_tt_move("a8d8 a2a3 d8d5", "Rxd5", 500, PARAMS->SURPRISE_BASE + 1);
    node.depth = 2;
    assert_true(is_surprising_cutoff(worker, &node, node.entry.move));
    node.alpha--;
    assert_false(is_surprising_cutoff(worker, &node, node.entry.move));
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_moves_and_deeper_nodes_are_reduced_more),
        cmocka_unit_test(promising_moves_are_reduced_less),
        cmocka_unit_test(moves_at_unpromising_nodes_are_reduced_more),
        cmocka_unit_test(moves_are_reduced_by_what_earlier_searches_found),
        cmocka_unit_test(moves_are_reduced_by_the_last_move_and_the_threats),
        cmocka_unit_test(moves_are_reduced_more_far_from_the_root_and_on_a_fuller_board),
        cmocka_unit_test(reduced_move_is_searched_again_as_deep_as_it_surprises),
        cmocka_unit_test(reduction_is_adjusted_in_hindsight),
        cmocka_unit_test(node_without_a_table_move_is_searched_a_ply_less),
        cmocka_unit_test(check_with_one_answer_is_extended_unless_the_line_is_too_long),
        cmocka_unit_test(only_good_move_is_extended_and_one_of_many_is_not),
        cmocka_unit_test(singularity_is_tested_only_on_a_deep_lower_bound),
        cmocka_unit_test(shallow_cutoff_against_the_evaluation_is_extended),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
