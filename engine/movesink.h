// Where the generator puts its moves: into an array, or only into a count.
//
// The generator hands over whole sets of destinations. Counting a set is one instruction, and
// AVX-512 writes one out without a loop.
#pragma once

#include "engine/move.h"
#include "engine/square_bytes.h"

typedef struct {
    bool counts_only; // a constant after inlining, so the unused branch costs nothing
    int count;
    Move *moves;
} MoveSink;

static ALWAYS_INLINE void sink_move(MoveSink *sink, Move move) {
    if (!sink->counts_only)
        sink->moves[sink->count] = move;
    sink->count++;
}

// Adds the move `base + scale * target` for each of at most 32 targets.
static ALWAYS_INLINE void sink_targets(MoveSink *sink, Bitboard targets, int base, int scale) {
    if (sink->counts_only) {
        sink->count += count_squares(targets);
        return;
    }
#if defined(__AVX512VBMI2__)
    __m512i moves = pick_bytes(targets, square_numbers());
    if (scale != 1)
        moves = _mm512_mullo_epi16(moves, _mm512_set1_epi16((short)scale));
    _mm512_storeu_si512(sink->moves + sink->count,
                        _mm512_add_epi16(moves, _mm512_set1_epi16((short)base)));
    sink->count += count_squares(targets);
#else
    while (targets)
        sink_move(sink, (Move)(base + scale * pop_square(&targets)));
#endif
}

static ALWAYS_INLINE void sink_piece_moves(MoveSink *sink, Square from, Bitboard targets) {
    sink_targets(sink, targets, encode_move(from, 0, NORMAL), 1);
}

// Each pawn arrives by the same `direction`, so origin and destination rise together. No target
// holds one of the pawns, so there are at most 32.
static ALWAYS_INLINE void sink_pawn_moves(MoveSink *sink, Direction direction, Bitboard targets) {
    const int one_origin = encode_move(1, 0, NORMAL);
    sink_targets(sink, targets, -direction * one_origin, one_origin + 1);
}

static ALWAYS_INLINE void sink_promotions(MoveSink *sink, Direction direction, Bitboard targets,
                                          MoveKind lowest, MoveKind highest) {
    while (targets) {
        const Square to = pop_square(&targets);
        for (MoveKind kind = highest; kind >= lowest; kind--)
            sink_move(sink, encode_move(to - direction, to, kind));
    }
}
