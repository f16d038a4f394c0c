// The weights of the NNUE, and their file format (see docs/formats.md).
//
// Each side's features are summed into `width` neurons, and the relations into the first of those.
// Each neuron is clipped to [0, 1] and squared, and a weighted sum of both sides' neurons is the
// positional score. A network may also carry a policy.
#pragma once

#include "engine/base/file_header.h"
#include "eval/inputs/features.h"
#include "eval/inputs/relations.h"
#include "eval/policy/policy.h"
#include "eval/wdl.h"

#include <stddef.h>

enum {
    // The integers that stand for 1.0.
    INPUT_ONE = 255,
    OUTPUT_ONE = 128,
    OUTPUT_UNIT = INPUT_ONE * INPUT_ONE * OUTPUT_ONE,

    // 64 pieces and a bias cannot overflow a 16-bit neuron, nor can a clipped neuron times its
    // weight.
    MAX_INPUT_WEIGHT = 504,
    MAX_OUTPUT_WEIGHT = 127,
    // Boards with relations have at most half as many pieces, which leaves room for these.
    MAX_RELATION_WEIGHT =
        (INT16_MAX - (MOST_RELATED_PIECES + 1) * MAX_INPUT_WEIGHT) / MAX_RELATIONS,

    // The output is in log-odds of winning. At this rate, 100 centipawns predict the same score as
    // an edge of 100 Elo does.
    CENTIPAWNS_PER_UNIT = 174,

    // Rows of `inputs` in the gap after the first king bucket.
    BIAS_ROW = PLACEMENT_COUNT,
    ZERO_ROW, // stands in for the victim of a move that captures nothing
};

// Far more than anyone will play, and small enough to calculate with.
#define MOST_EXPERIENCE (INT64_C(1) << 50)

// Version 1 does not record its experience. This is what its networks typically had.
enum { VERSION_1_POSITIONS_PER_NEURON = 240000 };

typedef struct {
    Shape shape;
    int64_t experience; // how many positions of self-play it and its ancestors have learned from
    int16_t *inputs;    // [Feature][width]
    int16_t *relations; // [Relation][relation width]
    int16_t *outputs;   // [output bucket][side to move, other side][width]
    int16_t *policy;    // NULL if it has none
    int16_t output_bias[MAX_OUTPUT_BUCKETS]; // in centipawns
    WdlModel wdl;
} Network;

extern const FileFormat NETWORK_FORMAT;

// All weights zero.
Status network_create(Shape shape, Network *network);

// Accepts a zeroed Network.
void network_destroy(Network *network);

// These leave `network` alone when they fail.
Status network_decode(const uint8_t *bytes, size_t size, Network *network);
Status network_load(const char *path, Network *network);
Status network_load_built_in(Network *network);

// Gives a network that has no policy the built-in one's, since the search is tuned to have one. The
// evaluation stays as it is. Leaves `network` alone when it fails.
Status network_borrow_policy(Network *network);

Status network_save(const Network *network, const char *path);

// Tells networks apart by their weights, whatever their WDL models.
uint64_t network_fingerprint(const Network *network);

// The unused ones between the king buckets included.
static inline int input_row_count(const Shape *shape) {
    return (shape->king_buckets - 1) * KING_BUCKET_STRIDE + ZERO_ROW + 1;
}

static inline int16_t *network_row(const Network *network, Feature row) {
    return network->inputs + (ptrdiff_t)row * network->shape.width;
}

static inline int16_t *network_outputs(const Network *network, int bucket) {
    return network->outputs + (ptrdiff_t)bucket * 2 * network->shape.width;
}

static inline int16_t *network_relation_row(const Network *network, Relation relation) {
    return network->relations + (ptrdiff_t)relation * network->shape.relation_width;
}
