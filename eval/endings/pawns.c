// Endings in which White must promote a pawn to win.
#include "engine/pawn_bitbase.h"
#include "eval/endings/rules.h"

// A win that is certain should be worth more than the network gives for a pawn or two.
enum { CERTAIN_WIN = 550, ESCORT_REWARD = 4 };

Verdict judge_lone_pawn(const Ending *ending) {
    const Square king = ending->white.king, pawn = ending->white.pawn;
    if (!lone_pawn_wins(king, pawn, ending->black.king, ending->side))
        return settled(DRAW);
    return settled(CERTAIN_WIN + ADVANCE_REWARD * rank_of(pawn) -
                   ESCORT_REWARD * distance(king, make_square(file_of(pawn), RANK_8)));
}

// However many rook's pawns there are, only a bishop of the corner's colour or a knight can drive
// the king out of the corner. The knight cannot either once the pawn is on the seventh rank.
Verdict judge_rook_pawns(const Ending *ending) {
    const Camp *white = &ending->white;
    const Square corner = make_square(FILE_A, RANK_8), king = ending->black.king;
    const Bitboard knights = white->by_type[KNIGHT], bishops = white->by_type[BISHOP];
    if ((bishops & ~DARK_SQUARES) ||
        (knights && (bishops || has_several(knights) || rank_of(white->pawn) != RANK_7)))
        return no_verdict();
    // A pawn on the next file could be forced forward and taken, which makes a knight's pawn.
    if (ending->black.by_type[PAWN] & file_squares(FILE_B) &
        ALL_SQUARES << first_square(white->by_type[PAWN]))
        return no_verdict();
    const bool is_home = distance(king, corner) <= 1 && (!knights || king != corner + EAST);
    const bool is_in_time = count_squares(white->occupied) == 2 && file_of(king) <= FILE_C &&
                            rank_of(king) > rank_of(white->pawn) &&
                            !lone_pawn_wins(white->king, white->pawn, king, ending->side);
    return is_home || is_in_time ? white_cannot_win(ending) : no_verdict();
}

// Black's piece gives itself up for the pawn, unless it can be kept from every square of its path.
// A king in the way leaves White no time for that, and a bishop of the other colour no means.
Verdict judge_minor_and_pawn(const Ending *ending) {
    const Camp *white = &ending->white, *black = &ending->black;
    if (count_non_pawns(white) != 1 || count_non_pawns(black) != 1)
        return no_verdict();
    const Bitboard path = file_squares(file_of(white->pawn)) & ALL_SQUARES << (white->pawn + NORTH);
    const bool opposite_bishops =
        white->by_type[BISHOP] && black->by_type[BISHOP] && !same_shade(white->piece, black->piece);
    const bool holds = contains(path, black->king) ||
                       (opposite_bishops &&
                        (rank_of(white->pawn) <= RANK_5 ||
                         (bishop_attacks(black->piece, white->occupied | black->occupied) & path)));
    return capped_if(holds);
}

// The pawns lock each other beside the corner, and whatever would drive the king off stalemates it.
Verdict judge_locked_corner(const Ending *ending) {
    const Square king = ending->black.king, pawn = ending->white.pawn;
    return capped_if(rank_of(pawn) == RANK_6 && file_of(pawn) <= FILE_B &&
                     ending->black.pawn == pawn + NORTH && rank_of(king) >= RANK_7 &&
                     file_of(king) <= FILE_C);
}

// Ponziani's draw: the bishop is shut in by its own pawn, and the king shuffles between b7 and a8.
Verdict judge_buried_bishop(const Ending *ending) {
    const Square pawn = ending->white.pawn, king = ending->black.king;
    return capped_if(pawn == make_square(FILE_B, RANK_6) &&
                     ending->white.piece == pawn + NORTH + WEST &&
                     (king == pawn + NORTH || king == make_square(FILE_A, RANK_8)));
}

// The rook attacks the pawn from the side, which ties White's rook to the square in front of it,
// and checks the king away whenever it comes to help. Once the pawn is on the seventh rank, the
// rook goes behind it. Black's king waits where no skewer or check can free White's rook.
Verdict judge_vancura_defence(const Ending *ending) {
    const Camp *white = &ending->white, *black = &ending->black;
    const File file = file_of(black->piece);
    if (file_of(white->pawn) != FILE_A || file_of(white->piece) != FILE_A ||
        white->piece < white->pawn || file_of(black->king) < FILE_G ||
        rank_of(black->king) < (rank_of(white->piece) == RANK_7 ? RANK_6 : RANK_7))
        return no_verdict();
    if (rank_of(white->pawn) == RANK_7)
        return capped_if(rank_of(black->king) == RANK_7 &&
                         (file == FILE_A || ending->side == BLACK));
    return capped_if((file == FILE_F && ending->side == BLACK) ||
                     (rank_of(black->piece) == rank_of(white->pawn) && file >= FILE_E &&
                      distance(white->king, white->pawn) > 1));
}

// With the rook in the corner ahead of its pawn, a second pawn wins only if it can draw the king
// off g7 and h7. One on those two files cannot.
Verdict judge_stuck_rook(const Ending *ending) {
    const Square second = first_square(ending->white.by_type[PAWN]);
    const bool is_stuck = rank_of(ending->white.pawn) == RANK_7 && file_of(second) >= FILE_G &&
                          rank_of(second) < RANK_7;
    return is_stuck ? judge_vancura_defence(ending) : no_verdict();
}
