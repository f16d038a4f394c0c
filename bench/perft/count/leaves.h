// The last ply: the number of legal moves in each lane, without listing one.
//
// Within one direction, each destination is reached by exactly one piece. So the moves of all
// sliders or pawns in that direction are one set, and its size is their number.
#pragma once

#include "bench/perft/count/boards.h"

// Each counts once, whatever the new piece.
static ALWAYS_INLINE Lanes tally_promotions(const Boards *boards, const Limitations *limitations,
                                            Direction up) {
    Lanes tally = everywhere(0);
    if (any(boards->us.pawns & own_rank(RANK_7, up)))
        FOR_EACH(way, PAWN_WAYS)
            if (way != DOUBLE_PUSH)
                tally = tally_add(tally, pawn_targets(boards, limitations, way, up) & BACK_RANKS);
    return tally;
}

static ALWAYS_INLINE Lanes rooks_that_castle(const Boards *boards, const Limitations *limitations,
                                             Direction up) {
    if (!any(limitations->castling_rooks))
        return everywhere(0);
    return legal_castling(boards, limitations, WEST, up).rook |
           legal_castling(boards, limitations, EAST, up).rook;
}

static ALWAYS_INLINE Lanes en_passant_pawns(const Boards *boards, const Limitations *limitations,
                                            Direction up) {
    if (!UNLIKELY(any(boards->en_passant)))
        return everywhere(0);
    return en_passant_pawn(boards, limitations, WEST_CAPTURE, up) |
           en_passant_pawn(boards, limitations, EAST_CAPTURE, up);
}

static ALWAYS_INLINE Lanes count_rare_moves(const Boards *boards, const Limitations *limitations,
                                            Direction up) {
    // One of the four promotions is counted already, as a pawn move.
    const Lanes promotions = tally_promotions(boards, limitations, up);
    return tally_total(tally_add(promotions + promotions + promotions,
                                 rooks_that_castle(boards, limitations, up) |
                                     en_passant_pawns(boards, limitations, up)));
}

static ALWAYS_INLINE Lanes count_moves(const Boards *boards, const Limitations *limitations,
                                       Direction up) {
    Lanes tally = tally_add(everywhere(0), king_targets(boards, limitations));
    FOR_EACH(index, 8) {
        const Lanes sliders =
            sliders_on(&boards->us, index / 2) & free_along(limitations, index / 2);
        tally =
            tally_add(tally, slide(sliders, compass(index), boards->empty) & limitations->allowed);
    }
    // Pushes and captures never share a destination, so two sets hold all four.
    FOR_EACH(way, 2)
        tally = tally_add(tally, pawn_targets(boards, limitations, PUSH + way, up) |
                                     pawn_targets(boards, limitations, WEST_CAPTURE + way, up));
    // Two knights take fewer sets than their eight directions would.
    for (Lanes rest = boards->us.knights & limitations->unpinned; any(rest); rest &= rest - 1)
        tally = tally_add(tally, knight_reach(lowest(rest)) & limitations->allowed);
    return tally_total(tally) + count_rare_moves(boards, limitations, up);
}

static ALWAYS_INLINE Lanes count_last_ply(Packed packed, Direction up) {
    const Boards boards = unpack(packed);
    const Limitations limitations = find_limitations(&boards, up);
    return count_moves(&boards, &limitations, up);
}
