// Openings for OpenBench's data generation: random plies from the start or from a book's positions.
#pragma once

#include "engine/base/status.h"
#include "engine/os/tier.h"
#include "engine/position.h"

typedef struct {
    int64_t count;
    uint64_t seed;
    const char *book; // a file with a FEN or EPD on each line; NULL for the start position
    Tier tier;
} GenfensSettings;

// Calls `emit` with each opening as it is found. The same settings give the same openings.
Status generate_openings(const GenfensSettings *settings,
                         Status (*emit)(void *context, const Position *opening), void *context);
