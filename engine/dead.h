// Dead positions: those from which no series of legal moves leads to mate.
//
// Two families are recognised. Rarer dead positions are missed, but a live one is never called
// dead.
#pragma once

#include "engine/position.h"

// Bare kings, a lone knight, or any number of bishops that all keep to one colour.
static inline bool too_little_material(const Position *position) {
    const Bitboard knights = position->by_type[KNIGHT], bishops = position->by_type[BISHOP];
    if (position->by_type[PAWN] | straight_sliders(position))
        return false;
    if (knights)
        return !has_several(knights | bishops);
    return !(bishops & DARK_SQUARES) || !(bishops & ~DARK_SQUARES);
}

// Whether the king could ever capture a pawn, if no pawn moves. The other king is ignored, since
// it can step aside.
static inline bool king_can_reach_a_pawn(const Position *position, Color color) {
    const Bitboard their_pawns = pieces(position, opponent(color), PAWN);
    const Bitboard open =
        ~pieces(position, color, PAWN) & ~all_pawn_attacks(opponent(color), their_pawns);
    Bitboard reached = pieces(position, color, KING), before = 0;
    while (reached != before && !(reached & their_pawns)) {
        before = reached;
        reached |= all_king_attacks(reached) & open;
    }
    return reached & their_pawns;
}

// Only kings and pawns, no pawn can ever move, and so nothing can ever give check.
static inline bool pawns_are_locked(const Position *position) {
    const Bitboard pawns = position->by_type[PAWN];
    const Bitboard white = pieces(position, WHITE, PAWN), black = pieces(position, BLACK, PAWN);
    return (pawns | position->by_type[KING]) == occupied_squares(position) &&
           !((step(white, NORTH) | step(black, SOUTH)) & ~pawns) &&
           !(all_pawn_attacks(WHITE, white) & black) && position->en_passant == NO_SQUARE &&
           !king_can_reach_a_pawn(position, WHITE) && !king_can_reach_a_pawn(position, BLACK);
}

// The caller rules out that the position is mate already.
static inline bool position_is_dead(const Position *position) {
    return !straight_sliders(position) &&
           (too_little_material(position) || pawns_are_locked(position));
}
