// The squares that each kind of piece attacks. Unlike threatened_squares, no ray passes a king.
#pragma once

#include "engine/position.h"

typedef struct {
    Bitboard by_piece[PIECE_COUNT];
    Bitboard once[COLOR_COUNT];  // or more often
    Bitboard twice[COLOR_COUNT]; // likewise
} AttackMap;

static inline Bitboard attacked_by(const AttackMap *map, Color color, PieceType type) {
    return map->by_piece[make_piece(color, type)];
}

static ALWAYS_INLINE void map_piece_attacks(const Position *position, Color color, PieceType type,
                                            AttackMap *map) {
    Bitboard all = 0, once = map->once[color], twice = map->twice[color];
    for (Bitboard rest = pieces(position, color, type); rest;) {
        const Square square = pop_square(&rest);
        const Bitboard attacks = piece_attacks(type, square, occupied_squares(position));
        all |= attacks;
        twice |= once & attacks;
        once |= attacks;
    }
    map->by_piece[make_piece(color, type)] = all;
    map->once[color] = once;
    map->twice[color] = twice;
}

// Starts the map of that colour.
static ALWAYS_INLINE void map_short_steps(const Position *position, Color color, AttackMap *map) {
    const Bitboard pawns = pieces(position, color, PAWN);
    const Bitboard west = west_captures(color, pawns), east = east_captures(color, pawns);
    const Bitboard king = king_attacks(king_square(position, color));
    map->by_piece[make_piece(color, PAWN)] = west | east;
    map->by_piece[make_piece(color, KING)] = king;
    map->once[color] = west | east | king;
    map->twice[color] = (west & east) | ((west | east) & king);
    map_piece_attacks(position, color, KNIGHT, map);
}

#if defined(__AVX2__)
#include "engine/rays.h"

static ALWAYS_INLINE void map_sliders(const Position *position, AttackMap *map) {
    RayCount diagonal, straight;
    count_slider_rays(position, &diagonal, &straight);
    const RayCount both = add_counts(diagonal, straight);
    FOR_EACH(color, COLOR_COUNT) {
        const Bitboard by_queens = both.once[COLOR_COUNT + color],
                       by_sliders = both.once[color] | by_queens;
        map->by_piece[make_piece(color, BISHOP)] = diagonal.once[color];
        map->by_piece[make_piece(color, ROOK)] = straight.once[color];
        map->by_piece[make_piece(color, QUEEN)] = by_queens;
        map->twice[color] |= both.twice[color] | both.twice[COLOR_COUNT + color] |
                             (both.once[color] & by_queens) | (map->once[color] & by_sliders);
        map->once[color] |= by_sliders;
    }
}
#else
static ALWAYS_INLINE void map_sliders(const Position *position, AttackMap *map) {
    FOR_EACH(color, COLOR_COUNT) {
        map_piece_attacks(position, color, BISHOP, map);
        map_piece_attacks(position, color, ROOK, map);
        map_piece_attacks(position, color, QUEEN, map);
    }
}
#endif

// Reads only the bitboards of the position.
static inline void map_attacks(const Position *position, AttackMap *map) {
    map_short_steps(position, WHITE, map);
    map_short_steps(position, BLACK, map);
    map_sliders(position, map);
}
