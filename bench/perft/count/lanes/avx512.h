// Eight lanes.
#pragma once

#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Lanes __attribute__((vector_size(64)));

static inline __mmask8 nonzero(Lanes lanes) {
    return _mm512_test_epi64_mask((__m512i)lanes, (__m512i)lanes);
}

static inline Lanes lanes_load(const uint64_t *from) {
    return (Lanes)_mm512_loadu_si512(from);
}

static inline bool any(Lanes lanes) {
    return nonzero(lanes) != 0;
}

static inline Lanes where(Lanes condition, Lanes value) {
    return (Lanes)_mm512_maskz_mov_epi64(nonzero(condition), (__m512i)value);
}

static inline Lanes unless(Lanes condition, Lanes value) {
    return (Lanes)_mm512_maskz_mov_epi64(
        _mm512_testn_epi64_mask((__m512i)condition, (__m512i)condition), (__m512i)value);
}

static inline Lanes or_and(Lanes a, Lanes b, Lanes c) {
    return (Lanes)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0xF8);
}

static inline Lanes tally_add(Lanes tally, Lanes squares) {
    return tally + (Lanes)_mm512_popcnt_epi64((__m512i)squares);
}

static inline Lanes tally_total(Lanes tally) {
    return tally;
}

typedef struct {
    int count;
    __mmask8 mask;
} Selection;

static inline Selection select_nonzero(Lanes lanes) {
    return (Selection){__builtin_popcount(nonzero(lanes)), nonzero(lanes)};
}

// Compressing straight to memory is very slow on Zen 4.
static inline void store_selected(uint64_t *to, Selection selection, Lanes lanes) {
    _mm512_storeu_si512(to, _mm512_maskz_compress_epi64(selection.mask, (__m512i)lanes));
}
