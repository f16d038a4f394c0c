// The direction of each term of search/tree/reductions.h. How deep a move was searched shows in the
// entry that its position leaves in the TT.
#include "tests/support/nodes.h"

static Node late;
static Candidate candidate;

static int reduction(void) {
    return late_move_reduction(worker, &late, &candidate);
}

// Sets up `late` with the move played, and returns its reduction.
static int reduction_of(const char *move) {
    Frame *frame = frame_after("r3k3/pp6/p7/3p4/8/2NB4/PP6/R3K3 b - - 0 1", "e8e7");
    late = node_at(frame, frame->eval + 1, 12);
    late.kind = ALL_NODE;
    late.improving = true;
    late.move_count = 10;
    candidate = candidate_at(frame, move);
    frame[1].cutoffs = 0;
    make_move(worker, frame, candidate.move);
    return reduction();
}

// The change, made to the node of a plain quiet move, moves its reduction that way.
#define assert_reduces(comparison, change)                                                         \
    do {                                                                                           \
        const int usual = reduction_of("a3");                                                      \
        change;                                                                                    \
        assert_true(reduction() comparison usual);                                                 \
    } while (0)

static void later_moves_and_deeper_nodes_are_reduced_more(void **state) {
    (void)state;
    assert_reduces(>, late.move_count *= 2);
    assert_reduces(>, late.depth *= 2);
    // Even the least reduction is one.
    assert_true(worker->reductions[1][1] > 0);
}

static void promising_moves_are_reduced_less(void **state) {
    (void)state;
    assert_reduces(<, candidate.priority = 1000);
    assert_reduces(<, reduction_of("Bxa6"));
    const int capture = reduction_of("Bxa6");
    candidate.priority = 1000;
    assert_true(reduction() < capture);
    assert_true(reduction_of("Nxd5+") < capture);
}

static void moves_are_reduced_less_where_an_oversight_is_dear_or_likely(void **state) {
    (void)state;
    assert_reduces(<, late.kind = PV_NODE);
    assert_reduces(<, late.frame->was_pv = true);
    assert_reduces(<, late.frame->ply = 0);
    root_frame(worker)[1].ply = 1;
    assert_reduces(<, late.frame->correction = -30);
    assert_reduces(<, late.frame->correction = 30);
    assert_reduces(<, late.estimate += 50);
}

static void moves_at_unpromising_nodes_are_reduced_more(void **state) {
    (void)state;
    assert_reduces(>, late.kind = CUT_NODE);
    assert_reduces(>, late.improving = false);
    assert_reduces(>, late.estimate -= 50);
    assert_reduces(>, late.alpha_raises = 1);
    assert_reduces(>, late.frame[1].cutoffs = MANY_CUTOFFS);
    assert_reduces(>, late.entry.move = move_at(late.frame, "Nxd5+"));
    reduction_of("a3");
    late.frame->was_pv = true;
    const int once_on_the_pv = reduction();
    late.entry = (TtEntry){.score = late.alpha, .bound = UPPER_BOUND};
    assert_true(reduction() > once_on_the_pv);
}

// Searches the move as one that deserves the greatest reduction.
static Depth depth_reached(Score beta, Score best_so_far) {
    Frame *frame = frame_after(QUIET_FEN, "e8e7");
    Node node = node_at(frame, beta, 6);
    node.move_count = 60;
    node.best_score = best_so_far;
    candidate = candidate_at(frame, "a3");
    // Nothing prunes a position that the TT marks as once on the principal variation.
    make_move(worker, frame, candidate.move);
    plant(frame + 1, (TtEntry){move_at(frame + 1, "e7e6"), -9000, 0, LOWER_BOUND, true});
    unmake_move(worker);
    search_move(worker, &node, &candidate, node.depth - 1);
    return stored(frame + 1).depth;
}

static void reduced_move_is_searched_again_as_deep_as_it_surprises(void **state) {
    (void)state;
    assert_true(depth_reached(50, 0) <= 2);
    assert_int_equal(depth_reached(0, -1), 4);
    assert_int_equal(depth_reached(0, -35), 5);
    assert_int_equal(depth_reached(0, -200), 6);
}

static void surprise_that_does_not_last_is_dropped_halfway(void **state) {
    (void)state;
    Frame *frame = frame_after(QUIET_FEN, "e8e7");
    Node node = node_at(frame, 50, 14);
    node.move_count = 60;
    node.best_score = 0;
    candidate = candidate_at(frame, "a3");
    // Up to the depth of this entry the move seems to win a pawn.
    make_move(worker, frame, candidate.move);
    plant(frame + 1, (TtEntry){move_at(frame + 1, "e7e6"), -100, 7, UPPER_BOUND, true});
    unmake_move(worker);
    assert_true(search_move(worker, &node, &candidate, node.depth - 1) <= node.alpha);
    assert_in_range(stored(frame + 1).depth, 8, 10);
}

static void reduction_is_adjusted_once_the_evaluation_is_known(void **state) {
    (void)state;
    Frame *frame = frame_after(QUIET_FEN, "e8e7");
    const Node node = node_at(frame, 0, 3);
    static const struct {
        Depth reduction;
        Score eval; // for the side that must answer the reduced move
        Depth adjustment;
    } CASES[] = {{5, -1, 1}, {1, -1, 0}, {1, 200, -1}, {1, 1, 0}, {0, 500, 0}, {9, NO_SCORE, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        frame[-1].reduction = CASES[i].reduction;
        frame->eval = CASES[i].eval;
        assert_int_equal(reduction_adjustment(&node), CASES[i].adjustment);
    }
    frame[-1].reduction = 0;
}

static void node_without_a_tt_move_is_searched_a_ply_less(void **state) {
    (void)state;
    const Depth least = DEFAULT_PARAMS.IIR_MIN_DEPTH;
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

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_moves_and_deeper_nodes_are_reduced_more),
        cmocka_unit_test(promising_moves_are_reduced_less),
        cmocka_unit_test(moves_are_reduced_less_where_an_oversight_is_dear_or_likely),
        cmocka_unit_test(moves_at_unpromising_nodes_are_reduced_more),
        cmocka_unit_test(reduced_move_is_searched_again_as_deep_as_it_surprises),
        cmocka_unit_test(surprise_that_does_not_last_is_dropped_halfway),
        cmocka_unit_test(reduction_is_adjusted_once_the_evaluation_is_known),
        cmocka_unit_test(node_without_a_tt_move_is_searched_a_ply_less),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
