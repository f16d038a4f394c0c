// A perft needs only the sum over a ply, not which position had which parent. So the tree is walked
// in batches: the children of many positions are poured into one, which keeps every lane busy.
#include "bench/perft/count/kernel.h"

#include "bench/perft/count/expand.h"
#include "bench/perft/count/kinds.h"

#include <string.h>

typedef struct {
    Workspace *workspace;
    bool plain;
    Kinds *kinds; // NULL unless statistics are wanted, in place of the total
    Lanes total;
} Walk;

static ALWAYS_INLINE Packed load(const Batch *batch, int index) {
    Packed packed;
    FOR_EACH(plane, PLANE_COUNT)
        packed.planes[plane] = lanes_load(&batch->planes[plane][index]);
    return packed;
}

// Bishops, knights, queens and the right to castle all need the DIAGONAL plane. Positions without
// it get a copy of the code in which it is a constant zero, so that about half of the work falls
// away.
static ALWAYS_INLINE bool is_rook_ending(Packed packed) {
    return !any(packed.planes[DIAGONAL]);
}

static ALWAYS_INLINE Packed as_rook_ending(Packed packed) {
    packed.planes[DIAGONAL] = everywhere(0);
    return packed;
}

static ALWAYS_INLINE Lanes count_vector(Packed packed, Direction up) {
    return is_rook_ending(packed) ? count_last_ply(as_rook_ending(packed), up)
                                  : count_last_ply(packed, up);
}

static ALWAYS_INLINE Lanes sift_vector(Packed packed, Direction up, Batch *children) {
    return is_rook_ending(packed) ? expand(as_rook_ending(packed), up, SENSITIVE_MOVES, children)
                                  : expand(packed, up, SENSITIVE_MOVES, children);
}

static ALWAYS_INLINE void sort_vector(Packed packed, Direction up, Kinds *kinds, Batch *checks) {
    count_kinds_of_move(packed, up, kinds);
    expand(packed, up, CHECKING_MOVES, checks);
}

static void fill_last_vector(Batch *batch) {
    FOR_EACH(plane, PLANE_COUNT)
        memset(batch->planes[plane] + batch->count, 0, sizeof(Lanes));
    batch->count = (batch->count + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT;
}

// Each of these has a copy for either colour, in which all directions are constants.

static NEVER_INLINE void count_leaves(Walk *walk, const Batch *batch, int end, Color side) {
    Lanes total = walk->total;
    for (int index = 0; index < end; index += LANE_COUNT)
        total += side == WHITE ? count_vector(load(batch, index), NORTH)
                               : count_vector(load(batch, index), SOUTH);
    walk->total = total;
}

static NEVER_INLINE void play_all(const Batch *batch, int index, Color side, Batch *children) {
    if (side == WHITE)
        expand(load(batch, index), NORTH, EVERY_MOVE, children);
    else
        expand(load(batch, index), SOUTH, EVERY_MOVE, children);
}

static NEVER_INLINE void play_sensitive(Walk *walk, const Batch *batch, int index, Color side,
                                        Batch *children) {
    walk->total += side == WHITE ? sift_vector(load(batch, index), NORTH, children)
                                 : sift_vector(load(batch, index), SOUTH, children);
}

// Empties the batch of checks, in which `side` is to move.
static NEVER_INLINE void sort_checks(Walk *walk, Color side) {
    Batch *checks = &walk->workspace->checks;
    fill_last_vector(checks);
    for (int index = 0; index < checks->count; index += LANE_COUNT) {
        const Lanes arrival = lanes_load(&checks->arrivals[index]);
        if (side == WHITE)
            count_kinds_of_check(load(checks, index), arrival, NORTH, walk->kinds);
        else
            count_kinds_of_check(load(checks, index), arrival, SOUTH, walk->kinds);
    }
    checks->count = 0;
}

static NEVER_INLINE void sort_leaves(Walk *walk, const Batch *batch, int end, Color side) {
    Batch *checks = &walk->workspace->checks;
    for (int index = 0; index < end; index += LANE_COUNT) {
        if (side == WHITE)
            sort_vector(load(batch, index), NORTH, walk->kinds, checks);
        else
            sort_vector(load(batch, index), SOUTH, walk->kinds, checks);
        if (checks->count >= BATCH_SIZE)
            sort_checks(walk, opponent(side));
    }
}

// Works off the whole vectors in the batch for `depth`, and moves the odd positions to its front.
static void drain(Walk *walk, int depth, Color side) {
    Batch *batch = &walk->workspace->by_depth[depth - 1];
    const int end = batch->count - batch->count % LANE_COUNT;
    if (depth == 1 && walk->kinds)
        sort_leaves(walk, batch, end, side);
    else if (depth == 1)
        count_leaves(walk, batch, end, side);
    for (int index = 0; depth > 1 && index < end; index += LANE_COUNT) {
        Batch *children = batch - 1;
        if (depth == 2 && !walk->plain)
            play_sensitive(walk, batch, index, side, children);
        else
            play_all(batch, index, side, children);
        if (children->count >= BATCH_SIZE)
            drain(walk, depth - 1, opponent(side));
    }
    batch->count -= end;
    FOR_EACH(plane, PLANE_COUNT)
        memmove(batch->planes[plane], batch->planes[plane] + end, sizeof(Lanes));
}

static void walk_tree(Walk *walk, const Position *position, int depth) {
    batch_add(&walk->workspace->by_depth[depth - 1], position);
    for (Color side = position->side; depth > 0; depth--, side = opponent(side)) {
        fill_last_vector(&walk->workspace->by_depth[depth - 1]);
        drain(walk, depth, side);
    }
}

static ALWAYS_INLINE uint64_t sum_of_lanes(Lanes lanes) {
    uint64_t by_lane[LANE_COUNT], sum = 0;
    memcpy(by_lane, &lanes, sizeof by_lane);
    for (int lane = 0; lane < LANE_COUNT; lane++)
        sum += by_lane[lane];
    return sum;
}

uint64_t TIERED(perft_kernel)(Workspace *workspace, const Position *position, int depth,
                              bool plain) {
    Walk walk = {.workspace = workspace, .plain = plain};
    walk_tree(&walk, position, depth);
    return sum_of_lanes(walk.total);
}

void TIERED(stats_kernel)(Workspace *workspace, const Position *position, int depth,
                          uint64_t counts[STAT_COUNT]) {
    Kinds kinds = {0};
    Walk walk = {.workspace = workspace, .plain = true, .kinds = &kinds};
    walk_tree(&walk, position, depth);
    sort_checks(&walk, depth % 2 ? opponent(position->side) : position->side);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        counts[stat] += sum_of_lanes(kinds.of[stat]);
}
