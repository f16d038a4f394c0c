// What each side attacks, and with what. Pins are ignored.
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

static ALWAYS_INLINE void map_officers(const Position *position, Color color, PieceType type,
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

static ALWAYS_INLINE void map_side(const Position *position, Color color, AttackMap *map) {
    const Bitboard pawns = pieces(position, color, PAWN);
    const Bitboard west = west_captures(color, pawns), east = east_captures(color, pawns);
    const Bitboard king = king_attacks(king_square(position, color));
    map->by_piece[make_piece(color, PAWN)] = west | east;
    map->by_piece[make_piece(color, KING)] = king;
    map->once[color] = west | east | king;
    map->twice[color] = (west & east) | ((west | east) & king);
    map_officers(position, color, KNIGHT, map);
    map_officers(position, color, BISHOP, map);
    map_officers(position, color, ROOK, map);
    map_officers(position, color, QUEEN, map);
}

// Reads only the bitboards of the position.
static inline void map_attacks(const Position *position, AttackMap *map) {
    map_side(position, WHITE, map);
    map_side(position, BLACK, map);
}
