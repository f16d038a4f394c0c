// Squares run from a1 = 0 along each rank to h8 = 63.
#pragma once

#include "engine/base/arithmetic.h"
#include "engine/piece.h"

#include <stdlib.h>

typedef int File;
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H, FILE_COUNT };

typedef int Rank;
enum { RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8, RANK_COUNT };

typedef int Square;
enum { SQUARE_COUNT = 64, NO_SQUARE = SQUARE_COUNT };

// XOR a square with these to mirror it.
enum { FLIP_FILES = 7, FLIP_RANKS = 56 };

// What a step adds to a square.
typedef int Direction;
enum { NORTH = 8, SOUTH = -8, EAST = 1, WEST = -1 };

typedef struct {
    char text[3];
} SquareName;

static inline Square make_square(File file, Rank rank) {
    return 8 * rank + file;
}

static inline File file_of(Square square) {
    return square & 7;
}

static inline Rank rank_of(Square square) {
    return square >> 3;
}

// The rank as `color` counts it: RANK_1 is its own back rank.
static inline Rank relative_rank(Color color, Rank rank) {
    return rank ^ (7 * color);
}

static inline Direction forward(Color color) {
    return color == WHITE ? NORTH : SOUTH;
}

static inline int file_distance(Square a, Square b) {
    return abs(file_of(a) - file_of(b));
}

static inline int rank_distance(Square a, Square b) {
    return abs(rank_of(a) - rank_of(b));
}

// In king's moves.
static inline int distance(Square a, Square b) {
    return max_int(file_distance(a, b), rank_distance(a, b));
}

// In steps along ranks and files, which tells apart more squares than king's moves do.
static inline int walking_distance(Square a, Square b) {
    return file_distance(a, b) + rank_distance(a, b);
}

// From 0 in the centre to 6 in a corner.
static inline int centre_distance(Square square) {
    return (abs(2 * file_of(square) - 7) + abs(2 * rank_of(square) - 7)) / 2 - 1;
}

static inline SquareName square_name(Square square) {
    return (SquareName){{(char)('a' + file_of(square)), (char)('1' + rank_of(square)), '\0'}};
}

// NO_SQUARE unless the two characters name a square.
static inline Square square_from_name(char file, char rank) {
    if (file < 'a' || file > 'h' || rank < '1' || rank > '8')
        return NO_SQUARE;
    return make_square(file - 'a', rank - '1');
}
