// Hunting for mate. The pruning rules judge by material and position, which say little about mate:
// the side that is far ahead needs no more of either. So where the window shows that the game is
// decided, the rules that hide mates are relaxed. The time that this takes can then be spared.
#pragma once

#include "engine/checks.h"
#include "search/worker.h"

static inline bool is_hunter(const Params *params, Score alpha) {
    return alpha >= params->HUNT_SCORE;
}

// A king with little room may be mated however good its side's evaluation is.
static inline bool is_cornered_prey(const Params *params, const Frame *frame, Score beta) {
    if (!is_hunter(params, -beta))
        return false;
    const Position *position = &frame->position;
    const Bitboard flights = king_attacks(king_square(position, position->side)) &
                             ~position->by_color[position->side] & ~frame->threats;
    return count_squares(flights) <= params->HUNT_MAX_FLIGHTS;
}

// If there is one, it becomes the frame's line.
static RARELY_CALLED bool has_mate_in_one(Frame *frame) {
    const Position *position = &frame->position;
    const CheckSquares squares = check_squares(position);
    Move moves[MAX_MOVES];
    const int count = generate_moves(position, ALL_MOVES, frame->threats, moves);
    for (int i = 0; i < count; i++) {
        if (!may_give_check(&squares, position, moves[i]))
            continue;
        Position after;
        position_play(position, moves[i], &after);
        if (in_check(&after) && count_legal_moves(&after) == 0) {
            frame->pv.length = 1;
            frame->pv.moves[0] = moves[i];
            return true;
        }
    }
    return false;
}
