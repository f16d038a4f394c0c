// Spreads all sliders of both sides at once, with no table to miss the cache and no loop over
// pieces to mispredict. It needs AVX2.
#pragma once

#include "engine/position.h"

#include <immintrin.h>

// The lanes are White's and Black's bishops or rooks, and then their queens.
static ALWAYS_INLINE __m256i slider_lanes(const Position *position, PieceType type) {
    const __m256i colors =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)position->by_color));
    return colors & _mm256_blend_epi32(_mm256_set1_epi64x((long long)position->by_type[type]),
                                       _mm256_set1_epi64x((long long)position->by_type[QUEEN]),
                                       0xF0);
}

// The squares that the sliders of each lane attack.
typedef struct {
    __m256i once, twice;
} RayCount;

static ALWAYS_INLINE RayCount add_counts(RayCount a, RayCount b) {
    return (RayCount){a.once | b.once, a.twice | b.twice | (a.once & b.once)};
}

// The squares that a step or a knight's jump reaches without wrapping round an edge.
static ALWAYS_INLINE Bitboard landings_of(Direction direction) {
    const int eastward = ((direction + 4) & 7) - 4;
    const uint8_t files = (uint8_t)(eastward > 0 ? 0xFF << eastward : 0xFF >> -eastward);
    return files * FILE_A_SQUARES &
           (direction > 0 ? ALL_SQUARES << (direction & 63) : ALL_SQUARES >> (-direction & 63));
}

#if defined(__AVX512F__)
// A rotation can go a different way in each lane.
typedef __m512i RayLanes, RaySteps;
#define AND_NOT _mm512_andnot_si512

static ALWAYS_INLINE RayLanes shift_lanes(RayLanes squares, RaySteps steps) {
    return _mm512_rolv_epi64(squares, steps);
}

static ALWAYS_INLINE RayLanes landing_lanes(RaySteps steps) {
    RayLanes landings = {0};
    FOR_EACH(lane, 8)
        landings[lane] = (long long)landings_of((Direction)steps[lane]);
    return landings;
}
#else
typedef __m256i RayLanes;
typedef Direction RaySteps;
#define AND_NOT _mm256_andnot_si256 // with operators, gcc masks a scalar and broadcasts each result

static ALWAYS_INLINE RayLanes shift_lanes(RayLanes squares, RaySteps steps) {
    return steps > 0 ? _mm256_slli_epi64(squares, steps) : _mm256_srli_epi64(squares, -steps);
}

static ALWAYS_INLINE RayLanes landing_lanes(RaySteps steps) {
    return _mm256_set1_epi64x((long long)landings_of(steps));
}
#endif

// Each round doubles how far the sliders have spread over empty squares (a Kogge-Stone fill).
static ALWAYS_INLINE RayLanes cast_rays(RayLanes sliders, RayLanes occupied, RaySteps steps) {
    RayLanes open = AND_NOT(occupied, landing_lanes(steps));
    FOR_EACH(round, 3) {
        const RaySteps strides = steps * (1 << round);
        sliders |= open & shift_lanes(sliders, strides);
        open &= shift_lanes(open, strides);
    }
    return shift_lanes(sliders, steps) & landing_lanes(steps);
}

#if defined(__AVX512F__)
// The lower four lanes go along diagonals, and the upper four along ranks and files.
static ALWAYS_INLINE RaySteps by_half(Direction lower, Direction upper) {
    return (RaySteps){lower, lower, lower, lower, upper, upper, upper, upper};
}

static ALWAYS_INLINE void count_slider_rays(const Position *position, RayCount *diagonal,
                                            RayCount *straight) {
    const RayLanes occupied = _mm512_set1_epi64((long long)occupied_squares(position));
    const RayLanes sliders = _mm512_inserti64x4(
        _mm512_castsi256_si512(slider_lanes(position, BISHOP)), slider_lanes(position, ROOK), 1);
    const RaySteps steps[] = {by_half(NORTH + EAST, NORTH), by_half(NORTH + WEST, EAST),
                              by_half(SOUTH + WEST, SOUTH), by_half(SOUTH + EAST, WEST)};
    RayLanes once = {0}, twice = {0};
    FOR_EACH(i, COUNT_OF(steps)) {
        const RayLanes rays = cast_rays(sliders, occupied, steps[i]);
        twice |= once & rays;
        once |= rays;
    }
    *diagonal = (RayCount){_mm512_castsi512_si256(once), _mm512_castsi512_si256(twice)};
    *straight = (RayCount){_mm512_extracti64x4_epi64(once, 1), _mm512_extracti64x4_epi64(twice, 1)};
}
#else
// Both ways along an axis. Rays in the same direction never overlap, so none is counted short.
static ALWAYS_INLINE RayCount count_rays(RayLanes sliders, RayLanes occupied, Direction direction) {
    const RayLanes there = cast_rays(sliders, occupied, direction),
                   back = cast_rays(sliders, occupied, -direction);
    return (RayCount){there | back, there & back};
}

static ALWAYS_INLINE void count_slider_rays(const Position *position, RayCount *diagonal,
                                            RayCount *straight) {
    const RayLanes occupied = _mm256_set1_epi64x((long long)occupied_squares(position));
    const RayLanes bishops = slider_lanes(position, BISHOP), rooks = slider_lanes(position, ROOK);
    *diagonal = add_counts(count_rays(bishops, occupied, NORTH + EAST),
                           count_rays(bishops, occupied, NORTH + WEST));
    *straight = add_counts(count_rays(rooks, occupied, EAST), count_rays(rooks, occupied, NORTH));
}
#endif
