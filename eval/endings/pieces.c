// Endings in which White has no pawn, or needs none.
#include "eval/endings/rules.h"
#include "eval/material.h"

enum {
    // Enough that the last enemy piece is worth taking, and too little to give a rook for.
    BARE_KING_BONUS = 620,
    // Minor pieces mate slowly, so nothing should be traded down to them.
    BARE_KING_MINORS_BONUS = 190,
    EDGE_REWARD = 20,
    CORNER_REWARD = 60,
    APPROACH_REWARD = 12,
    CLOSE_RACE = 80,
};

static const Bitboard EDGES = BACK_RANKS | FILE_A_SQUARES | FILE_H_SQUARES;

static Score material_lead(const Ending *ending) {
    return ending->white.non_pawn_material - ending->black.non_pawn_material +
           piece_value(PAWN) * (count_squares(ending->white.by_type[PAWN]) -
                                count_squares(ending->black.by_type[PAWN]));
}

static Score approach(const Ending *ending) {
    return -APPROACH_REWARD * walking_distance(ending->white.king, ending->black.king);
}

static Score cornering(const Ending *ending) {
    const Bitboard bishops = ending->white.by_type[BISHOP];
    const Square king = ending->black.king;
    if (heavy_pieces(&ending->white) || has_bishop_pair(bishops) || !bishops)
        return EDGE_REWARD * remoteness(king);
    // Bishop and knight mate only in the two corners of the bishop's colour.
    return CORNER_REWARD * (bishops & DARK_SQUARES ? abs(file_of(king) + rank_of(king) - 7)
                                                   : abs(file_of(king) - rank_of(king)));
}

// To the network all these positions are simply won, so it cannot tell progress from shuffling.
Verdict judge_bare_king(const Ending *ending) {
    if (!can_force_mate(&ending->white))
        return no_verdict();
    const bool mates_quickly = heavy_pieces(&ending->white) || ending->white.by_type[PAWN];
    return settled(material_lead(ending) + cornering(ending) + approach(ending) +
                   (mates_quickly ? BARE_KING_BONUS : BARE_KING_MINORS_BONUS));
}

// Nothing, a lone minor piece, two knights, or bishops of one colour.
Verdict judge_harmless_minors(const Ending *ending) {
    const bool is_bare_against_pawns =
        !ending->white.non_pawn_material && ending->black.by_type[PAWN];
    if (is_bare_against_pawns || can_force_mate(&ending->white) || ending->black.non_pawn_material)
        return no_verdict();
    return white_cannot_win(ending);
}

// Near the edge the piece runs out of safe squares beside its king, and falls to a fork.
Verdict judge_queen_against_piece(const Ending *ending) {
    return settled(material_lead(ending) + WIN_BONUS + cornering(ending) + approach(ending));
}

// Whether a lead of a minor piece or less may well win. Each further piece brings more chances of
// an attack, and a queen with a helper needs no lead at all.
static bool small_lead_may_win(const Camp *white, const Camp *black) {
    const Bitboard bishops = white->by_type[BISHOP];
    const int attackers = count_non_pawns(white), defenders = count_non_pawns(black);
    if (attackers > 2 || (white->by_type[QUEEN] && attackers + defenders > 3))
        return true;
    if (white->non_pawn_material == black->non_pawn_material)
        return false;
    if (white->by_type[QUEEN])
        return !heavy_pieces(black);
    if (white->by_type[ROOK])
        return attackers + defenders > 3;
    return has_bishop_pair(bishops) && black->by_type[KNIGHT];
}

// From 0 to DRAWISH. The few wins come with the king at the edge, or a knight cut off from it.
static Score pressure(const Ending *ending) {
    const Camp *black = &ending->black;
    const bool has_lone_knight = black->by_type[KNIGHT] && count_non_pawns(black) == 1;
    const int stray = has_lone_knight ? distance(black->king, black->piece) : 0;
    return 3 * remoteness(black->king) + 2 * (8 - distance(ending->white.king, black->king)) +
           2 * stray + 4;
}

Verdict judge_small_lead(const Ending *ending) {
    const Score lead = ending->white.non_pawn_material - ending->black.non_pawn_material;
    if (!ending->black.non_pawn_material || lead < 0 || lead > piece_value(BISHOP) ||
        small_lead_may_win(&ending->white, &ending->black))
        return no_verdict();
    if (ending->black.by_type[PAWN])
        return lead > 0 ? white_cannot_win(ending) : no_verdict();
    return settled(lead > 0 && can_force_mate(&ending->white) ? pressure(ending) : DRAW);
}

