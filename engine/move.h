// A move in 16 bits: origin, destination and kind.
//
// Castling is "king takes own rook", which describes ordinary chess and Chess960 alike.
#pragma once

#include "engine/square.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Move;
enum { NO_MOVE = 0 };

typedef int MoveKind;
enum {
    NORMAL,
    CASTLING,
    EN_PASSANT,
    PROMOTE_KNIGHT = 4,
    PROMOTE_BISHOP,
    PROMOTE_ROOK,
    PROMOTE_QUEEN
};

// Holds for any board, not only those that a game can reach. Of n pieces each has at most 27
// moves, and each of the other 64 - n squares is reached by at most 16, so there are at most 640
// moves and 72 under-promotions. The rest is room for vector stores to run over.
enum { MAX_MOVES = 768 };

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

static inline Move encode_move(Square from, Square to, MoveKind kind) {
    return (Move)(to | from << 6 | kind << 12);
}

static inline Square move_from(Move move) {
    return move >> 6 & 63;
}

static inline Square move_to(Move move) {
    return move & 63;
}

static inline MoveKind move_kind(Move move) {
    return move >> 12;
}

static inline bool is_promotion(Move move) {
    return move_kind(move) >= PROMOTE_KNIGHT;
}

static inline PieceType promoted_type(Move move) {
    return KNIGHT + move_kind(move) - PROMOTE_KNIGHT;
}

static inline Square castled_king_square(Square king, Square rook) {
    return make_square(rook > king ? FILE_G : FILE_C, rank_of(king));
}

static inline Square castled_rook_square(Square king, Square rook) {
    return make_square(rook > king ? FILE_F : FILE_D, rank_of(king));
}

static inline bool move_list_contains(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return true;
    return false;
}
