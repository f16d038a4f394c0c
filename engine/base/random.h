// Seeded random numbers (SplitMix64): the same sequence on every platform.
#pragma once

#include "engine/base/arithmetic.h"

typedef struct {
    uint64_t state;
} Random;

// A bijection in which every input bit affects every output bit.
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15;
    return scramble(random->state);
}

// From 0 to `count` - 1.
static inline int random_below(Random *random, int count) {
    return (int)multiply_high(random_next(random), (uint64_t)count);
}
