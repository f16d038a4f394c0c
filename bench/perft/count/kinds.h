// The last ply of the statistics. Most kinds of move are the sizes of sets, as in leaves.h. Only
// the moves that may give check are played, and the positions after them tell what kind of check it
// is.
#pragma once

#include "bench/perft/count/leaves.h"
#include "bench/perft/count/stat.h"

typedef struct {
    Lanes of[STAT_COUNT];
} Kinds;

static ALWAYS_INLINE void count_kinds_of_move(Packed packed, Direction up, Kinds *kinds) {
    const Boards boards = unpack(packed);
    const Limitations limitations = find_limitations(&boards, up);
    // This rules out castling too, and leaves en passant.
    Limitations capturing = limitations;
    capturing.allowed &= boards.them.all;
    capturing.threats |= ~boards.them.all;
    kinds->of[STAT_NODES] += count_moves(&boards, &limitations, up);
    kinds->of[STAT_CAPTURES] += count_moves(&boards, &capturing, up);
    kinds->of[STAT_EN_PASSANT] += count_each(en_passant_pawns(&boards, &limitations, up));
    kinds->of[STAT_CASTLES] += count_each(rooks_that_castle(&boards, &limitations, up));
    kinds->of[STAT_PROMOTIONS] += 4 * tally_total(tally_promotions(&boards, &limitations, up));
}

// `arrival` is where the last move ended, or for castling, where its rook did.
static ALWAYS_INLINE void count_kinds_of_check(Packed packed, Lanes arrival, Direction up,
                                               Kinds *kinds) {
    const Boards boards = unpack(packed);
    const Limitations limitations = find_limitations(&boards, up);
    const Lanes replies = count_moves(&boards, &limitations, up), checkers = limitations.checkers;
    const Lanes check = where(checkers, everywhere(1)), survived = where(replies, check),
                second_checker = checkers & (checkers - 1);
    kinds->of[STAT_CHECKS] += check;
    kinds->of[STAT_MATES] += check - survived;
    kinds->of[STAT_DOUBLE_CHECKS] += where(second_checker, survived);
    kinds->of[STAT_DISCOVERED_CHECKS] += unless(second_checker | (checkers & arrival), survived);
}
