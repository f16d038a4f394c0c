// A clock that never jumps, which ISO C lacks.
#pragma once

#include "engine/base/random.h"

#include <stdint.h>

typedef int64_t Milliseconds;
typedef int64_t Microseconds;

// Counted from an arbitrary moment.
Microseconds clock_now(void);

// The time of day in UTC, which may jump. MinGW lacks timespec_get.
Milliseconds clock_since_1970(void);

void clock_sleep(Milliseconds duration);

// A number that differs from call to call and from machine to machine.
static inline uint64_t fresh_seed(void) {
    return scramble(scramble((uint64_t)clock_since_1970()) ^ (uint64_t)clock_now());
}

static inline double seconds_since(Microseconds start) {
    return (double)(clock_now() - start) / 1e6;
}

static inline uint64_t per_second(uint64_t count, Microseconds elapsed) {
    return (uint64_t)((double)count * 1e6 / (double)(elapsed > 0 ? elapsed : 1));
}
