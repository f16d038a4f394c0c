// Vectors of 32 lanes with AVX-512, of 16 with AVX2, and else of 8, which every x86-64 CPU has.
#pragma once

#include <immintrin.h>
#include <stdint.h>

#if defined(__AVX512BW__)
typedef __m512i Sums;
#define INTRINSIC(name) _mm512_##name
#elif defined(__AVX2__)
typedef __m256i Sums;
#define INTRINSIC(name) _mm256_##name
#else
typedef __m128i Sums;
#define INTRINSIC(name) _mm_##name
#endif

typedef uint16_t Vector __attribute__((vector_size(sizeof(Sums))));

static inline Vector vector_clip(Vector vector, int16_t top) {
    return (Vector)INTRINSIC(min_epi16)(INTRINSIC(max_epi16)((Sums)vector, (Sums){0}),
                                        INTRINSIC(set1_epi16)(top));
}

static inline Sums sums_add_products(Sums sums, Vector a, Vector b) {
    return INTRINSIC(add_epi32)(sums, INTRINSIC(madd_epi16)((Sums)a, (Sums)b));
}

static inline int32_t sums_total(Sums a, Sums b) {
    const Sums both = INTRINSIC(add_epi32)(a, b);
#if defined(__AVX512BW__)
    return _mm512_reduce_add_epi32(both);
#else
#if defined(__AVX2__)
    __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
#else
    __m128i sums = both;
#endif
    sums = _mm_add_epi32(sums, _mm_srli_si128(sums, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_srli_si128(sums, 4)));
#endif
}
