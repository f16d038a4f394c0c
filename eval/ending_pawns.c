// Endings in which White must promote a pawn to win.
#include "engine/pawn_bitbase.h"
#include "eval/ending_rules.h"

// A win that is certain should be worth more than the network gives for a pawn or two.
enum { CERTAIN_WIN = 550, ADVANCE_REWARD = 40, ESCORT_REWARD = 4 };

Verdict judge_lone_pawn(const Ending *ending) {
    const Square king = ending->white.king, pawn = ending->white.pawn;
    if (!lone_pawn_wins(king, pawn, ending->black.king, ending->side))
        return settled(DRAW);
    return settled(CERTAIN_WIN + ADVANCE_REWARD * rank_of(pawn) -
                   ESCORT_REWARD * distance(king, white_queening_square(ending)));
}

// However many rook's pawns there are, only a bishop of the corner's colour or a knight can drive
// the king out of the corner. The knight cannot either once the pawn is on the seventh rank.
Verdict judge_rook_pawns(const Ending *ending) {
    const Camp *white = &ending->white;
    if (!white->by_type[PAWN] || (white->by_type[PAWN] & ~FILE_A_SQUARES))
        return no_verdict();
    const Square corner = white_queening_square(ending), king = ending->black.king;
    const Bitboard knights = white->by_type[KNIGHT], bishops = white->by_type[BISHOP];
    if ((bishops & ~DARK_SQUARES) ||
        (knights && (bishops || has_several(knights) || rank_of(white->pawn) != RANK_7)))
        return no_verdict();
    // A pawn on the next file could be forced forward and taken, which makes a knight's pawn.
    if (ending->black.by_type[PAWN] & file_squares(FILE_B) &
        ALL_SQUARES << (first_square(white->by_type[PAWN]) + NORTH))
        return no_verdict();
    const bool holds = knights || bishops
                           ? distance(king, corner) <= 1 && (!knights || king != corner + EAST)
                           : !lone_pawn_wins(white->king, white->pawn, king, ending->side) &&
                                 file_of(king) <= FILE_C && rank_of(king) > rank_of(white->pawn);
    return holds ? white_cannot_win(ending) : no_verdict();
}

static bool king_is_in_the_way(const Ending *ending) {
    const Square king = ending->black.king, pawn = ending->white.pawn;
    return file_of(king) == file_of(pawn) && rank_of(king) > rank_of(pawn);
}

// Black's piece gives itself up for the pawn, unless it can be kept from every square of its path.
Verdict judge_minor_and_pawn(const Ending *ending) {
    const Camp *white = &ending->white, *black = &ending->black;
    const bool opposite_bishops = white->by_type[BISHOP] && black->by_type[BISHOP] &&
                                  !same_shade(white->officer, black->officer);
    return king_is_in_the_way(ending) || opposite_bishops ? settled(DRAWISH / 2) : no_verdict();
}

// The rook attacks the pawn from the side, which ties White's rook to the square in front of it,
// and checks the king away whenever it comes to help.
static bool is_vancura_defence(const Ending *ending) {
    const Camp *white = &ending->white, *black = &ending->black;
    if (file_of(white->pawn) != FILE_A || file_of(white->officer) != FILE_A ||
        white->officer < white->pawn || file_of(black->king) < FILE_G)
        return false;
    // With the pawn on the seventh rank, the king must stay where no skewer or check frees the
    // rook.
    if (rank_of(white->pawn) == RANK_7)
        return rank_of(black->king) == RANK_7 && file_of(black->officer) == FILE_A;
    return rank_of(black->king) >= RANK_7 && rank_of(black->officer) == rank_of(white->pawn) &&
           file_of(black->officer) >= FILE_E && distance(white->king, white->pawn) > 1;
}

// Philidor's defence holds once the king stands in the pawn's way, ahead of White's king.
Verdict judge_rook_and_pawn(const Ending *ending) {
    const Square king = ending->black.king, pawn = ending->white.pawn;
    const bool is_philidor_defence = file_distance(king, pawn) <= 1 &&
                                     rank_of(king) > rank_of(pawn) && rank_of(pawn) <= RANK_5 &&
                                     rank_of(ending->white.king) <= RANK_5;
    return is_philidor_defence || is_vancura_defence(ending) ? settled(DRAWISH / 2) : no_verdict();
}
