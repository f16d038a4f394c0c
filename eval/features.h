// The network's inputs: one for each piece on each square, as one side sees the board.
//
// Each side sees its own pieces at the bottom, and the board mirrored so that its king is on the
// queenside. Four positions then look alike, and what is learned about one holds for all.
#pragma once

#include "engine/base/arithmetic.h"
#include "engine/square.h"

enum { FEATURE_COUNT = PIECE_COUNT * SQUARE_COUNT, BUCKET_COUNT = 8 };

typedef int Feature;

// XOR with a Placement to swap colours and mirror squares in one go.
typedef int View;

static inline View view_of(Color side, Square king) {
    return (side == BLACK ? SQUARE_COUNT | FLIP_RANKS : 0) |
           (file_of(king) >= FILE_E ? FLIP_FILES : 0);
}

static inline Feature feature_of(View view, Piece piece, Square square) {
    return (piece * SQUARE_COUNT + square) ^ view;
}

// The output weights change as the board empties: the same pattern is worth more or less then.
static inline int bucket_of(int piece_count) {
    return min_int((piece_count - 1) / 4, BUCKET_COUNT - 1);
}
