// When the scouts for mates get their turn, and how long it is.
#pragma once

#include "search/mate/proof_number.h"
#include "search/worker.h"

// A scout for each side, since the evaluation may be wrong about who is winning.
typedef struct {
    Scout scouts[COLOR_COUNT];
    int64_t nodes[COLOR_COUNT];
} Patrol;

static inline Patrol patrol_start(void) {
    return (Patrol){{{WHITE}, {BLACK}}};
}

// Between two iterations. Its nodes count as the worker's, and the worker may stop meanwhile.
void patrol_take_turn(Patrol *patrol, Worker *worker);

void patrol_finish(Patrol *patrol);
