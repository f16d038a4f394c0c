// The loss of a helping of samples and its gradient, compiled once for each CPU tier.
//
// The work is bound by memory traffic, and three things keep that low. It uses the rounded weights,
// as the engine will, which are half the size. It takes the neurons a strip at a time through the
// whole helping, so that the strip's weights stay in the cache. And it adds up each feature's
// gradient in registers, from a list of the samples that have the feature.
#pragma once

#include "bench/train/fit/loss.h"
#include "bench/train/fit/model.h"
#include "bench/train/fit/sample.h"
#include "engine/os/tier.h"

#include <stdalign.h>

enum {
    STRIP_WIDTH = WIDTH_STEP,
    MAX_STRIPS = MAX_WIDTH / STRIP_WIDTH,
    MAX_INPUT_ROWS = MAX_KING_BUCKETS * KING_BUCKET_STRIDE + RELATION_COUNT,
    MAX_HELPING = 1024,
    MAX_ACTIVE_FEATURES = MAX_RECORDED_PIECES + 1 + MAX_RELATIONS, // the bias counts as one
    // This many slopes are added in 16 bits before they are widened.
    SLOPES_PER_GROUP = 8,
};

typedef struct {
    alignas(CACHE_LINE) int16_t lanes[STRIP_WIDTH];
} Strip;

// A model as the engine would have it, but laid out by strips. Only the parts in use are touched.
typedef struct {
    Strip inputs[MAX_STRIPS][MAX_INPUT_ROWS];
    alignas(CACHE_LINE) int16_t outputs[MAX_OUTPUT_BUCKETS * 2 * MAX_WIDTH];
    int16_t output_bias[MAX_OUTPUT_BUCKETS];
} RoundedModel;

typedef struct {
    const Sample *sample;
    int feature_count;
    int plain_count; // of those, the ones that are no relations, and come first
    int output_bucket;
    int64_t total; // of the output layer
    float guess;   // the expected share of the point
    float slope;   // of the loss by the output
    uint16_t features[MAX_ACTIVE_FEATURES][2];
} Case;

// Twice a case's index, plus one for the side that is not to move.
typedef uint16_t Viewer;
enum { NO_VIEWER = 2 * MAX_HELPING };

// One thread's scratch memory. Starts zeroed.
typedef struct {
    Strip neurons[MAX_STRIPS][NO_VIEWER];
    Strip slopes[NO_VIEWER + 1]; // of the loss by the current strip's neurons
    Case cases[MAX_HELPING];
    int count;
    // For each feature, those who see it, padded with NO_VIEWER to whole groups.
    int list_starts[MAX_INPUT_ROWS + 1], list_ends[MAX_INPUT_ROWS];
    Viewer lists[NO_VIEWER * MAX_ACTIVE_FEATURES + MAX_INPUT_ROWS * SLOPES_PER_GROUP];
} Workbench;

typedef struct {
    // Of at most MAX_HELPING samples. Returns the sum of their losses.
    double (*forward)(const Shape *shape, const RoundedModel *rounded, const Sample *samples,
                      int count, Emphasis emphasis, Workbench *bench);
    // Adds the gradient of that sum, as if nothing were rounded, to the features' own rows.
    void (*backward)(const Model *model, Workbench *bench, Model *gradient);
} GradientKernel;

DECLARE_TIERED(const GradientKernel, gradient_kernel);
