// When the proof searches for mates get their turn, and how long it is.
#pragma once

#include "search/mate/proof_number.h"
#include "search/worker.h"

// A proof search for each side, since the evaluation may be wrong about who is winning.
typedef struct {
    ProofSearch proofs[COLOR_COUNT];
    int64_t nodes[COLOR_COUNT];
} ProofSchedule;

static inline ProofSchedule proof_schedule_start(void) {
    return (ProofSchedule){{{WHITE}, {BLACK}}};
}

// Between two iterations. Its nodes count as the worker's, and the worker may stop meanwhile.
void proof_schedule_take_turn(ProofSchedule *schedule, Worker *worker);

void proof_schedule_finish(ProofSchedule *schedule);
