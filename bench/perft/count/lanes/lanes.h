// Lanes holds one bitboard from each of several positions, and C's operators work on all at once.
//
// Table look-ups do not vectorise, so every attack here is made of shifts alone, for all the pieces
// of a set together. Directions must be constants.
#pragma once

#if defined(__AVX512VPOPCNTDQ__)
#include "bench/perft/count/lanes/avx512.h"
#elif defined(__AVX2__)
#include "bench/perft/count/lanes/avx2.h"
#else
#include "bench/perft/count/lanes/plain.h"
#endif

#include "engine/base/compiler.h"
#include "engine/bitboard.h"

#include <limits.h>

enum { LANE_COUNT = sizeof(Lanes) * CHAR_BIT / SQUARE_COUNT };

static ALWAYS_INLINE Lanes everywhere(Bitboard squares) {
    return (Lanes){0} + squares;
}

static ALWAYS_INLINE Lanes lowest(Lanes squares) {
    return squares & (0 - squares);
}

static ALWAYS_INLINE Lanes count_each(Lanes squares) {
    return tally_total(tally_add(everywhere(0), squares));
}

// Squares may wrap round to the other edge.
static ALWAYS_INLINE Lanes shift(Lanes squares, Direction direction) {
    return direction > 0 ? squares << direction : squares >> -direction;
}

// Where a step or a knight's jump can land without having wrapped.
static ALWAYS_INLINE Bitboard landings(Direction direction) {
    const int files = (direction + 68) % 8 - 4;
    const Bitboard west_edge = FILE_A_SQUARES | (files == 2 ? file_squares(FILE_B) : 0);
    const Bitboard east_edge = FILE_H_SQUARES | (files == -2 ? file_squares(FILE_G) : 0);
    return files == 0 ? ALL_SQUARES : files > 0 ? ~west_edge : ~east_edge;
}

static ALWAYS_INLINE Lanes hop(Lanes squares, Direction direction) {
    return shift(squares, direction) & landings(direction);
}

// The squares that the sliders attack in one direction, each ray up to and including its blocker.
// No square is reached by two of them, since the one in front blocks the one behind: so the size of
// this set is a number of moves.
static ALWAYS_INLINE Lanes slide(Lanes sliders, Direction direction, Lanes empty) {
    Lanes open = empty & landings(direction);
    // Eastwards, the carry of an addition runs along the ray.
    if (direction == EAST) {
        open &= ~sliders;
        return ((open + hop(sliders, EAST)) ^ open) & landings(EAST);
    }
    FOR_EACH(round, 3) {
        sliders = or_and(sliders, open, shift(sliders, direction * (1 << round)));
        open &= shift(open, direction * (1 << round));
    }
    return hop(sliders, direction);
}

static ALWAYS_INLINE Lanes knight_reach(Lanes knights) {
    const Lanes one_file = hop(knights, EAST) | hop(knights, WEST),
                two_files = hop(knights, 2 * EAST) | hop(knights, 2 * WEST);
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

// The squares themselves are included.
static ALWAYS_INLINE Lanes king_reach(Lanes kings) {
    const Lanes row = kings | hop(kings, EAST) | hop(kings, WEST);
    return row | row << 8 | row >> 8;
}

static ALWAYS_INLINE Lanes pawn_reach(Lanes pawns, Direction up) {
    return hop(pawns, up + WEST) | hop(pawns, up + EAST);
}

// Two squares of one rank, and all between them.
static ALWAYS_INLINE Lanes span(Lanes a, Lanes b) {
    return ((a - 1) ^ (b - 1)) | a | b;
}
