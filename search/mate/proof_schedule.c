#include "search/mate/proof_schedule.h"

// A proof search gets one node in so many.
enum { HOPEFUL_DIVISOR = 3, DOUBTFUL_DIVISOR = 80 };

// One that is still doubtful after so many nodes seldom turns hopeful, and gets fewer from then on.
enum { DOUBTFUL_START_NODES = 600, LATE_DIVISOR = 800 };

// In a game a mate wins no more than a won position does, so there it gets this many times fewer.
enum { GAME_DIVISOR = 40 };

// Its hopes are looked at again after each stint.
enum { STINT_NODES = 100 };

// A proof is stored as this much deeper than the iteration, so that the next ones trust it.
enum { PROOF_EXTRA_DEPTH = 10 };

static int64_t allowance_of(const ProofSearch *proof, const Worker *worker) {
    const Limits *limits = worker->job->limits;
    const bool is_game =
        limits->clock.given || limits->soft_nodes.given || limits->usual_nodes.given;
    const int64_t nodes = (int64_t)load_word(&worker->nodes);
    const int64_t doubtful =
        min_int64(nodes / DOUBTFUL_DIVISOR, DOUBTFUL_START_NODES + nodes / LATE_DIVISOR);
    return (proof_is_hopeful(proof) ? nodes / HOPEFUL_DIVISOR : doubtful) /
           (is_game ? GAME_DIVISOR : 1);
}

void proof_take_turn(ProofSearch *proof, Worker *worker) {
    if (is_handicapped(&worker->handicap) || is_mate(worker->root.moves[0].variation.score))
        return;
    const Game *game = worker->job->game;
    while (!worker->stopped && proof->spent + STINT_NODES <= allowance_of(proof, worker)) {
        const uint64_t before = load_word(&worker->nodes);
        const int stint = (int)clamp_int64((int64_t)(worker->next_poll - before), 1, STINT_NODES);
        const int nodes = proof_advance(proof, game, stint);
        if (nodes == 0)
            break;
        store_word(&worker->nodes, before + (uint64_t)nodes);
        worker_poll(worker);
    }
    proof_store(proof, game, &worker->tt, worker->root_depth + PROOF_EXTRA_DEPTH);
}
