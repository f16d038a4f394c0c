// What networks may differ in, besides their weights.
#pragma once

#include "engine/base/status.h"

#include <stdint.h>

enum {
    WIDTH_STEP = 64, // widths are multiples of this, so that vector loops have no remainder
    MAX_WIDTH = 1024,
    MAX_KING_BUCKETS = 8,
    MAX_OUTPUT_BUCKETS = 8,
    QUEENSIDE_SQUARES = 32,
    POLICY_WIDTH = 64,
};

typedef struct {
    int width;          // neurons for each side
    int king_buckets;   // sets of input weights, of which a side's own king chooses one
    int output_buckets; // sets of output weights, of which the number of pieces chooses one
    uint8_t bucket_of_king[QUEENSIDE_SQUARES]; // a1 to d1, a2 to d2, and so on
    int relation_width; // how many of the neurons, from the first on, are also told the relations
    int policy_width;   // POLICY_WIDTH, or 0 if it has no policy
} Shape;

typedef struct {
    char text[64];
} ShapeText;

// With all the output buckets, and no relations or policy. Each doubling of `king_buckets` splits
// every bucket in two.
Shape shape_of(int width, int king_buckets);

// What a user asks of a shape. 0 leaves a thing as it is.
typedef struct {
    int64_t width, king_buckets, relation_width;
    bool adds_policy;
} ShapeWishes;

Shape shape_with(Shape shape, ShapeWishes wishes);

Status shape_check(const Shape *shape);
bool shapes_are_equal(const Shape *a, const Shape *b);

// Whether a network of shape `larger` can compute all that one of shape `smaller` can.
Status shape_check_growth(const Shape *smaller, const Shape *larger);

// Such as "width 512, 4 king buckets, relations 64, policy".
ShapeText shape_text(const Shape *shape);
