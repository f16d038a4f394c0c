// The network's arithmetic. An accumulator holds one side's neurons before they are clipped.
#pragma once

#include "engine/play.h"
#include "eval/nnue/network.h"
#include "eval/score.h"
#include "eval/simd/simd.h"

// Loops work on this many vectors at a time, held in registers.
enum { TILE = WIDTH_STEP / LANES };

// Relations that reach this many neurons, as the shipped network's do, get code of their own. It
// goes through their list as few times as the registers allow.
enum {
    USUAL_RELATION_WIDTH = 128,
    USUAL_TILE = USUAL_RELATION_WIDTH / LANES < 8 ? USUAL_RELATION_WIDTH / LANES : 8,
    LARGEST_TILE = TILE > USUAL_TILE ? TILE : USUAL_TILE,
};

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

// A move changes two or three inputs, so the sum is mended rather than made again. These are the
// rows for one side.
typedef struct {
    const int16_t *before, *arrived, *left, *captured;
    int16_t *after;
} Update;

// Not for castling.
static ALWAYS_INLINE Update update_by(const Network *network, View view, BoardChange change,
                                      const int16_t *before, int16_t *after) {
    const Feature victim = change.captured == NO_PLACEMENT ? ZERO_ROW : change.captured ^ view;
    return (Update){before, network_row(network, change.arrived ^ view),
                    network_row(network, change.left ^ view), network_row(network, victim), after};
}

// For an accumulator that is right as it is.
static ALWAYS_INLINE Update no_update(const Network *network, int16_t *accumulator) {
    const int16_t *zeros = network_row(network, ZERO_ROW);
    return (Update){accumulator, zeros, zeros, zeros, accumulator};
}

// A wide network does not fit in the nearer caches. Once the start of a row has been asked for, the
// CPU fetches the rest by itself.
static ALWAYS_INLINE void update_prefetch(Update update) {
    for (int i = 0; i < USUAL_RELATION_WIDTH; i += CACHE_LINE / sizeof(int16_t)) {
        PREFETCH(update.arrived + i);
        PREFETCH(update.left + i);
        PREFETCH(update.captured + i);
    }
}

// Updates and returns the neurons from `first` on. `may_capture` is a constant, which saves quiet
// moves a row.
static ALWAYS_INLINE Vector update_neurons(Update update, bool may_capture, int first) {
    Vector neurons = vector_subtract(
        vector_add(vector_load(update.before + first), vector_load(update.arrived + first)),
        vector_load(update.left + first));
    if (may_capture)
        neurons = vector_subtract(neurons, vector_load(update.captured + first));
    vector_store(update.after + first, neurons);
    return neurons;
}

static ALWAYS_INLINE void accumulator_update(int width, Update update) {
    for (int start = 0; start < width; start += WIDTH_STEP)
        for (int i = start; i < start + WIDTH_STEP; i += LANES)
            update_neurons(update, true, i);
}

// Multiplying by the weight before squaring keeps the first product within 16 bits.
static ALWAYS_INLINE Sums add_neurons(Sums sums, Vector neurons, const int16_t *weights) {
    const Vector clipped = vector_clip(neurons, INPUT_ONE);
    return sums_add_products(sums, vector_multiply(clipped, vector_load(weights)), clipped);
}

// What one side's first `width` neurons add to the output, with the relations. The loop takes
// `tile_size` vectors at a time.
static ALWAYS_INLINE Sums related_output(const Network *network, int width, int tile_size,
                                         Color side, Update update, const int16_t *weights,
                                         const Relations *relations) {
    Sums sums = sums_zero();
    for (int start = 0; start < width; start += tile_size * LANES) {
        Vector tile[LARGEST_TILE];
        FOR_EACH(i, tile_size)
            tile[i] = update_neurons(update, true, start + i * LANES);
        for (int index = 0; index < relations->count; index++) {
            const int16_t *row = network->relations + start +
                                 (ptrdiff_t)relation_seen_by(side, relations->list[index]) * width;
            FOR_EACH(i, tile_size)
                tile[i] = vector_add(tile[i], vector_load(row + i * LANES));
        }
        FOR_EACH(i, tile_size)
            sums = add_neurons(sums, tile[i], weights + start + i * LANES);
    }
    return sums;
}

// Adds what the other neurons do.
static ALWAYS_INLINE Sums add_unrelated(Sums sums, const Shape *shape, Update update,
                                        bool may_capture, const int16_t *weights) {
    const int width = shape->width;
    for (int start = shape->relation_width; start < width; start += WIDTH_STEP)
        FOR_EACH(i, TILE)
            sums = add_neurons(sums, update_neurons(update, may_capture, start + i * LANES),
                               weights + start + i * LANES);
    return sums;
}

// Makes the last update of a side's accumulator, and takes each neuron on to the output while it is
// still in a register.
static ALWAYS_INLINE Sums side_output(const Network *network, Color side, Update update,
                                      const int16_t *weights, const Relations *relations) {
    const Shape *shape = &network->shape;
    const Sums sums = shape->relation_width == USUAL_RELATION_WIDTH
                          ? related_output(network, USUAL_RELATION_WIDTH, USUAL_TILE, side, update,
                                           weights, relations)
                          : related_output(network, shape->relation_width, TILE, side, update,
                                           weights, relations);
    return update.captured == network_row(network, ZERO_ROW)
               ? add_unrelated(sums, shape, update, false, weights)
               : add_unrelated(sums, shape, update, true, weights);
}

// `updates` are by colour, and `us` is the side to move.
static ALWAYS_INLINE Score network_output(const Network *network, int bucket, Color us,
                                          const Update updates[COLOR_COUNT],
                                          const Relations *relations) {
    Sums sums[COLOR_COUNT];
    FOR_EACH(side, COLOR_COUNT)
        sums[side] = side_output(
            network, side, updates[side],
            network_outputs(network, bucket) + (side ^ us) * network->shape.width, relations);
    const int64_t total = sums_total(sums[WHITE], sums[BLACK]);
    return network->output_bias[bucket] + (Score)(total * CENTIPAWNS_PER_UNIT / OUTPUT_UNIT);
}
