// Static exchange evaluation: what a move wins if both sides go on capturing on its square, each
// with its cheapest piece and each free to stop. Pins are ignored.
#pragma once

#include "eval/material.h"

static inline bool see_at_least(const Position *position, Move move, Score threshold) {
    if (UNLIKELY(move_kind(move) == CASTLING))
        return threshold <= 0;
    const Square from = move_from(move), to = move_to(move);
    PieceType on_square = type_of(piece_on(position, from));
    Score surplus = piece_value(captured_type(position, move)) - threshold;
    if (UNLIKELY(is_promotion(move))) {
        on_square = promoted_type(move);
        surplus += piece_value(on_square) - piece_value(PAWN);
    }
    if (surplus < 0 || surplus >= piece_value(on_square))
        return surplus >= 0;

    Bitboard occupied = occupied_squares(position) ^ square_bit(from);
    if (UNLIKELY(move_kind(move) == EN_PASSANT))
        occupied ^= square_bit(to - forward(position->side));
    Bitboard attackers = attackers_of(position, to, occupied) & occupied;

    // `leader` made the last capture, and is `surplus` above what it needs.
    Color leader = position->side;
    for (Bitboard replies; (replies = attackers & position->by_color[opponent(leader)]) != 0;) {
        PieceType cheapest = PAWN;
        while (!(replies & position->by_type[cheapest]))
            cheapest++;
        if (cheapest == KING && (attackers & position->by_color[leader]))
            break;
        surplus = piece_value(on_square) - surplus - 1;
        on_square = cheapest;
        leader = opponent(leader);
        if (surplus >= piece_value(on_square))
            break;
        occupied ^= square_bit(first_square(replies & position->by_type[cheapest]));
        attackers = (attackers | sliders_attacking(position, to, occupied)) & occupied;
    }
    return leader == position->side;
}
