// All the squares that the opponent attacks.
#pragma once

#include "engine/position.h"

#if defined(__AVX512F__)
#include "engine/rays.h"

// One vector lane for each direction, so there is no loop over pieces to mispredict.
static inline Bitboard all_piece_attacks(Bitboard knights, Bitboard diagonal, Bitboard straight,
                                         Bitboard occupied) {
    const RaySteps steps = {8, -8, 1, -1, 9, 7, -7, -9}, jumps = {17, 15, 10, 6, -6, -10, -15, -17};
    const RayLanes sliders =
        _mm512_mask_set1_epi64(_mm512_set1_epi64((long long)straight), 0xF0, (long long)diagonal);
    const RayLanes leaps =
        shift_lanes(_mm512_set1_epi64((long long)knights), jumps) & landing_lanes(jumps);
    const RayLanes slides = cast_rays(sliders, _mm512_set1_epi64((long long)occupied), steps);
    return (Bitboard)_mm512_reduce_or_epi64(slides | leaps);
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
