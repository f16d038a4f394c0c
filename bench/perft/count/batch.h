// Positions in the form that the counting kernel works on: four bitboards each, stored plane by
// plane so that one vector load fetches the same plane of several positions.
#pragma once

#include "engine/position.h"

#include <stdalign.h>

// Three planes spell the piece on each square:
//
//            pawn  knight  bishop  rook  queen  king  rook that may castle
//   SPECIAL    x     x                            x     x
//   DIAGONAL         x       x             x            x
//   STRAIGHT                         x     x      x     x
//
// MOVERS has the pieces of the side to move, and an empty square in it is the en-passant square.
// So a rook that moves or is captured loses its right with no further work. A position of four
// zeros has no moves, and fills unused lanes.
enum { SPECIAL, DIAGONAL, STRAIGHT, PIECE_PLANES, MOVERS = PIECE_PLANES, PLANE_COUNT };

// The planes of each piece, as bits.
enum {
    PAWN_CODE = 1 << SPECIAL,
    BISHOP_CODE = 1 << DIAGONAL,
    ROOK_CODE = 1 << STRAIGHT,
    KNIGHT_CODE = PAWN_CODE | BISHOP_CODE,
    QUEEN_CODE = BISHOP_CODE | ROOK_CODE,
    KING_CODE = PAWN_CODE | ROOK_CODE,
};

enum {
    MOST_LANES = 8,
    // A batch is worked off when it holds this many, while it still fits the first-level cache.
    BATCH_SIZE = 192,
    // Until then one more vector of positions may add all their moves.
    BATCH_CAPACITY = BATCH_SIZE + MOST_LANES * (MAX_MOVES + 1),
};

// All its positions have the same side to move.
typedef struct {
    alignas(CACHE_LINE) Bitboard planes[PLANE_COUNT][BATCH_CAPACITY];
    Bitboard arrivals[BATCH_CAPACITY]; // where the last move ended; kept only for checks
    int count;
} Batch;

static inline void batch_add(Batch *batch, const Position *position) {
    const Bitboard *by_type = position->by_type, rights = position->castling_rooks;
    const int index = batch->count++;
    batch->planes[SPECIAL][index] = by_type[PAWN] | by_type[KNIGHT] | by_type[KING] | rights;
    batch->planes[DIAGONAL][index] = diagonal_sliders(position) | by_type[KNIGHT] | rights;
    batch->planes[STRAIGHT][index] = straight_sliders(position) | by_type[KING];
    batch->planes[MOVERS][index] =
        position->by_color[position->side] |
        (position->en_passant == NO_SQUARE ? 0 : square_bit(position->en_passant));
}
