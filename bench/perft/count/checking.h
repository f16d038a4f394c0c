// Which moves of a vector of positions may give check: engine/checks.h, found with shifts.
#pragma once

#include "bench/perft/count/boards.h"

typedef struct {
    Lanes for_pawns, for_knights, for_diagonal, for_straight; // where each would give check
    Lanes screens; // includes every piece of ours that may uncover a check by moving
} Checking;

static ALWAYS_INLINE Checking checking_for(const Boards *boards, Direction up) {
    const Lanes king = boards->them.king;
    const Boards turned = passed(boards);
    Checking checking = {.for_pawns = pawn_reach(king, -up),
                         .for_knights = knight_reach(king),
                         .screens = ~find_limitations(&turned, -up).unpinned};
    FOR_EACH(index, 8)
        *(is_diagonal(index / 2) ? &checking.for_diagonal : &checking.for_straight) |=
            slide(king, compass(index), boards->empty);
    return checking;
}

// For the one piece on `from`, which gives check from `for_kind`.
static ALWAYS_INLINE Lanes checking_targets(const Checking *checking, Lanes from, Lanes targets,
                                            Lanes for_kind) {
    return or_and(where(from & checking->screens, targets), targets, for_kind);
}
