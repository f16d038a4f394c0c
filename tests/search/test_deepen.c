// Iterative deepening and its windows, over a made-up tree whose score and cost a test chooses.
#include "search/deepen.c" // NOLINT(bugprone-suspicious-include)

#include "tests/support/nodes.h"

enum { TURNING_DEPTH = 20, CHEAP_NODES = 20000 };

static struct {
    Score deep_score;     // from five plies before TURNING_DEPTH, until a search has reached that
    Score later_score;    // once TURNING_DEPTH has been reached
    uint64_t later_nodes; // of a search that deep
    Depth shallowest_after_the_turn;
    int attempts_at_the_turn;
    int reports;
    Variation last_report;
} tree;

static Score search_made_up_tree(Worker *searching, Score alpha, Score beta, Depth depth) {
    // The first score is only a static one, which is no guide.
    assert_true(depth > 1 || (alpha == -INFINITE_SCORE && beta == INFINITE_SCORE));
    const bool has_turned = searching->deepest >= TURNING_DEPTH;
    if (has_turned)
        tree.shallowest_after_the_turn = min_int(tree.shallowest_after_the_turn, depth);
    tree.attempts_at_the_turn += searching->deepest == TURNING_DEPTH;
    const uint64_t end = nodes_so_far() + (depth >= TURNING_DEPTH ? tree.later_nodes : CHEAP_NODES);
    while (nodes_so_far() < end && !searching->stopped) {
        store_word(&searching->nodes, nodes_so_far() + 1000);
        worker_poll(searching);
    }
    const Score score = has_turned                   ? tree.later_score
                        : depth >= TURNING_DEPTH - 5 ? tree.deep_score
                                                     : 0;
    if (!searching->stopped && score > alpha && score < beta) {
        searching->root.moves[0].variation.score = score;
        searching->root.moves[0].variation.depth = searching->deepest;
    }
    return clamp_int(score, alpha, beta);
}

static void keep_report(void *context, int rank, const Variation *variation,
                        const Progress *progress) {
    (void)context, (void)rank, (void)progress;
    assert_true(variation->depth >= tree.last_report.depth);
    tree.last_report = *variation;
    tree.reports++;
}

static const Observer KEEPER = {.on_variation = keep_report};

static void deepen_over(Score deep_score, Score later_score, uint64_t later_nodes) {
    static const SearchKernel MADE_UP = {start, search_made_up_tree};
    memset(&tree, 0, sizeof tree);
    tree.deep_score = deep_score;
    tree.later_score = later_score;
    tree.later_nodes = later_nodes;
    tree.shallowest_after_the_turn = MAX_DEPTH;
    // With a clock, the proof-number search takes next to no nodes.
    limits = (Limits){
        .depth = limit_of(TURNING_DEPTH), .nodes = limit_of(20000000), .clock = limit_of(1)};
    game = game_after(INITIAL_FEN, "");
    job.kernel = &MADE_UP;
    job.observer = &KEEPER;
    worker_prepare(worker, &job, true);
    deepen(worker);
    job.kernel = &search_kernel_test;
}

static void window_reaches_a_far_score_in_few_steps(void **state) {
    (void)state;
    deepen_over(0, 0, CHEAP_NODES);
    assert_int_equal(tree.attempts_at_the_turn, 1);
    deepen_over(0, -300, CHEAP_NODES);
    assert_in_range(tree.attempts_at_the_turn, 2, 8);
    assert_int_equal(tree.last_report.score, -300);
    assert_int_equal(tree.shallowest_after_the_turn, TURNING_DEPTH);
}

static void window_is_centred_between_the_last_score_and_the_earlier_ones(void **state) {
    (void)state;
    RootMove move = {.variation.score = 100, .average_score = 0};
    assert_in_range(expected_score(&DEFAULT_PARAMS, &move), 1, 99);
}

static void jump_of_the_score_is_followed_from_half_the_depth(void **state) {
    (void)state;
    deepen_over(0, 100, CHEAP_NODES);
    assert_in_range(tree.shallowest_after_the_turn, TURNING_DEPTH - 3, TURNING_DEPTH - 1);
    deepen_over(0, 900, CHEAP_NODES);
    assert_true(tree.shallowest_after_the_turn <= TURNING_DEPTH / 2);
    assert_int_equal(tree.last_report.score, 900);
    assert_int_equal(worker->root_depth, TURNING_DEPTH);
    // Even if the shallower searches forget it.
    deepen_over(900, 900, CHEAP_NODES);
    assert_int_equal(worker->root_depth, TURNING_DEPTH);
    assert_false(worker->stopped);
}

static void iteration_that_runs_away_is_broken_off_and_lines_still_come(void **state) {
    (void)state;
    deepen_over(0, -5, 1000000000);
    assert_int_equal(tree.shallowest_after_the_turn, TURNING_DEPTH / 2);
    assert_int_equal(tree.last_report.score, -5);
    assert_true(tree.reports > TURNING_DEPTH);
}

static void mate_is_kept_while_a_shallower_search_misses_it(void **state) {
    (void)state;
    for (int sign = -1; sign <= 1; sign += 2) {
        deepen_over(sign * mate_in(19), sign * 300, 1000000000);
        assert_true(tree.shallowest_after_the_turn <= TURNING_DEPTH / 2);
        assert_int_equal(tree.last_report.score, sign * mate_in(19));
    }
}

static void new_best_move_is_reported_with_its_bound_after_a_second(void **state) {
    (void)state;
    for (int is_long = 0; is_long <= 1; is_long++) {
        limits = (Limits){.nodes_per_second = 1000000};
        job.observer = &KEEPER;
        Frame *frame = frame_after(INITIAL_FEN, "");
        store_word(&worker->nodes, is_long ? 1000000 : 900000);
        memset(&tree, 0, sizeof tree);
        worker->deepest = worker->root_depth;
        Node node = node_at(frame, 50, 5);
        node.best_move = first_move(&worker->root.moves[5].variation);
        update_root(worker, &node, 60);
        update_root(worker, &node, 70);
        assert_int_equal(tree.reports, is_long);
        assert_int_equal(tree.last_report.is_lower_bound, is_long);
        assert_int_equal(first_move(&tree.last_report), is_long ? node.best_move : NO_MOVE);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(window_reaches_a_far_score_in_few_steps),
        cmocka_unit_test(window_is_centred_between_the_last_score_and_the_earlier_ones),
        cmocka_unit_test(jump_of_the_score_is_followed_from_half_the_depth),
        cmocka_unit_test(iteration_that_runs_away_is_broken_off_and_lines_still_come),
        cmocka_unit_test(mate_is_kept_while_a_shallower_search_misses_it),
        cmocka_unit_test(new_best_move_is_reported_with_its_bound_after_a_second),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
