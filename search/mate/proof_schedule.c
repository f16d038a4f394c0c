#include "search/mate/proof_schedule.h"

// A scout gets one node in so many.
enum { HOPEFUL_DIVISOR = 5, DOUBTFUL_DIVISOR = 80 };

// In a game a mate wins no more than a won position does, so there it gets this many times fewer.
enum { GAME_DIVISOR = 40 };

// Its hopes are looked at again after each stint.
enum { STINT_NODES = 100 };

// A proof is stored as this much deeper than the iteration, so that the next ones trust it.
enum { PROOF_EXTRA_DEPTH = 10 };

static int64_t allowance_of(const Scout *scout, const Worker *worker) {
    const Limits *limits = worker->job->limits;
    const bool is_game =
        limits->clock.given || limits->soft_nodes.given || limits->usual_nodes.given;
    return (int64_t)load_word(&worker->nodes) /
           (scout_is_hopeful(scout) ? HOPEFUL_DIVISOR : DOUBTFUL_DIVISOR) /
           (is_game ? GAME_DIVISOR : 1);
}

static void send_scout(Scout *scout, int64_t *spent, Worker *worker) {
    const Game *game = worker->job->game;
    while (!worker->stopped && *spent + STINT_NODES <= allowance_of(scout, worker)) {
        const uint64_t before = load_word(&worker->nodes);
        const int stint = (int)clamp_int64((int64_t)(worker->next_poll - before), 1, STINT_NODES);
        const int nodes = scout_advance(scout, game, stint);
        if (nodes == 0)
            break;
        *spent += nodes;
        store_word(&worker->nodes, before + (uint64_t)nodes);
        worker_poll(worker);
    }
    scout_report(scout, game, &worker->table, worker->root_depth + PROOF_EXTRA_DEPTH);
}

void patrol_take_turn(Patrol *patrol, Worker *worker) {
    if (is_handicapped(&worker->handicap) || is_mate(worker->root.moves[0].variation.score))
        return;
    for (Color side = WHITE; side < COLOR_COUNT; side++)
        send_scout(&patrol->scouts[side], &patrol->nodes[side], worker);
}

void patrol_finish(Patrol *patrol) {
    for (Color side = WHITE; side < COLOR_COUNT; side++)
        scout_destroy(&patrol->scouts[side]);
}
