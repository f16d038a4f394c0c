// Single nodes of the search, for faults that crash nothing and only cost strength.
#include "tests/support/nodes.h"

#include "search/searcher.h"
#include "tests/support/learning.h"

// Far from any true score of QUIET_FEN.
enum { PLANTED = 777 };

static void entry_of_equal_depth_cuts_off(void **state) {
    (void)state;
    static const struct {
        Bound bound;
        Score score, beta;
    } CASES[] = {{LOWER_BOUND, PLANTED, PLANTED},
                 {EXACT, PLANTED, PLANTED},
                 {UPPER_BOUND, -PLANTED, 1 - PLANTED}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (Depth depth = 0; depth <= 8; depth++) {
            Frame *frame = frame_after(QUIET_FEN, "e8e7");
            plant(frame,
                  (TtEntry){.score = CASES[i].score, .depth = depth, .bound = CASES[i].bound});
            const uint64_t nodes = job_nodes(&job);
            assert_int_equal(probe(frame, CASES[i].beta, depth), CASES[i].score);
            assert_int_equal(job_nodes(&job), nodes);
        }
    }
}

static void shallower_entry_or_wrong_bound_does_not_cut_off(void **state) {
    (void)state;
    static const TtEntry ENTRIES[] = {{.score = PLANTED, .depth = 5, .bound = LOWER_BOUND},
                                      {.score = PLANTED, .depth = 20, .bound = UPPER_BOUND}};
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        Frame *frame = frame_after(QUIET_FEN, "e8e7");
        plant(frame, ENTRIES[i]);
        assert_true(probe(frame, PLANTED, 6) < PLANTED);
    }
}

static void table_never_cuts_off_a_pv_node(void **state) {
    (void)state;
    for (Depth depth = 0; depth <= 3; depth++) {
        for (Score planted = -PLANTED; planted <= PLANTED; planted += 2 * PLANTED) {
            Frame *frame = frame_after(QUIET_FEN, "e8e7");
            plant(frame, (TtEntry){.score = planted, .depth = 30, .bound = EXACT});
            assert_true(abs(search(worker, frame, PV_NODE, -500, 500, depth, NO_MOVE)) < 500);
            assert_true(depth == 0 || frame->pv.length > 0);
        }
    }
}

static void cut_off_move_is_stored(void **state) {
    (void)state;
    static const struct {
        const char *fen, *line, *refutation;
        Score beta;
        Depth depth;
    } CASES[] = {
        {"q5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1", "a8d5", "d1d5", 200, 0},
        {"q5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1", "a8d5", "d1d5", 200, 2},
        {"6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1", "a7a6", "d1d8", MATE - 10, 3},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Frame *frame = frame_after(CASES[i].fen, CASES[i].line);
        assert_true(probe(frame, CASES[i].beta, CASES[i].depth) >= CASES[i].beta);
        assert_int_equal(stored(frame).bound, LOWER_BOUND);
        assert_int_equal(stored(frame).move, move_of(&frame->position, CASES[i].refutation));
    }
}

static void standing_pat_is_tempered_and_not_stored(void **state) {
    (void)state;
    Frame *frame = frame_after(QUIET_FEN, "e8e7");
    assert_in_range(probe(frame, -100, 0) + 100, 1, 99);
    assert_int_equal(stored(frame).bound, NO_BOUND);
    assert_int_equal(search(worker, frame, PV_NODE, -200, -100, 0, NO_MOVE), 0);
}

static void fail_low_keeps_the_stored_move(void **state) {
    (void)state;
    for (Depth depth = 0; depth <= 3; depth++) {
        Frame *frame = frame_after(QUIET_FEN, "e8e7");
        const Move move = move_of(&frame->position, "b2b3");
        plant(frame, (TtEntry){.move = move, .score = -PLANTED, .bound = LOWER_BOUND});
        // No pruning rule applies so near a mate, so the node is really searched.
        assert_true(probe(frame, MATE - 10, depth) < MATE - 10);
        assert_int_equal(stored(frame).bound, UPPER_BOUND);
        assert_int_equal(stored(frame).move, move);
    }
}

