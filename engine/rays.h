// Spreads all sliders of both sides at once, with no table to miss the cache and no loop over
// pieces to mispredict. It needs AVX2.
#pragma once

#include "engine/position.h"

#include <immintrin.h>

// The lanes are White's and Black's bishops or rooks, and then their queens.
static ALWAYS_INLINE __m256i slider_lanes(const Position *position, PieceType type) {
    const __m256i colors =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)position->by_color));
    return _mm256_and_si256(
        colors, _mm256_blend_epi32(_mm256_set1_epi64x((long long)position->by_type[type]),
                                   _mm256_set1_epi64x((long long)position->by_type[QUEEN]), 0xF0));
}

// The squares that the sliders of each lane attack.
typedef struct {
    __m256i once, twice;
} RayCount;

static ALWAYS_INLINE RayCount add_counts(RayCount a, RayCount b) {
    return (RayCount){
        _mm256_or_si256(a.once, b.once),
        _mm256_or_si256(_mm256_or_si256(a.twice, b.twice), _mm256_and_si256(a.once, b.once))};
}

// The squares that a step reaches without wrapping round an edge.
static ALWAYS_INLINE Bitboard landings_of(Direction direction) {
    const File from_a = (direction + FILE_COUNT * 2) % FILE_COUNT;
    const Bitboard files = from_a == FILE_A   ? ALL_SQUARES
                           : from_a == FILE_B ? ~FILE_A_SQUARES
                                              : ~FILE_H_SQUARES;
    return files &
           (direction > 0 ? ALL_SQUARES << (direction & 63) : ALL_SQUARES >> (-direction & 63));
}

#if defined(__AVX512F__)
// The lower four lanes go along diagonals, and the upper four along ranks and files.
static ALWAYS_INLINE __m512i by_half(uint64_t diagonal, uint64_t straight) {
    const long long lower = (long long)diagonal, upper = (long long)straight;
    return _mm512_setr_epi64(lower, lower, lower, lower, upper, upper, upper, upper);
}

// A Kogge-Stone fill, as for AVX2 below. It rotates, since that can go a different way in each
// lane.
static ALWAYS_INLINE __m512i slide(__m512i sliders, __m512i occupied, Direction diagonal,
                                   Direction straight) {
    const __m512i steps = by_half((uint64_t)diagonal, (uint64_t)straight),
                  allowed = by_half(landings_of(diagonal), landings_of(straight));
    __m512i open = _mm512_andnot_si512(occupied, allowed);
    FOR_EACH(round, 3) {
        const __m512i strides = by_half((uint64_t)diagonal << round, (uint64_t)straight << round);
        sliders =
            _mm512_or_si512(sliders, _mm512_and_si512(open, _mm512_rolv_epi64(sliders, strides)));
        open = _mm512_and_si512(open, _mm512_rolv_epi64(open, strides));
    }
    return _mm512_and_si512(_mm512_rolv_epi64(sliders, steps), allowed);
}

static ALWAYS_INLINE void count_slider_rays(const Position *position, RayCount *diagonal,
                                            RayCount *straight) {
    const __m512i occupied = _mm512_set1_epi64((long long)occupied_squares(position));
    const __m512i sliders = _mm512_inserti64x4(
        _mm512_castsi256_si512(slider_lanes(position, BISHOP)), slider_lanes(position, ROOK), 1);
    const __m512i rays[] = {slide(sliders, occupied, NORTH + EAST, NORTH),
                            slide(sliders, occupied, NORTH + WEST, EAST),
                            slide(sliders, occupied, SOUTH + WEST, SOUTH),
                            slide(sliders, occupied, SOUTH + EAST, WEST)};
    __m512i once = _mm512_setzero_si512(), twice = once;
    FOR_EACH(i, COUNT_OF(rays)) {
        twice = _mm512_or_si512(twice, _mm512_and_si512(once, rays[i]));
        once = _mm512_or_si512(once, rays[i]);
    }
    *diagonal = (RayCount){_mm512_castsi512_si256(once), _mm512_castsi512_si256(twice)};
    *straight = (RayCount){_mm512_extracti64x4_epi64(once, 1), _mm512_extracti64x4_epi64(twice, 1)};
}
#else
static ALWAYS_INLINE __m256i shift_lanes(__m256i squares, int steps) {
    return steps > 0 ? _mm256_slli_epi64(squares, steps) : _mm256_srli_epi64(squares, -steps);
}

// Each round doubles how far the sliders have spread over empty squares (a Kogge-Stone fill).
static ALWAYS_INLINE __m256i slide(__m256i sliders, __m256i occupied, Direction direction) {
    const __m256i allowed = _mm256_set1_epi64x((long long)landings_of(direction));
    __m256i open = _mm256_andnot_si256(occupied, allowed);
    FOR_EACH(round, 3) {
        const int stride = 1 << round;
        sliders = _mm256_or_si256(sliders,
                                  _mm256_and_si256(open, shift_lanes(sliders, stride * direction)));
        open = _mm256_and_si256(open, shift_lanes(open, stride * direction));
    }
    return _mm256_and_si256(shift_lanes(sliders, direction), allowed);
}

// Both ways along an axis. Rays in the same direction never overlap, so none is counted short.
static ALWAYS_INLINE RayCount count_rays(__m256i sliders, __m256i occupied, Direction direction) {
    const __m256i there = slide(sliders, occupied, direction),
                  back = slide(sliders, occupied, -direction);
    return (RayCount){_mm256_or_si256(there, back), _mm256_and_si256(there, back)};
}

static ALWAYS_INLINE void count_slider_rays(const Position *position, RayCount *diagonal,
                                            RayCount *straight) {
    const __m256i occupied = _mm256_set1_epi64x((long long)occupied_squares(position));
    const __m256i bishops = slider_lanes(position, BISHOP), rooks = slider_lanes(position, ROOK);
    *diagonal = add_counts(count_rays(bishops, occupied, NORTH + EAST),
                           count_rays(bishops, occupied, NORTH + WEST));
    *straight = add_counts(count_rays(rooks, occupied, EAST), count_rays(rooks, occupied, NORTH));
}
#endif
