#include "engine/os/clock.h"

#include <time.h>

Microseconds clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Microseconds)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

Milliseconds clock_since_1970(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void clock_sleep(Milliseconds duration) {
    const struct timespec span = {.tv_sec = duration / 1000, .tv_nsec = duration % 1000 * 1000000};
    nanosleep(&span, NULL);
}
