// Four lanes.
#pragma once

#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Lanes __attribute__((vector_size(32)));

static inline Lanes lanes_load(const uint64_t *from) {
    return (Lanes)_mm256_loadu_si256((const void *)from);
}

static inline bool any(Lanes lanes) {
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
}

static inline Lanes where(Lanes condition, Lanes value) {
    return ~(Lanes)(condition == 0) & value;
}

static inline Lanes unless(Lanes condition, Lanes value) {
    return (Lanes)(condition == 0) & value;
}

static inline Lanes or_and(Lanes a, Lanes b, Lanes c) {
    return a | (b & c);
}

// AVX2 cannot count bits, so each half byte is looked up, and the tally is kept byte by byte.
static inline Lanes tally_add(Lanes tally, Lanes squares) {
    const __m256i bits_in =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const uint64_t low_halves = 0x0F0F0F0F0F0F0F0F;
    return tally + (Lanes)_mm256_shuffle_epi8(bits_in, (__m256i)(squares & low_halves)) +
           (Lanes)_mm256_shuffle_epi8(bits_in, (__m256i)(squares >> 4 & low_halves));
}

static inline Lanes tally_total(Lanes tally) {
    return (Lanes)_mm256_sad_epu8((__m256i)tally, _mm256_setzero_si256());
}

typedef struct {
    int count;
    __m256i order;
} Selection;

static inline Selection select_nonzero(Lanes lanes) {
    // For each set of lanes, the numbers of their 32-bit halves, one in each hexadecimal digit.
    static const int32_t ORDERS[16] = {0,      0x10,     0x32,     0x3210,    0x54,   0x5410,
                                       0x5432, 0x543210, 0x76,     0x7610,    0x7632, 0x763210,
                                       0x7654, 0x765410, 0x765432, 0x76543210};
    const int set = 15 ^ _mm256_movemask_pd((__m256d)(lanes == 0));
    return (Selection){__builtin_popcount((unsigned)set),
                       _mm256_srlv_epi32(_mm256_set1_epi32(ORDERS[set]),
                                         _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28))};
}

static inline void store_selected(uint64_t *to, Selection selection, Lanes lanes) {
    _mm256_storeu_si256((void *)to, _mm256_permutevar8x32_epi32((__m256i)lanes, selection.order));
}
