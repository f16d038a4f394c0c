// With AVX-512, one vector holds a byte for each square, and a bitboard picks some of them out in
// one instruction. That lists something about each square of a set with no loop to mispredict.
#pragma once

#include "engine/base/compiler.h"
#include "engine/bitboard.h"

// Such a list is written as a whole vector, so it needs this much room whatever its length.
enum { PICKED_LANES = 32 };

#if defined(__AVX512VBMI2__)
#include <immintrin.h>

static ALWAYS_INLINE __m512i square_numbers(void) {
    return _mm512_setr_epi64(0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110,
                             0x1F1E1D1C1B1A1918, 0x2726252423222120, 0x2F2E2D2C2B2A2928,
                             0x3736353433323130, 0x3F3E3D3C3B3A3938);
}

// The bytes of the first PICKED_LANES of the squares, in their order, as 16-bit lanes.
static ALWAYS_INLINE __m512i pick_bytes(Bitboard squares, __m512i bytes) {
    return _mm512_cvtepu8_epi16(_mm512_castsi512_si256(_mm512_maskz_compress_epi8(squares, bytes)));
}
#endif
