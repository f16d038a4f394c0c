#include "engine/os/clock.h"

#include "engine/base/random.h"

uint64_t fresh_seed(void) {
    return scramble(scramble((uint64_t)clock_since_1970()) ^ (uint64_t)clock_now());
}
