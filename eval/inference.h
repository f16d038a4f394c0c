// The network's arithmetic. An accumulator holds one side's neurons before they are clipped.
#pragma once

#include "engine/play.h"
#include "eval/network.h"
#include "eval/score.h"
#include "eval/simd/simd.h"

// Loops work on this many vectors at a time, held in registers.
enum { TILE = WIDTH_STEP / LANES };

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
static ALWAYS_INLINE void accumulator_update(const Network *network, View view,
                                             const BoardChange *change, const int16_t *before,
                                             int16_t *after) {
    const int16_t *arrived_row = network_row(network, change->arrived ^ view);
    const int16_t *left_row = network_row(network, change->left ^ view);
    const int16_t *victim_row =
        network_row(network, change->captured == NO_PLACEMENT ? ZERO_ROW : change->captured ^ view);
    const int width = network->shape.width;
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

// `ours` belongs to `us`, the side to move.
static ALWAYS_INLINE Score network_output(const Network *network, int bucket, Color us,
                                          const int16_t *ours, const int16_t *theirs,
                                          const Relations *relations) {
    const int16_t *weights = network_outputs(network, bucket);
    const int width = network->shape.width;
    Sums our_sums = sums_zero(), their_sums = sums_zero();
    int start = 0;
    for (; start < network->shape.relation_width; start += WIDTH_STEP) {
        Vector our_tile[TILE], their_tile[TILE];
        for (int i = 0; i < TILE; i++) {
            our_tile[i] = vector_load(ours + start + i * LANES);
            their_tile[i] = vector_load(theirs + start + i * LANES);
        }
        for (int index = 0; index < relations->count; index++) {
            const Relation relation = relations->list[index];
            const int16_t *our_row =
                              network_relation_row(network, relation_seen_by(us, relation)) + start,
                          *their_row = network_relation_row(
                                           network, relation_seen_by(opponent(us), relation)) +
                                       start;
            for (int i = 0; i < TILE; i++) {
                our_tile[i] = vector_add(our_tile[i], vector_load(our_row + i * LANES));
                their_tile[i] = vector_add(their_tile[i], vector_load(their_row + i * LANES));
            }
        }
        for (int i = 0; i < TILE; i++) {
            our_sums = add_neurons(our_sums, our_tile[i], weights + start + i * LANES);
            their_sums =
                add_neurons(their_sums, their_tile[i], weights + width + start + i * LANES);
        }
    }
    for (; start < width; start += WIDTH_STEP) {
        for (int i = start; i < start + WIDTH_STEP; i += LANES) {
            our_sums = add_neurons(our_sums, vector_load(ours + i), weights + i);
            their_sums = add_neurons(their_sums, vector_load(theirs + i), weights + width + i);
        }
    }
    const int64_t total = sums_total(our_sums, their_sums);
    return network->output_bias[bucket] + (Score)(total * CENTIPAWNS_PER_UNIT / OUTPUT_UNIT);
}
