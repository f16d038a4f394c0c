// What the policy said of recent positions. The nodes that list their quiet moves lie inside the
// tree, where each iteration passes again.
#pragma once

#include "eval/policy/policy.h"

#include <stdalign.h>

enum {
    PROMISE_SLOTS = 1 << 14,
    CACHED_MOVES = CACHE_LINE - sizeof(Key),
    SHORTFALL_ONE = 16,
    // A move this far behind is as good as ruled out.
    MOST_SHORTFALL = 12 * SHORTFALL_ONE,
};

// Promises mean something only beside one another. This is how far one is behind the greatest.
typedef uint8_t Shortfall;

typedef struct {
    alignas(CACHE_LINE) Key key;
    Shortfall shortfalls[CACHED_MOVES]; // in the generator's order
} PromiseSlot;

// Empty when zeroed.
typedef struct {
    PromiseSlot slots[PROMISE_SLOTS];
    Shortfall of_long_list[MAX_MOVES];
} PromiseCache;

static inline PromiseSlot *promise_slot(PromiseCache *cache, Key key) {
    return &cache->slots[key % PROMISE_SLOTS];
}

// `moves` are all the quiet moves, as generated. The result is valid until the next call.
static inline const Shortfall *find_shortfalls(PromiseCache *cache, const int16_t *policy,
                                               const Position *position, const Move *moves,
                                               int count) {
    PromiseSlot *slot = promise_slot(cache, position->key);
    Shortfall *shortfalls = cache->of_long_list;
    if (count <= CACHED_MOVES) {
        shortfalls = slot->shortfalls;
        if (slot->key == position->key)
            return shortfalls;
        slot->key = position->key;
    }
    Promise promises[MAX_MOVES];
    const Promise greatest = policy_rate(policy, position, moves, count, promises);
    for (int i = 0; i < count; i++)
        shortfalls[i] = (Shortfall)min_int((greatest - promises[i]) / (POLICY_ONE / SHORTFALL_ONE),
                                           MOST_SHORTFALL);
    return shortfalls;
}