static void repetition_within_the_search_is_a_draw_unless_a_pass_made_it(void **state) {
    (void)state;
    static const struct {
        const char *line;
        bool is_draw;
    } CASES[] = {
        {"e8e7 e1e2 e7e6 e2e1 e6e7", true},
        {"e8e7 e1e2 e7e6 e2d2 e6d6 d2e1 d6e7", true},
        {"pass e1e2 e8e7 e2e1 e7e8", true},
        {"e8e7 e1e2 e7e8 e2e1", false},           // the root, only for the second time
        {"e8e7 e1e2 e7e6 e2d2 e6e7 d2e1", false}, // the same board, with the other side to move
        {"e8e7 e1e2 pass e2e1 pass", false},
        {"e8e7 e1e2 e7e6 pass e6d6 e2e1 d6e7", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        if (is_draw(worker, frame_after(QUIET_FEN, CASES[i].line)) != CASES[i].is_draw)
            fail_msg("wrong verdict after %s", CASES[i].line);
}

static void draw_in_hand_is_seen_a_move_early(void **state) {
    (void)state;
    static const char BEHIND[] = "r3k3/pp6/8/8/8/8/PP6/4K3 w - - 0 1";
    for (Depth depth = 0; depth <= 1; depth++) {
        Frame *frame = frame_after(BEHIND, "e1e2 e8e7 e2d2 e7e6 d2e2 e6e7 e2d1 e7e6");
        const uint64_t nodes = nodes_so_far();
        assert_int_equal(probe(frame, DRAW, depth), DRAW);
        assert_int_equal(nodes_so_far(), nodes);
        assert_true(probe(frame_after(BEHIND, "e1e2 e8e7 e2d2 e7e6 d2c3 e6d6"), DRAW, depth) <
                    DRAW);
    }
}

static void no_mate_is_sought_beyond_a_nearer_one(void **state) {
    (void)state;
    Frame *frame = frame_after(QUIET_FEN, "e8e7 e1e2 e7e6");
    const uint64_t nodes = nodes_so_far();
    assert_true(probe(frame, mate_in(2), 5) < mate_in(2));
    assert_int_equal(nodes_so_far(), nodes);
}

enum { TRIALS = 8 };

// The last three trials are without a policy.
static uint64_t nodes_with(Searcher *searcher, const Network networks[2], const Params *params,
                           int trial) {
    static const char *const FENS[] = {
        BUSY_FEN, INITIAL_FEN, "6k1/1p3ppp/p1r5/3n4/8/1BQ4P/PP3PP1/4R1K1 w - - 9 60", INITIAL_FEN};
    const Game start = game_after(FENS[trial / 2], "");
    const Limits depth = {.depth = limit_of(trial % 2 ? 11 : 6)};
    searcher_set_params(searcher, params);
    searcher_set_network(searcher, &networks[trial >= TRIALS - 3]);
    searcher_forget(searcher);
    return searcher_run(searcher, &start, &depth, NULL, NULL).nodes;
}

// A rule that the search has stopped calling leaves its parameters without effect.
static void every_parameter_of_the_tree_has_an_effect(void **state) {
    (void)state;
    Network networks[] = {random_network_of(&(Random){1}, policy_shape()),
                          random_network(&(Random){1}, WIDTH_STEP)};
    Searcher *searcher = NULL;
    assert_ok(searcher_create(1, &searcher));
    uint64_t usual[TRIALS];
    for (int trial = 0; trial < TRIALS; trial++)
        usual[trial] = nodes_with(searcher, networks, &DEFAULT_PARAMS, trial);
    for (const Parameter *tried = PARAMETERS; tried < PARAMETERS + PARAMETER_COUNT; tried++) {
        bool has_effect =
            strncmp(tried->name, "TIME_", 5) == 0 || strncmp(tried->name, "STRETCH_", 8) == 0;
        for (int i = 0; i < 2 * TRIALS && !has_effect; i++) {
            Params params = DEFAULT_PARAMS;
            parameter_set(&params, tried, i % 2 ? tried->highest : tried->lowest);
            has_effect = nodes_with(searcher, networks, &params, i / 2) != usual[i / 2];
        }
        if (!has_effect)
            fail_msg("%s has no effect", tried->name);
    }
    searcher_destroy(searcher);
    network_destroy(&networks[0]);
    network_destroy(&networks[1]);
}

static void count_announcement(void *context, Depth depth, Move move, int number) {
    (void)depth, (void)move;
    assert_int_equal(number, ++*(int *)context);
}

static void root_moves_are_announced_only_after_some_seconds(void **state) {
    (void)state;
    static int count;
    static const Observer OBSERVER = {.context = &count, .on_root_move = count_announcement};
    const Observer *before = job.observer;
    job.observer = &OBSERVER;
    job.started = clock_now();
    frame_after(INITIAL_FEN, "");
    assert_true(count == 0 || seconds_since(job.started) > 1);
    count = 0;
    job.started = clock_now() - 10000000;
    frame_after(INITIAL_FEN, "");
    job.observer = before;
    assert_int_equal(count, 20);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entry_of_equal_depth_cuts_off),
        cmocka_unit_test(shallower_entry_or_wrong_bound_does_not_cut_off),
        cmocka_unit_test(table_never_cuts_off_a_pv_node),
        cmocka_unit_test(cut_off_move_is_stored),
        cmocka_unit_test(standing_pat_is_tempered_and_not_stored),
        cmocka_unit_test(fail_low_keeps_the_stored_move),
        cmocka_unit_test(repetition_within_the_search_is_a_draw_unless_a_pass_made_it),
        cmocka_unit_test(draw_in_hand_is_seen_a_move_early),
        cmocka_unit_test(no_mate_is_sought_beyond_a_nearer_one),
        cmocka_unit_test(every_parameter_of_the_tree_has_an_effect),
        cmocka_unit_test(root_moves_are_announced_only_after_some_seconds),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
