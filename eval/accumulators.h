// The network's sums for each position along a line of play.
//
// The evaluator is told of each move, but does the arithmetic only when asked for a score, which
// many positions never need.
#pragma once

#include "eval/inference.h"

#include <stdalign.h>

typedef struct {
    const Position *position;
    BoardChange change; // what led to it
    View views[COLOR_COUNT];
} Step;

typedef struct {
    const Network *network; // NULL for material alone
    int top;                // index of the current position
    int up_to_date;         // accumulators are valid up to this index
    Step line[MAX_PLY + 1];
    alignas(CACHE_LINE) int16_t accumulators[(MAX_PLY + 1) * COLOR_COUNT * MAX_WIDTH];
} Evaluator;

// Packed by the network's real width, so that a narrow network uses little cache.
static inline int16_t *accumulator_at(Evaluator *evaluator, int index, Color side) {
    return evaluator->accumulators +
           (ptrdiff_t)(index * COLOR_COUNT + side) * evaluator->network->width;
}

// Positions are not copied: each must stay in place until it is popped.
static inline void evaluator_start(Evaluator *evaluator, const Network *network,
                                   const Position *position) {
    evaluator->network = network;
    evaluator->top = evaluator->up_to_date = 0;
    evaluator->line[0].position = position;
    for (Color side = WHITE; network && side < COLOR_COUNT; side++) {
        evaluator->line[0].views[side] = view_from(position, side);
        accumulator_rebuild(network, position, side, accumulator_at(evaluator, 0, side));
    }
}

// Passing the turn moves no piece, and needs no push.
static inline void evaluator_push(Evaluator *evaluator, const Position *position,
                                  BoardChange change) {
    evaluator->up_to_date = min_int(evaluator->up_to_date, evaluator->top);
    evaluator->top++;
    evaluator->line[evaluator->top].position = position;
    evaluator->line[evaluator->top].change = change;
}

static inline void evaluator_pop(Evaluator *evaluator) {
    evaluator->top--;
}

// Whether the score is the plain material count, which nothing should adjust.
static inline bool evaluator_is_exact(const Evaluator *evaluator) {
    return !evaluator->network;
}

// Makes the accumulators at `index` from those before it.
static ALWAYS_INLINE void evaluator_advance(Evaluator *evaluator, int index) {
    const Network network = *evaluator->network;
    Step *step = &evaluator->line[index];
    int16_t *accumulator = accumulator_at(evaluator, index, WHITE);
    const bool king_moved = step->change.left >= placement_of(make_piece(WHITE, KING), 0);
    for (Color side = WHITE; side < COLOR_COUNT; side++, accumulator += network.width) {
        step->views[side] = king_moved ? view_from(step->position, side) : step[-1].views[side];
        // A king that crosses the middle mirrors its side's view, and changes every input.
        if (UNLIKELY(king_moved &&
                     (step->views[side] != step[-1].views[side] || step->change.castles)))
            accumulator_rebuild(evaluator->network, step->position, side, accumulator);
        else
            accumulator_update(&network, step->views[side], &step->change,
                               accumulator - COLOR_COUNT * network.width, accumulator);
    }
}

// What the network adds to material. `position` has the board of the last push, with either side
// to move.
static ALWAYS_INLINE Score network_correction(Evaluator *evaluator, const Position *position) {
    while (evaluator->up_to_date < evaluator->top)
        evaluator_advance(evaluator, ++evaluator->up_to_date);
    return network_output(evaluator->network, bucket_of(count_squares(occupied_squares(position))),
                          accumulator_at(evaluator, evaluator->top, position->side),
                          accumulator_at(evaluator, evaluator->top, opponent(position->side)));
}
