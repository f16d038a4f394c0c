// A legal position, and questions about it. setup.h makes one; play.h makes the next.
#pragma once

#include "engine/attacks.h"
#include "engine/base/compiler.h"
#include "engine/move.h"
#include "engine/zobrist.h"

enum { FIFTY_MOVES = 100, MAX_HALFMOVE_CLOCK = 9999, MAX_MOVE_NUMBER = 999999 };

// Parts of the board that have keys of their own: each colour's pieces other than pawns, which go
// by that Color, and all the pawns.
enum { PAWN_GROUP = COLOR_COUNT, GROUP_COUNT };

// A plain value of three cache lines. It is copied for each move, so nothing is ever undone.
typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard by_color[COLOR_COUNT];
    uint8_t board[SQUARE_COUNT]; // a Piece, or NO_PIECE
    Key key;
    Key group_keys[GROUP_COUNT];
    Bitboard checkers;
    Bitboard pinned;         // pieces of the side to move that shield their king
    Bitboard castling_rooks; // rooks that may still castle
    uint32_t move_number;
    uint16_t halfmove_clock;
    uint8_t side;       // the Color to move
    uint8_t en_passant; // NO_SQUARE unless the capture is legal
} Position;

static inline Piece piece_on(const Position *position, Square square) {
    return position->board[square];
}

static inline Bitboard occupied_squares(const Position *position) {
    return position->by_color[WHITE] | position->by_color[BLACK];
}

static inline Bitboard pieces(const Position *position, Color color, PieceType type) {
    return position->by_color[color] & position->by_type[type];
}

static inline Bitboard diagonal_sliders(const Position *position) {
    return position->by_type[BISHOP] | position->by_type[QUEEN];
}

static inline Bitboard straight_sliders(const Position *position) {
    return position->by_type[ROOK] | position->by_type[QUEEN];
}

// Knights, bishops, rooks and queens.
static ALWAYS_INLINE Bitboard non_pawn_pieces(const Position *position, Color color) {
    return position->by_color[color] & ~position->by_type[PAWN] & ~position->by_type[KING];
}

static inline Square king_square(const Position *position, Color color) {
    return first_square(pieces(position, color, KING));
}

static inline bool in_check(const Position *position) {
    return position->checkers != 0;
}

// Sliders of both colours that would attack `square` if `occupied` were the occupied squares.
static inline Bitboard sliders_attacking(const Position *position, Square square,
                                         Bitboard occupied) {
    return (bishop_attacks(square, occupied) & diagonal_sliders(position)) |
           (rook_attacks(square, occupied) & straight_sliders(position));
}

// The same for all pieces.
static inline Bitboard attackers_of(const Position *position, Square square, Bitboard occupied) {
    return (pawn_attacks(WHITE, square) & pieces(position, BLACK, PAWN)) |
           (pawn_attacks(BLACK, square) & pieces(position, WHITE, PAWN)) |
           (knight_attacks(square) & position->by_type[KNIGHT]) |
           (king_attacks(square) & position->by_type[KING]) |
           sliders_attacking(position, square, occupied);
}

// Pawns of the side to move that may legally capture en passant on `target`. Two pawns leave their
// squares at once, which no pin mask describes, so the capture is tried on the occupancy.
static inline Bitboard en_passant_capturers(const Position *position, Square target) {
    const Color us = position->side, them = opponent(us);
    const Bitboard victim = square_bit(target - forward(us));
    Bitboard capturers = 0;
    for (Bitboard pawns = pawn_attacks(them, target) & pieces(position, us, PAWN); pawns;) {
        const Bitboard pawn = square_bit(pop_square(&pawns));
        const Bitboard after = occupied_squares(position) ^ pawn ^ victim ^ square_bit(target);
        if (!(attackers_of(position, king_square(position, us), after) & position->by_color[them] &
              ~victim))
            capturers |= pawn;
    }
    return capturers;
}

// NO_PIECE_TYPE if the move captures nothing.
static inline PieceType captured_type(const Position *position, Move move) {
    if (UNLIKELY(move_kind(move) == EN_PASSANT))
        return PAWN;
    return UNLIKELY(move_kind(move) == CASTLING) ? NO_PIECE_TYPE
                                                 : type_of(piece_on(position, move_to(move)));
}

static inline bool is_capture(const Position *position, Move move) {
    return captured_type(position, move) != NO_PIECE_TYPE;
}

// Captures and promotions to a queen. All other moves are quiet.
static inline bool is_noisy(const Position *position, Move move) {
    return is_capture(position, move) || move_kind(move) == PROMOTE_QUEEN;
}
