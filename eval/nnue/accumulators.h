// The network's sums for each position along a line of play.
//
// The evaluator is told of each move, but does the arithmetic only when asked for a score, which
// many positions never need.
#pragma once

#include "eval/nnue/inference.h"

#include <stdalign.h>
#include <string.h>

typedef struct {
    const Position *position;
    BoardChange change; // what led to it
    View views[COLOR_COUNT];
} Step;

// A king that changes its bucket or crosses the middle changes every input of its side. But the
// last position that was seen in that way is rarely far off, so its accumulator is kept.
enum { VIEW_COUNT = COLOR_COUNT * 2 * MAX_KING_BUCKETS };

typedef struct {
    SummedPieces summed;
    alignas(CACHE_LINE) int16_t accumulator[MAX_WIDTH];
} RefreshEntry;

typedef struct {
    const Network *network; // NULL for material alone
    int top;                // index of the current position
    int up_to_date;         // accumulators are valid up to this index
    Step line[MAX_PLY + 1];
    bool is_kept[VIEW_COUNT];
    RefreshEntry kept[VIEW_COUNT];
    alignas(CACHE_LINE) int16_t accumulators[(MAX_PLY + 1) * COLOR_COUNT * MAX_WIDTH];
} Evaluator;

// Packed by the network's real width, so that a narrow network uses little cache.
static inline int16_t *accumulator_at(Evaluator *evaluator, int index, Color side) {
    return evaluator->accumulators +
           (ptrdiff_t)(index * COLOR_COUNT + side) * evaluator->network->shape.width;
}

static RARELY_CALLED void evaluator_refresh(Evaluator *evaluator, int index, Color side) {
    const Network *network = evaluator->network;
    const Step *step = &evaluator->line[index];
    const View view = step->views[side];
    const size_t bytes = (size_t)network->shape.width * sizeof(int16_t);
    const int slot =
        (view / KING_BUCKET_STRIDE * 2 + ((view & FLIP_FILES) != 0)) * COLOR_COUNT + side;
    RefreshEntry *kept = &evaluator->kept[slot];
    if (!evaluator->is_kept[slot]) {
        evaluator->is_kept[slot] = true;
        kept->summed = (SummedPieces){0};
        memcpy(kept->accumulator, network_row(network, BIAS_ROW), bytes);
    }
    accumulator_catch_up(network, view, step->position, &kept->summed, kept->accumulator);
    memcpy(accumulator_at(evaluator, index, side), kept->accumulator, bytes);
}

// Call it again whenever the weights change.
static inline void evaluator_set_network(Evaluator *evaluator, const Network *network) {
    evaluator->network = network;
    memset(evaluator->is_kept, 0, sizeof evaluator->is_kept);
}

// Positions are not copied: each must stay in place until it is popped.
static inline void evaluator_start(Evaluator *evaluator, const Position *position) {
    const Network *network = evaluator->network;
    evaluator->top = evaluator->up_to_date = 0;
    evaluator->line[0].position = position;
    for (Color side = WHITE; network && side < COLOR_COUNT; side++) {
        evaluator->line[0].views[side] = view_from(network, position, side);
        evaluator_refresh(evaluator, 0, side);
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
static inline bool evaluator_is_material_only(const Evaluator *evaluator) {
    return !evaluator->network;
}

// What is still to do to make the side's accumulator at `index` from the one before it.
static ALWAYS_INLINE Update evaluator_begin_update(Evaluator *evaluator, int index, Color side) {
    const Network *network = evaluator->network;
    Step *step = &evaluator->line[index];
    const BoardChange change = step->change;
    const bool king_moved = change.left >= placement_of(make_piece(WHITE, KING), 0);
    const View view = step->views[side] =
        king_moved ? view_from(network, step->position, side) : step[-1].views[side];
    int16_t *accumulator = accumulator_at(evaluator, index, side);
    if (UNLIKELY(king_moved && (view != step[-1].views[side] || change.castles))) {
        evaluator_refresh(evaluator, index, side);
        return no_update(network, accumulator);
    }
    return update_by(network, view, change, accumulator_at(evaluator, index - 1, side),
                     accumulator);
}

// What the network adds to material. `position` has the board of the last push, with either side
// to move.
static ALWAYS_INLINE Score nnue_evaluate(Evaluator *evaluator, const Position *position,
                                         const AttackMap *attacks) {
    const Network *network = evaluator->network;
    const int top = evaluator->top;
    for (int index = evaluator->up_to_date + 1; index < top; index++)
        FOR_EACH(side, COLOR_COUNT)
            accumulator_update(network->shape.width,
                               evaluator_begin_update(evaluator, index, side));
    Update last[COLOR_COUNT];
    FOR_EACH(side, COLOR_COUNT)
        last[side] = evaluator->up_to_date < top
                         ? evaluator_begin_update(evaluator, top, side)
                         : no_update(network, accumulator_at(evaluator, top, side));
    evaluator->up_to_date = top;
    FOR_EACH(side, COLOR_COUNT)
        update_prefetch(last[side]);
    Relations relations;
    relations.count = 0;
    if (network->shape.relation_width > 0)
        list_relations(position, attacks, &relations);
    const int bucket = output_bucket_of(&network->shape, count_squares(occupied_squares(position)));
    return network_output(network, bucket, position->side, last, &relations);
}
