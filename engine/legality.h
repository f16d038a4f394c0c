// Checks one move without generating the others. Any 16 bits may be asked about: a move from the
// TT or from a file can be anything.
#pragma once

#include "engine/movegen.h"

static inline Bitboard pawn_destinations(const Position *position, Square from) {
    const Color us = position->side;
    const Bitboard empty = ~occupied_squares(position);
    const Bitboard once = step(square_bit(from), forward(us)) & empty;
    const Bitboard twice =
        step(once & rank_squares(relative_rank(us, RANK_3)), forward(us)) & empty;
    return once | twice | (pawn_attacks(us, from) & position->by_color[opponent(us)]);
}

// `threats` is threatened_squares(position).
static inline bool move_is_legal(const Position *position, Move move, Bitboard threats) {
    const Square from = move_from(move), to = move_to(move);
    const Bitboard ours = position->by_color[position->side];
    const PieceType type = type_of(piece_on(position, from));
    if (!contains(ours, from))
        return false;
    if (UNLIKELY(move_kind(move) == CASTLING))
        return type == KING && contains(position->castling_rooks & ours, to) &&
               can_castle(position, from, to, threats);
    if (UNLIKELY(move_kind(move) == EN_PASSANT))
        return to == position->en_passant && contains(en_passant_capturers(position, to), from);

    const bool promotes = type == PAWN && contains(BACK_RANKS, to);
    if (promotes ? !is_promotion(move) || move_kind(move) > PROMOTE_QUEEN
                 : move_kind(move) != NORMAL)
        return false;
    if (type == KING)
        return contains(king_attacks(from) & ~ours & ~threats, to);
    const Bitboard reach = type == PAWN
                               ? pawn_destinations(position, from)
                               : piece_attacks(type, from, occupied_squares(position)) & ~ours;
    return contains(reach & check_mask(position) &
                        pin_mask(position, king_square(position, position->side), from),
                    to);
}
