// The search benchmark. Its node count is the same on every machine and tier, and changes with
// nearly any change to the search or the network, so it also serves as a signature.
#pragma once

#include "engine/os/tier.h"
#include "search/limits.h"

enum { BENCHMARK_DEPTH = 14 };

typedef struct {
    int positions;
    uint64_t nodes;
    Microseconds elapsed;
} BenchmarkResult;

typedef struct {
    const char *network; // as for network_open; NULL is the built-in one
    Tier tier;
    const Control *control; // may be NULL
} Benchmark;

// On one thread, whatever the options say. Fails if the control stops it.
Status run_benchmark(const Benchmark *benchmark, Depth depth, BenchmarkResult *result);
