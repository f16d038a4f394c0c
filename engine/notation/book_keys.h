// The numbers that the key of a position in a Polyglot book is made of.
#pragma once

#include <stdint.h>

// Where each kind begins.
enum {
    BOOK_PIECE_KEYS = 0,        // 64 squares each: black pawn, white pawn, black knight and so on
    BOOK_CASTLING_KEYS = 768,   // White short, White long, Black short, Black long
    BOOK_EN_PASSANT_KEYS = 772, // by file
    BOOK_WHITE_TO_MOVE_KEY = 780,
    BOOK_KEY_COUNT
};

extern const uint64_t BOOK_KEYS[BOOK_KEY_COUNT];
