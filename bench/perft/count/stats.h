// What kinds of move end the lines of a given length.
#pragma once

#include "bench/perft/count/census.h"
#include "bench/perft/count/stat.h"

typedef struct {
    Count of[STAT_COUNT];
} Stats;

// `depth` is beyond the census's ply. The census is first advanced near to it, if memory allows,
// so that each position there is examined once, however many lines reach it.
Status stats_count(Census *census, int depth, Stats *stats);
