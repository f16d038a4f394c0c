// One step of AdamW, compiled once for each CPU tier: each weight moves by its gradient's running
// mean over its running size.
#pragma once

#include "bench/train/fit/gradient.h"

// What keeps a network from learning its games by heart. Each is a pull, in proportion to the rate.
typedef struct {
    double decay;     // of each weight towards zero
    double smoothing; // of a piece's weights on one square towards those on the squares beside it
} Restraint;

typedef enum {
    FULL_FIT,
    REHEARSAL, // see rehearsal.h
    TOUCH_UP,  // of a network that knows far more than these games can teach
} FitKind;

typedef struct {
    Model weights, mean, square;
    RoundedModel *rounded; // follows `weights`
    Model *gradients;      // one for each thread; the step adds them up and clears them
    int gradient_count;
    float gradient_scale; // turns their sum into a mean
    float rate;
    Restraint restraint;
    FitKind kind;
} AdamStep;

#define ADAM_MEAN_MEMORY 0.9F
#define ADAM_SQUARE_MEMORY 0.999F

// The weights of each piece are one part, and all the others the last. Threads may work on
// different parts at once.
enum { MODEL_PARTS = PIECE_COUNT + 1 };

typedef struct {
    void (*step_part)(const AdamStep *step, int part);
    // Only brings `rounded` up to date.
    void (*round_part)(const AdamStep *step, int part);
} AdamKernel;

DECLARE_TIERED(const AdamKernel, adam_kernel);
