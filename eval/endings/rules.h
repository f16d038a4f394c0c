// The rules that the table in endings.c applies, each to the material that the table gives it.
#pragma once

#include "eval/endings/view.h"

// pieces.c: White has no pawn, or needs none.
Judge judge_bare_king, judge_harmless_minors, judge_queen_against_piece, judge_small_lead,
    judge_queen_against_pawn, judge_rook_against_pawn, judge_rook_fortress, judge_minor_fortress;

// pawns.c: White must promote to win.
Judge judge_lone_pawn, judge_rook_pawns, judge_minor_and_pawn, judge_locked_corner,
    judge_vancura_defence, judge_philidor_defence, judge_buried_bishop, judge_stuck_rook;
