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

// Starts the map of that colour.
static ALWAYS_INLINE void map_short_steps(const Position *position, Color color, AttackMap *map) {
    const Bitboard pawns = pieces(position, color, PAWN);
    const Bitboard west = west_captures(color, pawns), east = east_captures(color, pawns);
    const Bitboard king = king_attacks(king_square(position, color));
    map->by_piece[make_piece(color, PAWN)] = west | east;
    map->by_piece[make_piece(color, KING)] = king;
    map->once[color] = west | east | king;
    map->twice[color] = (west & east) | ((west | east) & king);
    map_officers(position, color, KNIGHT, map);
}

#if defined(__AVX2__)
#include <immintrin.h>

// Four sets of sliders spread at once, with no table to miss the cache and no loop over pieces to
// mispredict. The lanes are White's and Black's bishops or rooks, and then their queens.
typedef struct {
    __m256i once, twice;
} RayCount;

static ALWAYS_INLINE __m256i shift_lanes(__m256i squares, int steps) {
    return steps > 0 ? _mm256_slli_epi64(squares, steps) : _mm256_srli_epi64(squares, -steps);
}

// Each round doubles how far the sliders have spread over empty squares (a Kogge-Stone fill).
// `landings` are the squares that a step reaches without wrapping round an edge.
static ALWAYS_INLINE __m256i slide(__m256i sliders, __m256i occupied, Direction direction,
                                   Bitboard landings) {
    const __m256i allowed = _mm256_set1_epi64x((long long)landings);
    __m256i open = _mm256_andnot_si256(occupied, allowed);
    FOR_EACH(round, 3) {
        const int stride = 1 << round;
        sliders = _mm256_or_si256(sliders,
                                  _mm256_and_si256(open, shift_lanes(sliders, stride * direction)));
        open = _mm256_and_si256(open, shift_lanes(open, stride * direction));
    }
    return _mm256_and_si256(shift_lanes(sliders, direction), allowed);
}

static ALWAYS_INLINE RayCount add_counts(RayCount a, RayCount b) {
    return (RayCount){
        _mm256_or_si256(a.once, b.once),
        _mm256_or_si256(_mm256_or_si256(a.twice, b.twice), _mm256_and_si256(a.once, b.once))};
}

// Both ways along an axis. Rays in the same direction never overlap, so none is counted short.
static ALWAYS_INLINE RayCount count_rays(__m256i sliders, __m256i occupied, Direction direction,
                                         Bitboard landings, Bitboard back_landings) {
    const __m256i there = slide(sliders, occupied, direction, landings),
                  back = slide(sliders, occupied, -direction, back_landings);
    return (RayCount){_mm256_or_si256(there, back), _mm256_and_si256(there, back)};
}

static ALWAYS_INLINE __m256i slider_lanes(const Position *position, PieceType type) {
    const __m256i colors =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)position->by_color));
    return _mm256_and_si256(
        colors, _mm256_blend_epi32(_mm256_set1_epi64x((long long)position->by_type[type]),
                                   _mm256_set1_epi64x((long long)position->by_type[QUEEN]), 0xF0));
}

static ALWAYS_INLINE void map_sliders(const Position *position, AttackMap *map) {
    const Bitboard not_a = ~FILE_A_SQUARES, not_h = ~FILE_H_SQUARES;
    const __m256i occupied = _mm256_set1_epi64x((long long)occupied_squares(position));
    const __m256i bishops = slider_lanes(position, BISHOP), rooks = slider_lanes(position, ROOK);
    const RayCount diagonal = add_counts(count_rays(bishops, occupied, NORTH + EAST, not_a, not_h),
                                         count_rays(bishops, occupied, NORTH + WEST, not_h, not_a));
    const RayCount straight =
        add_counts(count_rays(rooks, occupied, EAST, not_a, not_h),
                   count_rays(rooks, occupied, NORTH, ALL_SQUARES, ALL_SQUARES));
    const RayCount both = add_counts(diagonal, straight);
    Bitboard once[4] = {0}, twice[4] = {0}, by_bishops[4] = {0}, by_rooks[4] = {0};
    _mm256_storeu_si256((void *)once, both.once);
    _mm256_storeu_si256((void *)twice, both.twice);
    _mm256_storeu_si256((void *)by_bishops, diagonal.once);
    _mm256_storeu_si256((void *)by_rooks, straight.once);
    FOR_EACH(color, COLOR_COUNT) {
        const Bitboard by_queens = once[COLOR_COUNT + color], by_sliders = once[color] | by_queens;
        map->by_piece[make_piece(color, BISHOP)] = by_bishops[color];
        map->by_piece[make_piece(color, ROOK)] = by_rooks[color];
        map->by_piece[make_piece(color, QUEEN)] = by_queens;
        map->twice[color] |= twice[color] | twice[COLOR_COUNT + color] | (once[color] & by_queens) |
                             (map->once[color] & by_sliders);
        map->once[color] |= by_sliders;
    }
}
#else
static ALWAYS_INLINE void map_sliders(const Position *position, AttackMap *map) {
    FOR_EACH(color, COLOR_COUNT) {
        map_officers(position, color, BISHOP, map);
        map_officers(position, color, ROOK, map);
        map_officers(position, color, QUEEN, map);
    }
}
#endif

// Reads only the bitboards of the position.
static inline void map_attacks(const Position *position, AttackMap *map) {
    map_short_steps(position, WHITE, map);
    map_short_steps(position, BLACK, map);
    map_sliders(position, map);
}
