// The weights of the learned correction, and their file format (see docs/formats.md).
//
// Each side's features are summed into `width` neurons. Each neuron is clipped to [0, 1] and
// squared, and a weighted sum of both sides' neurons is the correction.
#pragma once

#include "engine/base/status.h"
#include "eval/features.h"

#include <stddef.h>

enum {
    WIDTH_STEP = 64, // widths are multiples of this, so that vector loops have no remainder
    MAX_WIDTH = 1024,

    // The integers that stand for 1.0.
    INPUT_ONE = 255,
    OUTPUT_ONE = 128,

    // 64 pieces and a bias cannot overflow a 16-bit neuron, nor can a clipped neuron times its
    // weight.
    MAX_INPUT_WEIGHT = 504,
    MAX_OUTPUT_WEIGHT = 127,

    // The output is in log-odds of winning. At this rate, 100 centipawns predict the same score as
    // an edge of 100 Elo does.
    CENTIPAWNS_PER_UNIT = 174,

    // Rows of `inputs` after those of the features.
    BIAS_ROW = FEATURE_COUNT,
    ZERO_ROW, // stands in for the victim of a move that captures nothing
    ROW_COUNT,
};

typedef struct {
    int width;
    int16_t *inputs;                   // [ROW_COUNT][width]
    int16_t *outputs;                  // [BUCKET_COUNT][side to move, other side][width]
    int16_t output_bias[BUCKET_COUNT]; // in centipawns
} Network;

Status network_check_width(int64_t width);

// All weights zero.
Status network_create(int width, Network *network);

// Accepts a zeroed Network.
void network_destroy(Network *network);

// These leave `network` alone when they fail.
Status network_decode(const uint8_t *bytes, size_t size, Network *network);
Status network_load(const char *path, Network *network);
Status network_load_built_in(Network *network);

Status network_save(const Network *network, const char *path);

static inline int16_t *network_row(const Network *network, Feature row) {
    return network->inputs + (ptrdiff_t)row * network->width;
}

static inline int16_t *network_outputs(const Network *network, int bucket) {
    return network->outputs + (ptrdiff_t)bucket * 2 * network->width;
}
