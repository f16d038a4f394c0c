// Which moves give check, judged without playing them.
#pragma once

#include "engine/threats.h"

typedef struct {
    Bitboard from[PIECE_TYPE_COUNT]; // where each piece would give check
    Bitboard screens;                // pieces that may uncover a check by moving
} CheckSquares;

static inline CheckSquares check_squares(const Position *position) {
    const Color us = position->side;
    const Square king = king_square(position, opponent(us));
    const Bitboard occupied = occupied_squares(position), ours = position->by_color[us];
    const Bitboard diagonal = bishop_attacks(king, occupied),
                   straight = rook_attacks(king, occupied);
    CheckSquares squares = {{pawn_attacks(opponent(us), king), knight_attacks(king), diagonal,
                             straight, diagonal | straight}};
    const Bitboard nearest = (diagonal | straight) & ours;
    for (Bitboard behind = sliders_attacking(position, king, occupied ^ nearest) & ours; behind;)
        squares.screens |= squares_between(king, pop_square(&behind)) & nearest;
    return squares;
}

// True of every check, and of a few other moves.
static inline bool may_give_check(const CheckSquares *squares, const Position *position,
                                  Move move) {
    const Square from = move_from(move);
    return move_kind(move) != NORMAL || contains(squares->screens, from) ||
           contains(squares->from[type_of(piece_on(position, from))], move_to(move));
}
