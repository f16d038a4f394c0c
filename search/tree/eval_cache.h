// What the network and the attack map said of recent positions.
//
// Each iteration walks the last one's tree again, and each search much of the last move's. So a
// fifth of the positions of a long search were seen a moment ago, and two thirds in self-play.
#pragma once

#include "engine/position.h"
#include "eval/score.h"

// Small enough to share the second-level cache with the network.
enum { EVAL_CACHE_SLOTS = 1 << 14 };

typedef struct {
    uint64_t key_and_eval; // the key's low bits chose the slot, and give way to the evaluation
    Bitboard threats;
} EvalEntry;

// Empty when zeroed.
typedef struct {
    EvalEntry slots[EVAL_CACHE_SLOTS];
} EvalCache;

static inline EvalEntry *eval_cache_slot(EvalCache *cache, Key key) {
    return &cache->slots[key % EVAL_CACHE_SLOTS];
}

static inline EvalEntry make_eval_entry(Key key, Score eval, Bitboard threats) {
    return (EvalEntry){(key & ~(Key)UINT16_MAX) | (uint16_t)eval, threats};
}

static inline bool eval_entry_matches(const EvalEntry *cached, Key key) {
    return (cached->key_and_eval ^ key) <= UINT16_MAX;
}

static inline Score cached_eval(const EvalEntry *cached) {
    return (int16_t)cached->key_and_eval;
}