// From there White's king arrives in time to mate, even if the pawn promotes. Against a bishop's
// pawn it has a move more while Black's king is still on the side away from the corner.
static bool king_is_near_enough(const Ending *ending) {
    const Square king = ending->white.king, b3 = make_square(FILE_B, RANK_3);
    if (file_of(ending->black.pawn) == FILE_A)
        return min_int(distance(king, b3), distance(king, make_square(FILE_C, RANK_2))) <= 2;
    if (file_of(ending->black.king) > FILE_C)
        return min_int(distance(king, b3), distance(king, make_square(FILE_E, RANK_2))) <= 2;
    return min_int(distance(king, b3), distance(king, make_square(FILE_D, RANK_2))) <= 1;
}

// The queen wins time for her king by forcing Black's in front of the pawn. With a rook's or
// bishop's pawn on the seventh rank that is stalemate, so her king must be near already.
Verdict judge_queen_against_pawn(const Ending *ending) {
    const Square pawn = ending->black.pawn, queening = black_queening_square(ending);
    const Square king = ending->black.king;
    const int away = distance(ending->white.king, pawn);
    const bool has_stalemate =
        (file_of(pawn) == FILE_A || file_of(pawn) == FILE_C) && rank_of(pawn) == RANK_2 &&
        (distance(king, pawn) == 1 || (distance(king, pawn) == 2 && rank_of(king) <= RANK_2));
    if (has_stalemate && ending->white.piece != queening && !king_is_near_enough(ending))
        return settled(DRAWISH - 6 * away);
    return settled(material_lead(ending) + WIN_BONUS + EDGE_REWARD * rank_of(pawn) -
                   APPROACH_REWARD * away);
}

// A race: the rook alone can only give itself up for an escorted pawn, so White's king must reach
// the queening square before Black's has brought the pawn there.
Verdict judge_rook_against_pawn(const Ending *ending) {
    const Square pawn = ending->black.pawn, queening = black_queening_square(ending);
    const int black_moves_first = ending->side == BLACK;
    const int black_needs = rank_of(pawn) + max_int(distance(ending->black.king, queening), 1);
    const int spare = black_needs - black_moves_first - distance(ending->white.king, queening);
    const bool is_escorted = distance(ending->black.king, pawn) - black_moves_first <= 2;
    if (!is_escorted || spare >= 2)
        return settled(material_lead(ending) + WIN_BONUS -
                       APPROACH_REWARD * distance(ending->white.king, pawn + SOUTH));
    // A close race turns on which king shoulders the other off, and the search must play it out.
    if (spare >= 0)
        return settled(CLOSE_RACE * (1 + 2 * spare));
    return settled(max_int(DRAWISH + 8 * spare, DRAW));
}

// The pawn guards the rook and the king guards the pawn, while the rook keeps White's king out. The
// queen breaks that by getting behind the pawn, so it must be at home, nearly through, or a
// knight's pawn, beside which she has no room.
Verdict judge_rook_fortress(const Ending *ending) {
    const Camp *black = &ending->black;
    const Rank rank = rank_of(black->pawn);
    const bool is_knights_pawn = file_of(black->pawn) == FILE_B;
    // One step from home, it holds only with the king behind it and the rook on the inner side.
    const bool leaves_no_room =
        rank == RANK_6
            ? is_knights_pawn && rank_of(black->king) == RANK_7 && file_of(black->piece) == FILE_C
            : is_knights_pawn || rank == RANK_7 || rank == RANK_3;
    if (file_of(black->pawn) == FILE_A || !leaves_no_room ||
        !contains(pawn_attacks(BLACK, black->pawn), black->piece) ||
        distance(black->king, black->pawn) > 1 || rank_of(black->king) < rank)
        return no_verdict();
    return rank_of(ending->white.king) < rank_of(black->piece) ||
                   (is_knights_pawn && rank == RANK_7)
               ? settled(DRAWISH / 2)
               : no_verdict();
}

// Karstedt's: king and bishop share the corner, and the knight on the bishop's long diagonal bars
// the squares that the bishop cannot.
static bool is_walled_in(const Camp *black) {
    const Square bishop = first_square(black->by_type[BISHOP]),
                 knight = first_square(black->by_type[KNIGHT]);
    const Square corner = make_square(file_of(knight) < FILE_E ? FILE_A : FILE_H,
                                      rank_of(knight) < RANK_5 ? RANK_1 : RANK_8);
    return remoteness(knight) == 0 && distance(black->king, corner) <= 1 &&
           distance(bishop, corner) <= 1 && same_shade(bishop, corner);
}

// Knights that stay beside their king in the open leave the queen no fork. If they guard each other
// instead, neither can move.
static bool is_escorted_by_knights(const Camp *black) {
    const Bitboard knights = black->by_type[KNIGHT];
    return !contains(EDGES, black->king) && has_several(knights & king_attacks(black->king)) &&
           !(knights & knight_attacks(black->piece));
}

Verdict judge_minor_fortress(const Ending *ending) {
    const Camp *black = &ending->black;
    if (!black->by_type[KNIGHT])
        return no_verdict();
    return (black->by_type[BISHOP] ? is_walled_in(black) : is_escorted_by_knights(black))
               ? settled(DRAWISH / 2)
               : no_verdict();
}
