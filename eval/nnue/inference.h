// The network's arithmetic. An accumulator holds one side's neurons before they are clipped.
#pragma once

#include "engine/play.h"
#include "eval/nnue/network.h"
#include "eval/score.h"
#include "eval/simd/simd.h"

// Loops work on this many vectors at a time, held in registers.
enum { TILE = WIDTH_STEP / LANES, LARGEST_TILE = TILE > 8 ? TILE : 8 };

// The lengths of the loops.
typedef struct {
    int all, related; // neurons
    int tile;         // vectors of the related ones at a time
} Widths;

// Those of the shipped network get code of their own, in which they are constants.
#define USUAL_WIDTHS ((Widths){256, 128, min_int(128 / LANES, LARGEST_TILE)})

static inline Widths widths_of(const Shape *shape) {
    return (Widths){shape->width, shape->relation_width, TILE};
}

static inline View view_from(const Network *network, const Position *position, Color side) {
    return view_of(&network->shape, side, king_square(position, side));
}

// The pieces that an accumulator has summed.
typedef struct {
    Bitboard of[PIECE_COUNT];
} SummedPieces;

typedef struct {
    int count;
    const int16_t *rows[SQUARE_COUNT];
} Rows;

static ALWAYS_INLINE void list_rows(const Network *network, View view, Piece piece,
                                    Bitboard squares, Rows *rows) {
    while (squares)
        rows->rows[rows->count++] =
            network_row(network, feature_of(view, piece, pop_square(&squares)));
}

// Brings an accumulator from any earlier position, seen in the same way, to this one.
static RARELY_CALLED void accumulator_catch_up(const Network *network, View view,
                                               const Position *position, SummedPieces *summed,
                                               int16_t *accumulator) {
    Rows added, removed;
    added.count = removed.count = 0;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        const Bitboard present = pieces(position, color_of(piece), type_of(piece));
        list_rows(network, view, piece, present & ~summed->of[piece], &added);
        list_rows(network, view, piece, summed->of[piece] & ~present, &removed);
        summed->of[piece] = present;
    }
    for (int start = 0; start < network->shape.width; start += WIDTH_STEP) {
        Vector tile[TILE];
        for (int i = 0; i < TILE; i++)
            tile[i] = vector_load(accumulator + start + i * LANES);
        for (int row = 0; row < added.count; row++)
            for (int i = 0; i < TILE; i++)
                tile[i] = vector_add(tile[i], vector_load(added.rows[row] + start + i * LANES));
        for (int row = 0; row < removed.count; row++)
            for (int i = 0; i < TILE; i++)
                tile[i] =
                    vector_subtract(tile[i], vector_load(removed.rows[row] + start + i * LANES));
        for (int i = 0; i < TILE; i++)
            vector_store(accumulator + start + i * LANES, tile[i]);
    }
}

// A move changes two or three inputs, so the sum is mended rather than made again. Not for
// castling.
static ALWAYS_INLINE void accumulator_update(const int16_t *inputs, int width, View view,
                                             BoardChange change, const int16_t *before,
                                             int16_t *after) {
    const Feature victim = change.captured == NO_PLACEMENT ? ZERO_ROW : change.captured ^ view;
    const int16_t *arrived_row = inputs + (ptrdiff_t)(change.arrived ^ view) * width,
                  *left_row = inputs + (ptrdiff_t)(change.left ^ view) * width,
                  *victim_row = inputs + (ptrdiff_t)victim * width;
    for (int start = 0; start < width; start += WIDTH_STEP) {
        for (int i = start; i < start + WIDTH_STEP; i += LANES) {
            const Vector gained = vector_add(vector_load(before + i), vector_load(arrived_row + i));
            const Vector lost = vector_add(vector_load(left_row + i), vector_load(victim_row + i));
            vector_store(after + i, vector_subtract(gained, lost));
        }
    }
}

// Multiplying by the weight before squaring keeps the first product within 16 bits.
static ALWAYS_INLINE Sums add_neurons(Sums sums, Vector neurons, const int16_t *weights) {
    const Vector clipped = vector_clip(neurons, INPUT_ONE);
    return sums_add_products(sums, vector_multiply(clipped, vector_load(weights)), clipped);
}

// What one side's neurons add to the output.
static ALWAYS_INLINE Sums side_output(const Network *network, Widths widths, Color side,
                                      const int16_t *accumulator, const int16_t *weights,
                                      const Relations *relations) {
    Sums sums = sums_zero();
    int start = 0;
    for (; start < widths.related; start += widths.tile * LANES) {
        Vector tile[LARGEST_TILE];
        FOR_EACH(i, widths.tile)
            tile[i] = vector_load(accumulator + start + i * LANES);
        for (int index = 0; index < relations->count; index++) {
            const int16_t *row =
                network->relations + start +
                (ptrdiff_t)relation_seen_by(side, relations->list[index]) * widths.related;
            FOR_EACH(i, widths.tile)
                tile[i] = vector_add(tile[i], vector_load(row + i * LANES));
        }
        FOR_EACH(i, widths.tile)
            sums = add_neurons(sums, tile[i], weights + start + i * LANES);
    }
    for (; start < widths.all; start += WIDTH_STEP)
        for (int i = start; i < start + WIDTH_STEP; i += LANES)
            sums = add_neurons(sums, vector_load(accumulator + i), weights + i);
    return sums;
}

// `ours` belongs to `us`, the side to move.
static ALWAYS_INLINE Score network_output(const Network *network, Widths widths, int bucket,
                                          Color us, const int16_t *ours, const int16_t *theirs,
                                          const Relations *relations) {
    const int16_t *weights = network->outputs + (ptrdiff_t)bucket * 2 * widths.all;
    const int64_t total = sums_total(
        side_output(network, widths, us, ours, weights, relations),
        side_output(network, widths, opponent(us), theirs, weights + widths.all, relations));
    return network->output_bias[bucket] + (Score)(total * CENTIPAWNS_PER_UNIT / OUTPUT_UNIT);
}
