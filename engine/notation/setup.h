// A board as somebody described it, and the check that turns it into a Position.
#pragma once

#include "engine/base/status.h"
#include "engine/position.h"

typedef struct {
    uint8_t board[SQUARE_COUNT]; // a Piece, or NO_PIECE
    Color side;
    Bitboard castling_rooks;
    Square en_passant;
    int64_t halfmove_clock, move_number;
} Setup;

// An empty board with White to move.
Setup setup_empty(void);

// The start position with these back ranks, each by its Chess960 number from 0 to 959.
Setup setup_chess960(int white_number, int black_number);
enum { CHESS960_COUNT = 960, ORDINARY_START_NUMBER = 518 };

// Whether a pawn of the side not to move can just have passed over the en-passant square.
bool setup_en_passant_is_possible(const Setup *setup);

// Refuses a board that the laws cannot be applied to, and then leaves `position` alone. Clamps the
// counters, and drops an en-passant square that cannot be used.
Status position_from_setup(const Setup *setup, Position *position);

Position start_position(void);
