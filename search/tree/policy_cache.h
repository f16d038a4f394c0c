// What the policy said of recent positions. The nodes that list their quiet moves lie inside the
// tree, where each iteration passes again.
#pragma once

#include "eval/policy/policy.h"

#include <stdalign.h>

enum {
    POLICY_CACHE_SLOTS = 1 << 14,
    CACHED_MOVES = CACHE_LINE - sizeof(Key),
    GAP_ONE = 16,
    // A move this far behind is as good as ruled out.
    MOST_GAP = 12 * GAP_ONE,
};

// Logits mean something only beside one another. This is how far one is behind the greatest.
typedef uint8_t LogitGap;

typedef struct {
    alignas(CACHE_LINE) Key key;
    LogitGap gaps[CACHED_MOVES]; // in the generator's order
} PolicyEntry;

// Empty when zeroed.
typedef struct {
    PolicyEntry slots[POLICY_CACHE_SLOTS];
    LogitGap of_long_list[MAX_MOVES];
} PolicyCache;

static inline PolicyEntry *policy_cache_slot(PolicyCache *cache, Key key) {
    return &cache->slots[key % POLICY_CACHE_SLOTS];
}

// `moves` are all the quiet moves, as generated. The result is valid until the next call.
static inline const LogitGap *find_logit_gaps(PolicyCache *cache, const int16_t *policy,
                                              const Position *position, const AttackMap *attacks,
                                              const Move *moves, int count) {
    PolicyEntry *slot = policy_cache_slot(cache, position->key);
    LogitGap *gaps = cache->of_long_list;
    if (count <= CACHED_MOVES) {
        gaps = slot->gaps;
        if (slot->key == position->key)
            return gaps;
        slot->key = position->key;
    }
    Logit logits[MAX_MOVES];
    const Logit greatest = policy_logits_mapped(policy, position, attacks, moves, count, logits);
    for (int i = 0; i < count; i++)
        gaps[i] = (LogitGap)min_int((greatest - logits[i]) / (POLICY_ONE / GAP_ONE), MOST_GAP);
    return gaps;
}
