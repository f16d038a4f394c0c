// The trainer's arithmetic, compiled once for each CPU tier.
#pragma once

#include "bench/train/model.h"
#include "bench/train/sample.h"
#include "engine/os/tier.h"

// What keeps a network from learning its games by heart. Each is a pull, in proportion to the rate.
typedef struct {
    double decay;     // of each weight towards zero
    double smoothing; // of a piece's weights on one square towards those on the squares beside it
} Restraint;

// One step of AdamW: each weight moves by its gradient's running mean over its running size.
typedef struct {
    Model weights, mean, square;
    Model *gradients; // one for each thread; the step adds them up and clears them
    int gradient_count;
    float gradient_scale; // turns their sum into a mean
    float rate;
    Restraint restraint;
} AdamStep;

#define ADAM_MEAN_MEMORY 0.9F
#define ADAM_SQUARE_MEMORY 0.999F

typedef struct {
    // What the model adds to the material count, in centipawns.
    float (*correction)(const Model *model, const Sample *sample);
    // Returns the sum of the squared errors, and adds its gradient to `gradient` unless that is
    // NULL.
    double (*measure)(const Model *model, const Sample *samples, size_t count, Model *gradient);
    // It reads the rows of the same piece, so those must all be stepped by one thread.
    void (*step_row)(const AdamStep *step, int row);
} TrainingKernel;

DECLARE_TIERED(const TrainingKernel, training_kernel);
