// All the squares that the opponent attacks.
#pragma once

#include "engine/position.h"

#if defined(__AVX512F__)
#include <immintrin.h>

// One vector lane for each direction. Each round doubles how far the sliders have spread over empty
// squares (a Kogge-Stone fill), so there is no loop over pieces to mispredict.
static inline Bitboard all_piece_attacks(Bitboard knights, Bitboard diagonal, Bitboard straight,
                                         Bitboard occupied) {
    const long long not_a = (long long)~FILE_A_SQUARES, not_h = (long long)~FILE_H_SQUARES;
    const long long not_ab = not_a & ~(long long)file_squares(FILE_B),
                    not_gh = not_h & ~(long long)file_squares(FILE_G);
    const long long not_1 = ~0xFFLL, not_8 = 0x00FFFFFFFFFFFFFF, not_12 = ~0xFFFFLL,
                    not_78 = not_8 >> 8;

    // Each rotation, and the squares where it can land without having wrapped round an edge.
    const __m512i steps = _mm512_setr_epi64(8, -8, 1, -1, 9, 7, -7, -9);
    const __m512i step_ends = _mm512_setr_epi64(not_1, not_8, not_a, not_h, not_1 & not_a,
                                                not_1 & not_h, not_8 & not_a, not_8 & not_h);
    const __m512i jumps = _mm512_setr_epi64(17, 15, 10, 6, -6, -10, -15, -17);
    const __m512i jump_ends =
        _mm512_setr_epi64(not_12 & not_a, not_12 & not_h, not_1 & not_ab, not_1 & not_gh,
                          not_8 & not_ab, not_8 & not_gh, not_78 & not_a, not_78 & not_h);

    __m512i reached =
        _mm512_mask_set1_epi64(_mm512_set1_epi64((long long)straight), 0xF0, (long long)diagonal);
    __m512i open = _mm512_andnot_si512(_mm512_set1_epi64((long long)occupied), step_ends);
    __m512i stride = steps;
    for (int round = 0; round < 3; round++) {
        reached =
            _mm512_or_si512(reached, _mm512_and_si512(open, _mm512_rolv_epi64(reached, stride)));
        open = _mm512_and_si512(open, _mm512_rolv_epi64(open, stride));
        stride = _mm512_add_epi64(stride, stride);
    }
    const __m512i slides = _mm512_and_si512(_mm512_rolv_epi64(reached, steps), step_ends);
    const __m512i leaps = _mm512_and_si512(
        _mm512_rolv_epi64(_mm512_set1_epi64((long long)knights), jumps), jump_ends);
    return (Bitboard)_mm512_reduce_or_epi64(_mm512_or_si512(slides, leaps));
}
#else
static inline Bitboard all_piece_attacks(Bitboard knights, Bitboard diagonal, Bitboard straight,
                                         Bitboard occupied) {
    Bitboard attacked = 0;
    while (knights)
        attacked |= knight_attacks(pop_square(&knights));
    while (diagonal)
        attacked |= bishop_attacks(pop_square(&diagonal), occupied);
    while (straight)
        attacked |= rook_attacks(pop_square(&straight), occupied);
    return attacked;
}
#endif

// Sliders see through the king of the side to move, since it cannot hide in its own shadow.
static inline Bitboard threatened_squares(const Position *position) {
    const Color us = position->side, them = opponent(us);
    const Bitboard theirs = position->by_color[them];
    return all_pawn_attacks(them, pieces(position, them, PAWN)) |
           king_attacks(king_square(position, them)) |
           all_piece_attacks(pieces(position, them, KNIGHT), diagonal_sliders(position) & theirs,
                             straight_sliders(position) & theirs,
                             occupied_squares(position) ^ pieces(position, us, KING));
}
