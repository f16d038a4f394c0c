// Integer helpers that the C library lacks.
#pragma once

#include <stdint.h>

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

static inline int64_t min_int64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp_int64(int64_t value, int64_t low, int64_t high) {
    return min_int64(max_int64(value, low), high);
}

enum { LOG_ONE = 256 };

// LOG_ONE times the binary logarithm of a number from 1 to 2^47. In integers, so that every
// platform searches the same tree: squaring a number doubles its logarithm, which shifts the next
// bit into view.
static inline int scaled_log2(uint64_t number) {
    uint64_t mantissa = number << 16;
    int result = 0;
    for (int bit = LOG_ONE; bit > 0; bit /= 2) {
        for (; mantissa >= 2 << 16; mantissa /= 2)
            result += bit;
        mantissa = mantissa * mantissa >> 16;
    }
    return result;
}

// The upper half of a 128-bit product: maps a random `a` evenly onto [0, b) without a division.
static inline uint64_t multiply_high(uint64_t a, uint64_t b) {
#if defined(__SIZEOF_INT128__)
    __extension__ typedef unsigned __int128 Wide;
    return (uint64_t)((Wide)a * b >> 64);
#else
    const uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    const uint64_t middle = a_high * b_low + (a_low * b_low >> 32);
    return a_high * b_high + (middle >> 32) + ((a_low * b_high + (uint32_t)middle) >> 32);
#endif
}
