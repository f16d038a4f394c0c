// The relations that sum up one side as a whole. Each function returns one of its family's kinds,
// a combination of the things named, the last changing fastest.
//
// Whether an edge can be turned into a win depends on counts, such as of the pawns that are left
// and the pieces that can be traded. A network of squares learns those slowly.
#pragma once

#include "engine/attack_map.h"
#include "engine/base/arithmetic.h"

typedef enum { NO_BISHOP, BISHOP_PAIR, OPPOSITE_BISHOP, OTHER_BISHOP } Bishops;

enum {
    ARMY_KINDS = 2 * 3 * 3 * 4 * 5,
    // Half of the combinations, without the even one: the others are these for the other side.
    IMBALANCE_KINDS = 3 * 5 * 5 * 7 / 2,
    PAWN_FRONT_KINDS = 8 * 4 * 6,
    PASSER_TEAM_KINDS = 6 * 3 * 2 * 4,
    // Kings go for pawns only against this few non-pawn pieces.
    MOST_ERRAND_PIECES = 2,
    KING_ERRAND_KINDS = 6 * 6 * (MOST_ERRAND_PIECES + 1),
};

static ALWAYS_INLINE int count_up_to(int most, Bitboard squares) {
    return min_int(count_squares(squares), most);
}

// The first rank's squares on the files of these.
static ALWAYS_INLINE Bitboard files_of(Bitboard squares) {
    for (int ranks = RANK_COUNT / 2; ranks > 0; ranks /= 2)
        squares |= squares >> 8 * ranks;
    return squares & rank_squares(RANK_1);
}

// A bit for each colour of square that the side has a bishop on.
static ALWAYS_INLINE int bishop_shades(const Position *position, Color color) {
    const Bitboard bishops = pieces(position, color, BISHOP);
    return ((bishops & DARK_SQUARES) != 0) + 2 * ((bishops & ~DARK_SQUARES) != 0);
}

// Its queens, rooks, knights, Bishops, and pawns in twos.
static ALWAYS_INLINE int army_kind(const Position *position, Color us) {
    enum { BOTH_SHADES = 3 };
    const int shades = bishop_shades(position, us);
    const Bishops single = (shades ^ bishop_shades(position, opponent(us))) == BOTH_SHADES
                               ? OPPOSITE_BISHOP
                               : OTHER_BISHOP;
    int kind = pieces(position, us, QUEEN) != 0;
    kind = 3 * kind + count_up_to(2, pieces(position, us, ROOK));
    kind = 3 * kind + count_up_to(2, pieces(position, us, KNIGHT));
    kind = 4 * kind + (int)(shades == 0 ? NO_BISHOP : shades == BOTH_SHADES ? BISHOP_PAIR : single);
    return 5 * kind + (count_up_to(8, pieces(position, us, PAWN)) + 1) / 2;
}

static ALWAYS_INLINE int white_lead_in(const Position *position, Bitboard counted, int most) {
    return clamp_int(2 * count_squares(counted & position->by_color[WHITE]) -
                         count_squares(counted),
                     -most, most);
}

// White's lead in queens, rooks, minor pieces and pawns, as the digits of one number. It is zero if
// the sides are even, and changes its sign if they are swapped. Its size less one is the kind.
static ALWAYS_INLINE int white_imbalance(const Position *position) {
    const Bitboard *of = position->by_type;
    int lead = white_lead_in(position, of[QUEEN], 1);
    lead = 5 * lead + white_lead_in(position, of[ROOK], 2);
    lead = 5 * lead + white_lead_in(position, of[KNIGHT] | of[BISHOP], 2);
    return 7 * lead + white_lead_in(position, of[PAWN], 3);
}

// How far apart the outermost pawns of either side are, the files where only this side has pawns,
// and its pawns. It must have one.
static ALWAYS_INLINE int pawn_front_kind(const Position *position, Color us) {
    const Bitboard ours = files_of(pieces(position, us, PAWN)),
                   theirs = files_of(pieces(position, opponent(us), PAWN));
    const int breadth = last_square(ours | theirs) - first_square(ours | theirs);
    return (breadth * 4 + count_up_to(3, ours & ~theirs)) * 6 +
           count_up_to(6, pieces(position, us, PAWN)) - 1;
}

// The rank of its foremost passed pawn, how many there are, whether two are on neighbouring files,
// and the non-pawn pieces that could stop them. It must have one.
static ALWAYS_INLINE int passer_team_kind(const Position *position, Color us, Bitboard passers) {
    const Bitboard files = files_of(passers);
    const Square foremost = us == WHITE ? last_square(passers) : first_square(passers);
    int kind = relative_rank(us, rank_of(foremost)) - RANK_2;
    kind = 3 * kind + count_up_to(3, passers) - 1;
    kind = 2 * kind + ((files & files >> 1) != 0);
    return 4 * kind + count_up_to(3, non_pawn_pieces(position, opponent(us)));
}

// Its king's steps, up to five or 0 if there is none, to the nearest pawn that no pawn guards: of
// its own, and of the other side's. Then the other side's non-pawn pieces.
static ALWAYS_INLINE int king_errand_kind(const Position *position, const AttackMap *map,
                                          Color us) {
    const Color them = opponent(us);
    const Bitboard ours = pieces(position, us, PAWN) & ~attacked_by(map, us, PAWN),
                   theirs = pieces(position, them, PAWN) & ~attacked_by(map, them, PAWN);
    Bitboard reach = pieces(position, us, KING);
    int to_ours = 1, to_theirs = 1;
    for (int steps = 1; steps < 5; steps++) {
        reach |= all_king_attacks(reach);
        to_ours += !(reach & ours);
        to_theirs += !(reach & theirs);
    }
    return (to_ours * (ours != 0) * 6 + to_theirs * (theirs != 0)) * (MOST_ERRAND_PIECES + 1) +
           count_squares(non_pawn_pieces(position, them));
}
