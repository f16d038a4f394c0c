// The evaluation cache: what the network said of recent positions.
//
// Each iteration walks the last one's tree again, and each search much of the last move's. So a
// third of the positions of a long search were seen a moment ago, and two thirds in self-play.
#pragma once

#include "eval/evaluator.h"

// Two megabytes. Running the network costs more than fetching a slot from memory.
enum { EVAL_CACHE_SLOTS = 1 << 18 };

// A key whose low bits, which chose the slot, have given way to the evaluation.
typedef uint64_t EvalEntry;

// Empty when zeroed.
typedef struct {
    EvalEntry slots[EVAL_CACHE_SLOTS];
} EvalCache;

static inline EvalEntry *eval_cache_slot(EvalCache *cache, Key key) {
    return &cache->slots[key % EVAL_CACHE_SLOTS];
}

static inline Score evaluate_cached(EvalCache *cache, Evaluator *evaluator,
                                    const Position *position, const AttackMap *attacks) {
    EvalEntry *entry = eval_cache_slot(cache, position->key);
    if ((*entry ^ position->key) > UINT16_MAX)
        *entry = (position->key & ~(Key)UINT16_MAX) |
                 (uint16_t)evaluator_score_mapped(evaluator, position, attacks);
    return (int16_t)*entry;
}
