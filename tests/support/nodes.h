// A worker whose single nodes a test can set up and search. The search's functions are static, so
// it is compiled into the test as one more tier. The evaluation is material unless a test sets
// worker_set_network.
#pragma once

#define TIER test
#include "search/tree/alphabeta.c" // NOLINT(bugprone-suspicious-include)

#include "tests/support/variation.h"

#define QUIET_FEN "r3k3/pp6/8/8/8/8/PP6/R3K3 b - - 0 1"

// After h7h6 White is to move. Qxd5 and Qd4 lose the queen to a pawn, and Nxe5 a knight.
#define MIDDLE_FEN "r3k2r/pp3p1p/2p2p2/3pp3/8/5N2/PP2BPPP/3QK2R b - - 0 1"

static Game game;
static Limits limits;
static Job job;
static ThreadPool *pool;
static Worker *worker;

static inline int start_worker(void **state) {
    (void)state;
    static const Control CONTROL;
    static const Observer OBSERVER;
    worker = worker_create(&DEFAULT_PARAMS, NULL);
    job = (Job){.game = &game,
                .limits = &limits,
                .control = &CONTROL,
                .observer = &OBSERVER,
                .kernel = &search_kernel_test,
                .budget = time_budget(&DEFAULT_PARAMS, &limits, (Situation){0}),
                .workers = &worker,
                .worker_count = 1};
    return worker && pool_create(1, &pool).ok && tt_resize(&job.tt, 1, pool).ok ? 0 : -1;
}

static inline int end_worker(void **state) {
    (void)state;
    tt_destroy(&job.tt);
    pool_destroy(pool);
    worker_destroy(worker);
    return 0;
}

// The frame at the end of a line from the root, with an empty TT and histories. "pass" is a null
// move.
static inline Frame *frame_after(const char *fen, const char *line) {
    game = game_after(fen, "");
    tt_start_search(&job.tt);
    worker_prepare(worker, &job, true);
    worker->root_depth = 1;
    search_root(worker, -INFINITE_SCORE, INFINITE_SCORE, 1);
    tt_clear(&job.tt, pool);
    worker_forget(worker);
    worker_set_network(worker, worker->evaluator.network);
    worker->root_depth = 20;
    Frame *frame = root_frame(worker);
    for (Text rest = text_of(line); rest.length > 0; frame++) {
        const Text word = text_take_word(&rest);
        Move move;
        evaluate_frame(worker, frame);
        if (text_is(word, "pass")) {
            make_null_move(worker, frame);
        } else {
            assert_ok(move_parse(&frame->position, word, &move));
            make_move(worker, frame, move);
        }
    }
    evaluate_frame(worker, frame);
    return frame;
}

static inline Frame *middle_frame(void) {
    return frame_after(MIDDLE_FEN, "h7h6");
}

static inline void plant(const Frame *frame, TtEntry entry) {
    tt_store(&worker->tt, &frame->position, frame->ply, entry);
}

static inline TtEntry stored(const Frame *frame) {
    return tt_probe(&worker->tt, &frame->position, frame->ply);
}

static inline Score probe(Frame *frame, Score beta, Depth depth) {
    return search(worker, frame, CUT_NODE, beta - 1, beta, depth, NO_MOVE);
}

// A null-window node as the search has it before it prunes.
static inline Node node_at(Frame *frame, Score beta, Depth depth) {
    static FailedMoves failed[2];
    failed[0].count = failed[1].count = 0;
    frame->was_pv = false;
    return (Node){.params = &worker->params,
                  .frame = frame,
                  .kind = CUT_NODE,
                  .alpha = beta - 1,
                  .beta = beta,
                  .depth = depth,
                  .entry = NO_TT_ENTRY,
                  .estimate = frame->eval,
                  .best_score = -INFINITE_SCORE,
                  .ceiling = INFINITE_SCORE,
                  .failed_quiet = &failed[0],
                  .failed_noisy = &failed[1]};
}

static inline Move move_at(const Frame *frame, const char *text) {
    return move_of(&frame->position, text);
}

static inline Candidate candidate_at(const Frame *frame, const char *text) {
    const Move move = move_at(frame, text);
    return (Candidate){move, .is_quiet = !is_noisy(&frame->position, move)};
}

static inline uint64_t nodes_so_far(void) {
    return job_nodes(&job);
}
