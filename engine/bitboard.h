// A set of squares, one bit each.
#pragma once

#include "engine/square.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bitboard;

#define ALL_SQUARES UINT64_MAX
#define FILE_A_SQUARES UINT64_C(0x0101010101010101)
#define FILE_H_SQUARES UINT64_C(0x8080808080808080)
#define BACK_RANKS UINT64_C(0xFF000000000000FF)
#define DARK_SQUARES UINT64_C(0xAA55AA55AA55AA55)

static inline Bitboard square_bit(Square square) {
    return (Bitboard)1 << square;
}

static inline Bitboard file_squares(File file) {
    return FILE_A_SQUARES << file;
}

static inline Bitboard rank_squares(Rank rank) {
    return (Bitboard)0xFF << (8 * rank);
}

static inline bool contains(Bitboard squares, Square square) {
    return squares >> square & 1;
}

static inline bool has_several(Bitboard squares) {
    return (squares & (squares - 1)) != 0;
}

static inline int count_squares(Bitboard squares) {
#if defined(__POPCNT__) || defined(__aarch64__)
    return __builtin_popcountll(squares);
#else
    // Add neighbouring bits, then pairs, then nibbles; the product sums the bytes.
    squares -= squares >> 1 & 0x5555555555555555;
    squares = (squares & 0x3333333333333333) + (squares >> 2 & 0x3333333333333333);
    return (int)(((squares + (squares >> 4)) & 0x0F0F0F0F0F0F0F0F) * FILE_A_SQUARES >> 56);
#endif
}

// The set must not be empty.
static inline Square first_square(Bitboard squares) {
    return __builtin_ctzll(squares);
}

// The set must not be empty.
static inline Square last_square(Bitboard squares) {
    return 63 - __builtin_clzll(squares);
}

// Removes the first square and returns it.
static inline Square pop_square(Bitboard *squares) {
    const Square square = first_square(*squares);
    *squares &= *squares - 1;
    return square;
}

// Moves every square one step. A rotation needs no branch on the sign of the direction, but the
// caller must leave out squares that would step off the board.
static inline Bitboard step(Bitboard squares, Direction direction) {
    return squares << (direction & 63) | squares >> (-direction & 63);
}
