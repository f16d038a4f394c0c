// Improves a model batch by batch, on all threads.
#pragma once

#include "bench/train/fit/adam.h"
#include "engine/os/thread_pool.h"

typedef struct {
    AdamStep adam; // adam.weights is the model
    Emphasis emphasis;
    Tier tier;
    ThreadPool *pool;
    Workbench *benches; // one for each thread
    int64_t steps;
    int epochs_done;
} Optimizer;

// The model starts as zeros, and the loss as the squared error. Destroy the optimizer even if this
// fails.
Status optimizer_create(Shape shape, int threads, Optimizer *optimizer);
void optimizer_destroy(Optimizer *optimizer);

// Call it after setting the weights from outside.
void optimizer_refresh(Optimizer *optimizer);

// The sum of the losses.
double optimizer_loss(Optimizer *optimizer, const Sample *samples, size_t count);

// Takes one step. Returns the batch's summed loss before it.
double optimizer_learn(Optimizer *optimizer, const Sample *samples, size_t count, double rate,
                       Restraint restraint);
