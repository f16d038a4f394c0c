// Fits the network of one ending by stochastic gradient descent, one example at a time. Compiled
// once for each CPU tier.
#pragma once

#include "bench/train/endings/examples.h"
#include "engine/os/tier.h"

// So many examples are kept out of the fit, to measure it.
enum { HELD_OUT = 20000 };

typedef struct {
    // Learns from `count` examples. Returns the share that it mistakes of the HELD_OUT after them.
    double (*fit)(const Example *examples, int count, int epochs, Random *random,
                  EndingNetwork *network);
} DescentKernel;

DECLARE_TIERED(const DescentKernel, descent_kernel);
