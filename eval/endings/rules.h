// The rules, an ending as they see it, and the terms in which they answer.
//
// The board is turned so that the side which is trying to win is White, and the pawn that matters
// is on the queen's side. So a rule is written once for both colours and both wings.
#pragma once

#include "engine/position.h"
#include "eval/endings/verdict.h"
#include "eval/material.h"

// One side's pieces but the king: a field that counts each type.
typedef uint32_t Force;
enum { FORCE_BITS = 6, FORCE_MASK = (1 << FORCE_BITS) - 1 };
enum { P = 1, N = P << FORCE_BITS, B = N << FORCE_BITS, R = B << FORCE_BITS, Q = R << FORCE_BITS };

typedef struct {
    Square king;
    Square pawn;  // the one on the highest rank, or NO_SQUARE
    Square piece; // any one piece other than king and pawns, or NO_SQUARE
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard occupied;
    Score non_pawn_material;
} Camp;

typedef struct {
    Camp white, black;
    Color side; // to move
} Ending;

void find_ending(const Position *position, Color attacker, Ending *ending);

// Its verdict is for White.
typedef Verdict Judge(const Ending *ending);

// pieces.c: White has no pawn, or needs none.
Judge judge_bare_king, judge_harmless_minors, judge_queen_against_piece, judge_small_lead,
    judge_minor_fortress;

// pawns.c: White must promote to win.
Judge judge_lone_pawn, judge_rook_pawns, judge_minor_and_pawn, judge_locked_corner,
    judge_vancura_defence, judge_buried_bishop, judge_stuck_rook;

enum {
    // A drawn ending scores no more, which leaves room to press for a mistake.
    DRAWISH = 48,
    // A won ending scores this beyond its material, before any reward for progress.
    WIN_BONUS = 350,
    // Progress, for each step: of a pawn, of Black's king to the edge, and of White's king.
    ADVANCE_REWARD = 40,
    EDGE_REWARD = 20,
    APPROACH_REWARD = 12,
};

static inline Verdict no_verdict(void) {
    return (Verdict){NO_VERDICT, 0};
}

static inline Verdict settled(Score score) {
    return (Verdict){SETTLED, score};
}

// For a pattern that has exceptions.
static inline Verdict capped_if(bool black_holds) {
    return black_holds ? (Verdict){CAPPED, DRAWISH} : no_verdict();
}

// For one that has none, short of a mate that is already on the way.
static inline Verdict white_cannot_win(const Ending *ending) {
    return has_several(ending->black.occupied) ? capped_if(true) : settled(DRAW);
}

static inline Score material_lead(const Ending *ending) {
    return ending->white.non_pawn_material - ending->black.non_pawn_material +
           piece_value(PAWN) * (count_squares(ending->white.by_type[PAWN]) -
                                count_squares(ending->black.by_type[PAWN]));
}

static inline Score approach(const Ending *ending, Square target) {
    return -APPROACH_REWARD * walking_distance(ending->white.king, target);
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

// Two knights mate only where a pawn of Black's lifts the stalemate.
static inline bool white_has_means_to_win(const Ending *ending) {
    return ending->white.by_type[PAWN] || can_force_mate(&ending->white) ||
           (has_several(ending->white.by_type[KNIGHT]) && ending->black.by_type[PAWN]);
}
