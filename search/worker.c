#include "search/worker.h"

#include "engine/dead.h"
#include "engine/os/memory.h"

#include <string.h>

// A fraction of a millisecond, and rare enough that reading the clock costs nothing.
enum { NODES_BETWEEN_POLLS = 1024 };

enum { NODES_BETWEEN_GLIMPSES = 41 };

// A search ends only when every thread has polled, and they may have to take turns on the cores. So
// more threads poll more often, up to this many times.
enum { MOST_POLL_SPEEDUP = 8 };

// The table of reductions: the deeper the search and the later the move, the less likely it is to
// matter.
void worker_set_params(Worker *worker, const Params *params) {
    worker->params = *params;
    int logs[REDUCTION_RANGE] = {0};
    for (int i = 1; i < REDUCTION_RANGE; i++)
        logs[i] = scaled_log2((uint64_t)i);
    for (Depth depth = 0; depth < REDUCTION_RANGE; depth++)
        for (int number = 0; number < REDUCTION_RANGE; number++)
            worker->reductions[depth][number] =
                (int16_t)(params->LMR_BASE +
                          logs[depth] * logs[number] / LOG_ONE * params->LMR_LOG_SCALE / 256);
}

Worker *worker_create(const Params *params, const Network *network) {
    Worker *worker = memory_acquire(sizeof *worker);
    if (!worker)
        return NULL;
    worker_set_params(worker, params);
    evaluator_set_network(&worker->evaluator, network);
    for (int i = 0; i < COUNT_OF(worker->frames); i++) {
        worker->frames[i].ply = i - FRAMES_BEFORE;
        worker->frames[i].eval = NO_SCORE;
        worker->frames[i].continuation = &worker->history.continuation[NO_PIECE][0];
    }
    return worker;
}

void worker_destroy(Worker *worker) {
    memory_release(worker, sizeof *worker);
}

void worker_forget(Worker *worker) {
    memset(&worker->history, 0, sizeof worker->history);
}

void worker_set_network(Worker *worker, const Network *network) {
    evaluator_set_network(&worker->evaluator, network);
    memset(&worker->eval_cache, 0, sizeof worker->eval_cache);
    memset(&worker->policy_cache, 0, sizeof worker->policy_cache);
}

static void schedule_poll(Worker *worker, uint64_t nodes_so_far) {
    const Limit limit = worker->job->limits->nodes;
    int64_t interval = NODES_BETWEEN_POLLS / min_int(worker->job->worker_count, MOST_POLL_SPEEDUP);
    if (worker->job->observer->on_glimpse)
        interval = NODES_BETWEEN_GLIMPSES;
    if (limit.given)
        interval = clamp_int64((max_int64(limit.value, 0) - (int64_t)nodes_so_far) /
                                   worker->job->worker_count,
                               1, interval);
    worker->next_poll = load_word(&worker->nodes) + (uint64_t)interval;
}

static void bias_root_moves(Worker *worker) {
    const Job *job = worker->job;
    const Network *network = worker->evaluator.network;
    const int16_t *policy = network ? network->policy : NULL;
    for (int i = 0; i < worker->root.count; i++) {
        RootMove *move = &worker->root.moves[i];
        move->bias = bias_towards(&worker->handicap, policy, &job->game->position,
                                  first_move(&move->variation));
    }
}

void worker_prepare(Worker *worker, Job *job, bool is_leader) {
    const Game *game = job->game;
    worker->job = job;
    worker->tt = job->tt;
    worker->handicap = job->limits->handicap;
    worker->is_leader = is_leader;
    worker->stopped = worker->move_when_ponder_ends = worker->has_no_mate = false;
    worker->null_move_min_ply = 0;
    worker->exact_mate_nodes = 0;
    worker->runaway_nodes = UINT64_MAX;
    worker->deepest = worker->jump_depth = 0;
    store_word(&worker->nodes, 0);
    store_word(&worker->tablebase_hits, is_leader ? (uint64_t)job->ranking.probes : 0);
    schedule_poll(worker, 0);

    memset(worker->keys, 0, ROOT_KEY * sizeof(Key));
    memcpy(worker->keys + ROOT_KEY - game->earlier_count, game->earlier,
           (size_t)game->earlier_count * sizeof(Key));
    worker->keys[ROOT_KEY] = game->position.key;
    Frame *root = root_frame(worker);
    root->position = game->position;
    root->reversible_plies = game->earlier_count;
    root[0].killer = NO_MOVE;

    const Score eval = job->kernel->start(worker);
    root_start(&worker->root, &game->position, &job->limits->root_moves, &job->ranking,
               position_is_dead(&game->position) ? DRAW : eval);
    if (worker->handicap.instinct_percent > 0)
        bias_root_moves(worker);
}

uint64_t job_nodes(const Job *job) {
    uint64_t nodes = 0;
    for (int i = 0; i < job->worker_count; i++)
        nodes += load_word(&job->workers[i]->nodes);
    return nodes;
}

static bool time_is_up(const Worker *worker) {
    const Job *job = worker->job;
    return job->budget.hard != NO_DEADLINE && !job_is_pondering(job) &&
           (worker->move_when_ponder_ends || job_elapsed(job) >= job->budget.hard);
}

// Helpers watch the limits too: with more threads than cores, the leader may not be running.
void worker_poll(Worker *worker) {
    const Job *job = worker->job;
    const Limit node_limit = job->limits->nodes;
    const uint64_t nodes = node_limit.given ? job_nodes(job) : 0;
    worker->stopped |= atomic_load(&job->control->stop) || atomic_load(&job->finished) ||
                       (node_limit.given && (int64_t)nodes >= node_limit.value) ||
                       time_is_up(worker) || load_word(&worker->nodes) >= worker->runaway_nodes;
    schedule_poll(worker, nodes);
}
