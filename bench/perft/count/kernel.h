// Counts the last few plies, several positions at a time.
#pragma once

#include "bench/perft/count/batch.h"
#include "bench/perft/count/stat.h"
#include "engine/os/tier.h"

enum { MAX_KERNEL_DEPTH = 4 };

// One thread's room to work in. It starts zeroed.
typedef struct {
    Batch by_depth[MAX_KERNEL_DEPTH]; // positions with 1, 2, ... plies to go
    Batch checks;                     // positions after a last move that may have given check
} Workspace;

// `depth` is from 1 to MAX_KERNEL_DEPTH. With `plain`, every move but those of the last ply is
// played.
typedef uint64_t PerftKernel(Workspace *workspace, const Position *position, int depth, bool plain);

// The same for the statistics of the last ply, which it adds to `counts`.
typedef void StatsKernel(Workspace *workspace, const Position *position, int depth,
                         uint64_t counts[STAT_COUNT]);

DECLARE_TIERED(PerftKernel, perft_kernel);
DECLARE_TIERED(StatsKernel, stats_kernel);
