// The network's inputs: one for each piece on each square, as one side sees the board. The engine
// and the trainer both take them from here.
//
// Each side sees its own pieces at the bottom, and the board mirrored so that its king is on the
// queenside. Four positions then look alike, and what is learned about one holds for all. Where on
// the queenside the king stands chooses a bucket, which has inputs of its own.
#pragma once

#include "engine/base/arithmetic.h"
#include "engine/square.h"
#include "eval/inputs/shape.h"

enum {
    PLACEMENT_COUNT = PIECE_COUNT * SQUARE_COUNT,
    // The next power of two, so that a bucket has bits of its own in a Feature.
    KING_BUCKET_STRIDE = 1024,
};

typedef int Feature;

// XOR with a Placement to swap colours, mirror squares and choose the bucket in one go.
typedef int View;

// The view without a bucket.
static inline View mirror_of(Color side, Square king) {
    return side * SQUARE_COUNT | (side == BLACK ? FLIP_RANKS : 0) |
           (file_of(king) >= FILE_E ? FLIP_FILES : 0);
}

static inline View view_of(const Shape *shape, Color side, Square king) {
    const View mirror = mirror_of(side, king);
    const Square seen = king ^ mirror % SQUARE_COUNT;
    return shape->bucket_of_king[rank_of(seen) * 4 + file_of(seen)] * KING_BUCKET_STRIDE | mirror;
}

static inline Feature feature_of(View view, Piece piece, Square square) {
    return (piece * SQUARE_COUNT + square) ^ view;
}

// The output weights change as the board empties: the same pattern is worth more or less then.
static inline int output_bucket_of(const Shape *shape, int piece_count) {
    return min_int(piece_count - 1, 31) * shape->output_buckets / 32;
}
