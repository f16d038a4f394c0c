// Single nodes of the search, for faults that crash nothing and only cost strength. The search's
// functions are static, so it is compiled into this test as one more tier.
#define TIER test
#include "search/alphabeta.c" // NOLINT(bugprone-suspicious-include)

#include "tests/support/variation.h"

#define QUIET_FEN "r3k3/pp6/8/8/8/8/PP6/R3K3 b - - 0 1"

// Far from any true score of QUIET_FEN.
enum { PLANTED = 777 };

static Game game;
static Limits limits;
static Job job;
static Crew *crew;
static Worker *worker;

static int start_worker(void **state) {
    (void)state;
    static const Control CONTROL;
    static const Observer OBSERVER;
    (void)state;
    worker = worker_create(&DEFAULT_PARAMS);
    job = (Job){.game = &game,
                .limits = &limits,
                .control = &CONTROL,
                .observer = &OBSERVER,
                .kernel = &search_kernel_test,
                .budget = time_budget(&DEFAULT_PARAMS, &limits, (Situation){0}),
                .workers = &worker,
                .worker_count = 1};
    return worker && crew_create(1, &crew).ok && table_resize(&job.table, 1, crew).ok ? 0 : -1;
}

static int end_worker(void **state) {
    (void)state;
    table_destroy(&job.table);
    crew_destroy(crew);
    worker_destroy(worker);
    return 0;
}

// The frame at the end of a line from the root, with an empty table. "pass" is a null move.
static Frame *frame_after(const char *fen, const char *line) {
    game = game_after(fen, "");
    table_start_search(&job.table);
    worker_prepare(worker, &job, true);
    worker->root_depth = 1;
    search_root(worker, -INFINITE_SCORE, INFINITE_SCORE, 1);
    table_clear(&job.table, crew);
    Frame *frame = root_frame(worker);
    for (Text rest = text_of(line); rest.length > 0; frame++) {
        const Text word = text_take_word(&rest);
        Move move;
        if (text_is(word, "pass")) {
            step_past(worker, frame);
        } else {
            assert_ok(move_parse(&frame->position, word, &move));
            step_into(worker, frame, move);
        }
    }
    return frame;
}

static void plant(const Frame *frame, Entry entry) {
    table_store(&worker->table, &frame->position, frame->ply, entry);
}

static Entry stored(const Frame *frame) {
    return table_probe(&worker->table, &frame->position, frame->ply);
}

static Score probe(Frame *frame, Score beta, Depth depth) {
    return search(worker, frame, CUT_NODE, beta - 1, beta, depth, NO_MOVE);
}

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
            plant(frame, (Entry){.score = CASES[i].score, .depth = depth, .bound = CASES[i].bound});
            const uint64_t nodes = job_nodes(&job);
            assert_int_equal(probe(frame, CASES[i].beta, depth), CASES[i].score);
            assert_int_equal(job_nodes(&job), nodes);
        }
    }
}

static void shallower_entry_or_wrong_bound_does_not_cut_off(void **state) {
    (void)state;
    static const Entry ENTRIES[] = {{.score = PLANTED, .depth = 5, .bound = LOWER_BOUND},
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
            plant(frame, (Entry){.score = planted, .depth = 30, .bound = EXACT});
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

static void fail_low_keeps_the_stored_move(void **state) {
    (void)state;
    for (Depth depth = 0; depth <= 3; depth++) {
        Frame *frame = frame_after(QUIET_FEN, "e8e7");
        const Move move = move_of(&frame->position, "b2b3");
        plant(frame, (Entry){.move = move, .score = -PLANTED, .bound = LOWER_BOUND});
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
        cmocka_unit_test(fail_low_keeps_the_stored_move),
        cmocka_unit_test(repetition_within_the_search_is_a_draw_unless_a_pass_made_it),
        cmocka_unit_test(root_moves_are_announced_only_after_some_seconds),
    };
    return cmocka_run_group_tests(tests, start_worker, end_worker);
}
