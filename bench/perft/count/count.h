// A count of 128 bits. With a table, an ending passes 2^64 lines within seconds.
#pragma once

#include "engine/base/text.h"

// A sum that does not fit sticks at the largest value, which is never reported as a result.
typedef struct {
    uint64_t low, high;
} Count;

typedef struct {
    char text[40];
} CountText;

#define OVERFLOWED_COUNT ((Count){UINT64_MAX, UINT64_MAX})

static inline Count count_of(uint64_t value) {
    return (Count){value, 0};
}

static inline bool counts_equal(Count a, Count b) {
    return a.low == b.low && a.high == b.high;
}

static inline bool count_overflowed(Count count) {
    return counts_equal(count, OVERFLOWED_COUNT);
}

static inline Count count_add(Count a, Count b) {
    const uint64_t low = a.low + b.low, high = a.high + b.high, carried = high + (low < a.low);
    return high < a.high || carried < high ? OVERFLOWED_COUNT : (Count){low, carried};
}

static inline double count_to_double(Count count) {
    return (double)count.high * 0x1p64 + (double)count.low;
}

Count count_multiply(Count count, uint64_t factor);

CountText count_text(Count count);

// Reads decimal digits, which may be grouped by commas. Fails on anything else, and on overflow.
bool count_parse(Text text, Count *count);
