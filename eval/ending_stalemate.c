#include "eval/ending_stalemate.h"

#include "engine/threats.h"

static bool pawns_can_move(const Position *position) {
    const Color us = position->side;
    const Bitboard pawns = pieces(position, us, PAWN);
    return (step(pawns, forward(us)) & ~occupied_squares(position)) ||
           (all_pawn_attacks(us, pawns) & position->by_color[opponent(us)]) ||
           position->en_passant != NO_SQUARE;
}

static bool can_check_at_close_range(const Position *position, Square from) {
    const PieceType type = type_of(piece_on(position, from));
    const Square king = king_square(position, opponent(position->side));
    const Bitboard occupied = occupied_squares(position);
    return piece_attacks(type, from, occupied) & piece_attacks(type, king, occupied) &
           king_attacks(king) & ~position->by_color[position->side];
}

bool can_claim_stalemate(const Position *position) {
    const Bitboard ours = position->by_color[position->side];
    const Bitboard king = ours & position->by_type[KING];
    const Bitboard officers = ours & ~king & ~position->by_type[PAWN];
    // Away from the edge it is too rare to look for.
    if (!(king & (BACK_RANKS | FILE_A_SQUARES | FILE_H_SQUARES)) || has_several(officers) ||
        (officers & ~straight_sliders(position)) || in_check(position) ||
        pawns_can_move(position) ||
        (king_attacks(first_square(king)) & ~(ours ^ officers) & ~threatened_squares(position)))
        return false;
    return !officers || (!(officers & position->pinned) &&
                         can_check_at_close_range(position, first_square(officers)));
}
