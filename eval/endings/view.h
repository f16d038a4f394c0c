// An ending as its rule sees it, and the terms in which the rule answers.
//
// The board is turned so that the side which is trying to win is White, and the pawn that matters
// is on the queen's side. So a rule is written once for both colours and both wings.
#pragma once

#include "engine/attacks.h"
#include "engine/base/arithmetic.h"
#include "eval/endings/verdict.h"

typedef struct {
    Square king;
    Square pawn;  // the most advanced one, or NO_SQUARE
    Square piece; // any one piece other than king and pawns, or NO_SQUARE
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard occupied;
    Score non_pawn_material;
} Camp;

typedef struct {
    Camp white, black;
    Color side; // to move
} Ending;

// Its verdict is for White.
typedef Verdict Judge(const Ending *ending);

enum {
    // A drawn ending scores no more, which leaves room to press for a mistake.
    DRAWISH = 48,
    // A won ending scores this beyond its material, before any reward for progress.
    WIN_BONUS = 250,
};

static inline Verdict no_verdict(void) {
    return (Verdict){NO_VERDICT, 0};
}

static inline Verdict settled(Score score) {
    return (Verdict){SETTLED, score};
}

static inline Verdict white_cannot_win(const Ending *ending) {
    const bool black_is_bare = !has_several(ending->black.occupied);
    return black_is_bare ? settled(DRAW) : (Verdict){CAPPED, DRAWISH};
}

// From 0 in the centre to 6 in a corner.
static inline int remoteness(Square square) {
    return (abs(2 * file_of(square) - 7) + abs(2 * rank_of(square) - 7)) / 2 - 1;
}

static inline bool same_shade(Square a, Square b) {
    return contains(DARK_SQUARES, a) == contains(DARK_SQUARES, b);
}

static inline bool has_bishop_pair(Bitboard bishops) {
    return (bishops & DARK_SQUARES) && (bishops & ~DARK_SQUARES);
}

static inline Bitboard heavy_pieces(const Camp *camp) {
    return camp->by_type[ROOK] | camp->by_type[QUEEN];
}

static inline int count_non_pawns(const Camp *camp) {
    return count_squares(camp->occupied & ~camp->by_type[PAWN]) - 1;
}

static inline bool can_force_mate(const Camp *camp) {
    const Bitboard bishops = camp->by_type[BISHOP], knights = camp->by_type[KNIGHT];
    return heavy_pieces(camp) || has_bishop_pair(bishops) || (bishops && knights) ||
           count_squares(knights) > 2;
}

static inline Square white_queening_square(const Ending *ending) {
    return make_square(file_of(ending->white.pawn), RANK_8);
}

static inline Square black_queening_square(const Ending *ending) {
    return make_square(file_of(ending->black.pawn), RANK_1);
}
