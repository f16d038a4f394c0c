// The network in floating point, as the trainer needs it. Its gradient and the optimiser's running
// averages have the same shape, and so the same type.
#pragma once

#include "engine/base/random.h"
#include "eval/network.h"

// One array: the input rows with the bias row last, the output weights, and the output biases.
typedef struct {
    int width;
    float *values;
} Model;

// All zero.
Status model_create(int width, Model *model);

// Accepts a zeroed Model.
void model_destroy(Model *model);

// Small random weights. The correction is then a few centipawns of noise, which breaks the ties of
// a material count at random.
void model_randomize(Model *model, Random *random);

// Takes over what the network knows. It may be narrower: the other neurons keep their inputs and
// start with no say in the output, so the model still computes the same.
void model_adopt(Model *model, const Network *network);

// Creates the network, by rounding.
Status model_quantize(const Model *model, Network *network);

// Writes the rounded network.
Status model_save(const Model *model, const char *path);

static inline float *model_row(const Model *model, int row) {
    return model->values + (ptrdiff_t)row * model->width;
}

enum {
    FIRST_OUTPUT_ROW = BIAS_ROW + 1,
    OUTPUT_BIAS_ROW = FIRST_OUTPUT_ROW + 2 * BUCKET_COUNT,
    MODEL_ROWS
};

// The side to move's, followed by the other side's.
static inline float *model_outputs(const Model *model, int bucket) {
    return model_row(model, FIRST_OUTPUT_ROW + 2 * bucket);
}

static inline size_t model_bytes(const Model *model) {
    return (size_t)MODEL_ROWS * (size_t)model->width * sizeof(float);
}

// The largest weight in that row that still fits when it is rounded.
static inline float weight_limit(int row) {
    if (row == OUTPUT_BIAS_ROW)
        return (float)INT16_MAX / CENTIPAWNS_PER_UNIT;
    return row < FIRST_OUTPUT_ROW ? (float)MAX_INPUT_WEIGHT / INPUT_ONE
                                  : (float)MAX_OUTPUT_WEIGHT / OUTPUT_ONE;
}
