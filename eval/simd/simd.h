// A vocabulary of vector operations on 16-bit lanes, for the instruction set being compiled for.
// The words that are no C operator are written once for each set. plain.h defines what they mean,
// and the others give exactly the same results.
#pragma once

#if defined(__SSE2__) && !defined(PLAIN_C)
#include "eval/simd/x86.h"
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(PLAIN_C)
#include "eval/simd/neon.h"
#else
#include "eval/simd/plain.h"
#endif

enum { LANES = sizeof(Vector) / sizeof(int16_t) };

// Addresses are aligned to the size of a vector.
typedef Vector StoredVector __attribute__((may_alias));

static inline Vector vector_load(const int16_t *from) {
    return *(const StoredVector *)from;
}

static inline void vector_store(int16_t *to, Vector vector) {
    *(StoredVector *)to = vector;
}

// These keep the low 16 bits. Lanes of a real vector are unsigned only so that they may wrap round.
static inline Vector vector_add(Vector a, Vector b) {
    return (Vector)(a + b);
}

static inline Vector vector_subtract(Vector a, Vector b) {
    return (Vector)(a - b);
}

static inline Vector vector_multiply(Vector a, Vector b) {
    return (Vector)(a * b);
}

static inline Sums sums_zero(void) {
    return (Sums){0};
}
