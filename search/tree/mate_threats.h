// Hunting for mate. The pruning rules judge by material and position, which say little about mate:
// the side that is far ahead needs no more of either. So where the window shows that the game is
// decided, the rules that hide mates are relaxed. The time that this takes can then be spared.
#pragma once

#include "engine/checks.h"
#include "search/worker.h"

static inline bool is_hunter(const Params *params, Score alpha) {
    return alpha >= params->HUNT_SCORE;
}

static inline Bitboard king_flights(const Frame *frame) {
    const Position *position = &frame->position;
    return king_attacks(king_square(position, position->side)) &
           ~position->by_color[position->side] & ~frame->threats;
}

// A king with little room may be mated however good its side's evaluation is.
static inline bool is_cornered_prey(const Params *params, const Frame *frame, Score beta) {
    return is_hunter(params, -beta) &&
           count_squares(king_flights(frame)) <= params->HUNT_MAX_FLIGHTS;
}

static RARELY_CALLED bool non_pawns_can_move(const Position *position) {
    MoveSink sink = {.counts_only = true};
    generate_piece_moves(position, ~position->by_color[position->side], &sink);
    return sink.count > 0;
}

// A side that can move nothing but pawns is prey whatever the window says: its material does not
// help it, and the other side has time for any number of quiet moves.
static inline bool is_tied_down(const Frame *frame) {
    return UNLIKELY(!king_flights(frame)) && !in_check(&frame->position) &&
           !non_pawns_can_move(&frame->position);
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
