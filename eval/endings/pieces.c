// Endings in which White has no pawn, or needs none.
#include "eval/endings/rules.h"

enum {
    // Enough that the last enemy piece is worth taking, and too little to give a rook for.
    BARE_KING_BONUS = 620,
    // Minor pieces mate slowly, so nothing should be traded down to them.
    BARE_KING_MINORS_BONUS = 190,
    CORNER_REWARD = 60,
};

static Score cornering(const Ending *ending) {
    const Bitboard bishops = ending->white.by_type[BISHOP];
    const Square king = ending->black.king;
    if (heavy_pieces(&ending->white) || has_bishop_pair(bishops) || !bishops)
        return approach(ending, king) + EDGE_REWARD * centre_distance(king);
    // Bishop and knight mate only in the two corners of the bishop's colour.
    const File file = bishops & DARK_SQUARES ? FILE_H - file_of(king) : file_of(king);
    return approach(ending, king) + CORNER_REWARD * abs(file - rank_of(king));
}

// To the network all these positions are simply won, so it cannot tell progress from shuffling.
Verdict judge_bare_king(const Ending *ending) {
    if (!can_force_mate(&ending->white))
        return no_verdict();
    const bool mates_quickly = heavy_pieces(&ending->white) || ending->white.by_type[PAWN];
    return settled(material_lead(ending) + cornering(ending) +
                   (mates_quickly ? BARE_KING_BONUS : BARE_KING_MINORS_BONUS));
}

// Nothing, a lone minor piece, two knights, or bishops of one colour.
Verdict judge_harmless_minors(const Ending *ending) {
    const bool is_bare_against_pawns =
        !ending->white.non_pawn_material && ending->black.by_type[PAWN];
    if (is_bare_against_pawns || white_has_means_to_win(ending))
        return no_verdict();
    return white_cannot_win(ending);
}

// Near the edge the piece runs out of safe squares beside its king, and falls to a fork.
Verdict judge_queen_against_piece(const Ending *ending) {
    return settled(material_lead(ending) + WIN_BONUS + cornering(ending));
}

// Whether a lead of a minor piece or less may well win. Each further piece brings more chances of
// an attack, and a queen with a helper needs no lead at all.
static bool small_lead_may_win(const Camp *white, const Camp *black) {
    const Bitboard bishops = white->by_type[BISHOP];
    const int attackers = count_non_pawns(white), defenders = count_non_pawns(black);
    // These are learned: a rook against a knight, and a rook with a helper against a rook.
    const bool has_long_wins =
        !black->by_type[PAWN] && black->by_type[attackers == 1 ? KNIGHT : ROOK];
    if (attackers > 2 || (white->by_type[QUEEN] && attackers + defenders > 3))
        return true;
    if (white->non_pawn_material == black->non_pawn_material)
        return false;
    if (white->by_type[QUEEN])
        return !heavy_pieces(black);
    if (white->by_type[ROOK])
        return attackers + defenders > 3 || has_long_wins;
    return has_bishop_pair(bishops) && black->by_type[KNIGHT];
}

Verdict judge_small_lead(const Ending *ending) {
    const Score lead = ending->white.non_pawn_material - ending->black.non_pawn_material;
    if (!ending->black.non_pawn_material || lead < 0 || lead > piece_value(BISHOP) ||
        small_lead_may_win(&ending->white, &ending->black))
        return no_verdict();
    return capped_if(lead > 0 || !ending->black.by_type[PAWN]);
}

// King and bishop share the corner, and the knight on the bishop's long diagonal bars the squares
// that the bishop cannot.
Verdict judge_minor_fortress(const Ending *ending) {
    const Camp *black = &ending->black;
    const Square bishop = first_square(black->by_type[BISHOP]),
                 knight = first_square(black->by_type[KNIGHT]);
    const Square corner = make_square(file_of(knight) < FILE_E ? FILE_A : FILE_H,
                                      rank_of(knight) < RANK_5 ? RANK_1 : RANK_8);
    return capped_if(centre_distance(knight) == 0 && distance(black->king, corner) <= 1 &&
                     distance(bishop, corner) <= 1 && same_shade(bishop, corner));
}
