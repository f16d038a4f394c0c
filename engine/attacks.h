// The squares that a piece attacks.
//
// Sliders are looked up one line at a time: a multiplication gathers the line's six inner squares
// into an index ("kindergarten bitboards"). The tables are a fiftieth the size of magic bitboards,
// which leaves the cache to the network, and they need no PEXT, which is slow on some CPUs.
#pragma once

#include "engine/bitboard.h"

#include <stdalign.h>

// A RISING diagonal runs like a1-h8, and a FALLING one like a8-h1.
typedef enum { RISING, FALLING, ALONG_RANK, ALONG_FILE, AXIS_COUNT } Axis;

typedef struct {
    alignas(64) Bitboard blockers[AXIS_COUNT]; // the squares where a piece can shorten the line
    uint64_t gatherers[AXIS_COUNT];
    Bitboard whole[AXIS_COUNT];
    const Bitboard *reaches[AXIS_COUNT]; // by index: a row of files_reached or ranks_reached
} SliderLines;

typedef struct {
    SliderLines sliders[SQUARE_COUNT];
    // How far a slider gets depends only on its place in the line, so all lines share these. Each
    // entry holds the attacked squares of every line through that file, or that rank.
    Bitboard files_reached[FILE_COUNT][64], ranks_reached[RANK_COUNT][64];
    Bitboard diagonals[SQUARE_COUNT]; // on an empty board; apart, since they are wanted often
    Bitboard straights[SQUARE_COUNT];
    Bitboard knight[SQUARE_COUNT];
    Bitboard king[SQUARE_COUNT];
    Bitboard pawn[COLOR_COUNT][SQUARE_COUNT];
    Bitboard between[SQUARE_COUNT][SQUARE_COUNT]; // without the ends; empty if not aligned
    Bitboard line[SQUARE_COUNT][SQUARE_COUNT];    // from edge to edge; empty if not aligned
} AttackTables;

extern AttackTables attack_tables;

void attacks_init(void);

static inline Bitboard knight_attacks(Square square) {
    return attack_tables.knight[square];
}

static inline Bitboard king_attacks(Square square) {
    return attack_tables.king[square];
}

static inline Bitboard pawn_attacks(Color color, Square square) {
    return attack_tables.pawn[color][square];
}

static inline Bitboard squares_between(Square a, Square b) {
    return attack_tables.between[a][b];
}

static inline Bitboard line_through(Square a, Square b) {
    return attack_tables.line[a][b];
}

static inline Bitboard west_captures(Color color, Bitboard pawns) {
    return step(pawns & ~FILE_A_SQUARES, forward(color) + WEST);
}

static inline Bitboard east_captures(Color color, Bitboard pawns) {
    return step(pawns & ~FILE_H_SQUARES, forward(color) + EAST);
}

static inline Bitboard all_pawn_attacks(Color color, Bitboard pawns) {
    return west_captures(color, pawns) | east_captures(color, pawns);
}

static inline Bitboard all_king_attacks(Bitboard kings) {
    const Bitboard beside = (kings & ~FILE_H_SQUARES) << 1 | (kings & ~FILE_A_SQUARES) >> 1;
    return beside | (kings | beside) << 8 | (kings | beside) >> 8;
}

static inline uint64_t slider_index(const SliderLines *lines, Axis axis, Bitboard occupied) {
    return (occupied & lines->blockers[axis]) * lines->gatherers[axis] >> 58;
}

static inline Bitboard axis_attacks(Square square, Axis axis, Bitboard occupied) {
    const SliderLines *lines = &attack_tables.sliders[square];
    return lines->reaches[axis][slider_index(lines, axis, occupied)] & lines->whole[axis];
}

// The whole line, without the square itself.
static inline Bitboard axis_through(Square square, Axis axis) {
    return attack_tables.sliders[square].whole[axis];
}

static inline Bitboard diagonals_through(Square square) {
    return attack_tables.diagonals[square];
}

static inline Bitboard straights_through(Square square) {
    return attack_tables.straights[square];
}

static inline Bitboard bishop_attacks(Square square, Bitboard occupied) {
    return axis_attacks(square, RISING, occupied) | axis_attacks(square, FALLING, occupied);
}

static inline Bitboard rook_attacks(Square square, Bitboard occupied) {
    return axis_attacks(square, ALONG_RANK, occupied) | axis_attacks(square, ALONG_FILE, occupied);
}

// For any piece but a pawn.
static inline Bitboard piece_attacks(PieceType type, Square square, Bitboard occupied) {
    switch (type) {
    case KNIGHT:
        return knight_attacks(square);
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default:
        return king_attacks(square);
    }
}
