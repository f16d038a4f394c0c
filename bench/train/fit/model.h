// The network in floating point, as the trainer needs it. Its gradient and the optimiser's running
// averages have the same shape, and so the same type.
//
// With several king buckets, a feature's weights are the sum of a row that all buckets share and a
// row of its own. What one bucket sees thus teaches them all.
#pragma once

#include "engine/base/random.h"
#include "eval/nnue/network.h"

// The shared rows come first, and the neurons' biases at BIAS_ROW.
enum {
    FIRST_OUTPUT_ROW = BIAS_ROW + 1,
    OUTPUT_BIAS_ROW = FIRST_OUTPUT_ROW + 2 * MAX_OUTPUT_BUCKETS,
    FIRST_OWN_ROW,
};

// One array of rows, each as long as the network is wide.
typedef struct {
    Shape shape;
    float *values;
} Model;

// All zero.
Status model_create(Shape shape, Model *model);

// Accepts a zeroed Model.
void model_destroy(Model *model);

// Small random weights. The output is then a few centipawns of noise, which breaks the ties of
// a material count at random.
void model_randomize(Model *model, Random *random);

// Takes over what the network knows, so that the model computes the same. The network's shape may
// be one that grows into the model's: new neurons keep their inputs, and start with no say.
void model_adopt(Model *model, const Network *network);

// Creates the network, by rounding.
Status model_quantize(const Model *model, Network *network);

// Writes the rounded network.
Status model_save(const Model *model, int64_t experience, const char *path);

static inline float *model_row(const Model *model, int row) {
    return model->values + (ptrdiff_t)row * model->shape.width;
}

static inline bool has_own_rows(const Model *model) {
    return model->shape.king_buckets > 1;
}

// The relations' rows come last, and are used only as far as the relations reach.
static inline int first_relation_row(const Model *model) {
    return FIRST_OWN_ROW + has_own_rows(model) * model->shape.king_buckets * PLACEMENT_COUNT;
}

static inline int model_row_count(const Model *model) {
    return first_relation_row(model) + (model->shape.relation_width > 0) * RELATION_COUNT;
}

// The trainer numbers the relations on from the other features.
static inline Feature relation_feature(const Shape *shape, Relation relation) {
    return input_row_count(shape) + relation;
}

// The row that only this feature uses, which with one bucket is the shared one. BIAS_ROW counts as
// a feature.
static inline int own_row_of(const Model *model, Feature feature) {
    if (feature >= relation_feature(&model->shape, 0))
        return first_relation_row(model) + feature - relation_feature(&model->shape, 0);
    if (!has_own_rows(model) || feature == BIAS_ROW)
        return feature;
    return FIRST_OWN_ROW + feature / KING_BUCKET_STRIDE * PLACEMENT_COUNT +
           feature % KING_BUCKET_STRIDE;
}

// The side to move's, followed by the other side's.
static inline float *model_outputs(const Model *model, int bucket) {
    return model_row(model, FIRST_OUTPUT_ROW + 2 * bucket);
}

static inline size_t model_bytes(const Model *model) {
    return (size_t)model_row_count(model) * (size_t)model->shape.width * sizeof(float);
}

static inline float random_weight(Random *random, float size) {
    return size * (float)(random_below(random, 2001) - 1000) / 1000;
}

static inline float clip(float value, float low, float high) {
    value = value > low ? value : low;
    return value < high ? value : high;
}

// To the nearest integer within the limit, in a way that compilers turn into vector instructions.
static inline int16_t round_within(float value, int limit) {
    const float most = (float)limit;
    return (int16_t)((int)(clip(value, -most, most) + most + 0.5F) - limit);
}

// Rounds `count` of the feature's weights, from the neuron `first` on.
static inline void round_inputs(const Model *model, Feature feature, int first, int count,
                                int16_t *restrict rounded) {
    const int row = own_row_of(model, feature), shared_row = feature % KING_BUCKET_STRIDE;
    const float *own = model_row(model, row) + first,
                *shared = model_row(model, shared_row) + first;
    const float sharing = row != shared_row;
    for (int i = 0; i < count; i++)
        rounded[i] =
            round_within((own[i] + sharing * shared[i]) * (float)INPUT_ONE, MAX_INPUT_WEIGHT);
}

static inline void round_relation(const Model *model, Relation relation, int first, int count,
                                  int16_t *restrict rounded) {
    const float *weights = model_row(model, first_relation_row(model) + relation) + first;
    for (int i = 0; i < count; i++)
        rounded[i] = round_within(weights[i] * (float)INPUT_ONE, MAX_RELATION_WEIGHT);
}

// Rounds the output weights and biases of all buckets.
void round_outputs(const Model *model, int16_t *weights, int16_t *biases);
