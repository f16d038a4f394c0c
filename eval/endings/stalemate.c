#include "eval/endings/stalemate.h"

#include "engine/threats.h"
#include "eval/material.h"

static bool pawns_can_move(const Position *position) {
    const Color us = position->side;
    const Bitboard pawns = pieces(position, us, PAWN);
    return (step(pawns, forward(us)) & ~occupied_squares(position)) ||
           (all_pawn_attacks(us, pawns) & position->by_color[opponent(us)]) ||
           position->en_passant != NO_SQUARE;
}

// The enemy king is about to be chased around, so it neither guards a square nor blocks a line.
static Bitboard lasting_threats(const Position *position) {
    const Color them = opponent(position->side);
    const Bitboard theirs = position->by_color[them];
    return all_pawn_attacks(them, pieces(position, them, PAWN)) |
           all_piece_attacks(pieces(position, them, KNIGHT), diagonal_sliders(position) & theirs,
                             straight_sliders(position) & theirs,
                             occupied_squares(position) & ~position->by_type[KING]);
}

static bool can_give_check(const Position *position, Square from) {
    const PieceType type = type_of(piece_on(position, from));
    const Square king = king_square(position, opponent(position->side));
    const Bitboard occupied = occupied_squares(position);
    return !contains(position->pinned, from) &&
           (piece_attacks(type, from, occupied) & piece_attacks(type, king, occupied) &
            ~position->by_color[position->side]);
}

bool can_claim_stalemate(const Position *position) {
    const Bitboard ours = position->by_color[position->side];
    const Bitboard king = ours & position->by_type[KING];
    const Bitboard non_pawns = ours & ~king & ~position->by_type[PAWN];
    // Away from the edge it is too rare to look for.
    if (!(king & (BACK_RANKS | FILE_A_SQUARES | FILE_H_SQUARES)) || has_several(non_pawns) ||
        (non_pawns & ~straight_sliders(position)) || in_check(position) || pawns_can_move(position))
        return false;
    const Bitboard steps = king_attacks(first_square(king)) & ~(ours ^ non_pawns);
    if (!non_pawns)
        return !(steps & ~threatened_squares(position));
    // A second heavy piece nearly always takes the checker and opens the cage in one move.
    return !(steps & ~lasting_threats(position)) && material_balance(position) < 0 &&
           !has_several(straight_sliders(position) & ~ours) &&
           can_give_check(position, first_square(non_pawns));
}
