// Colours and pieces.
#pragma once

typedef int Color;
enum { WHITE, BLACK, COLOR_COUNT };

typedef int PieceType;
enum {
    PAWN,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING,
    PIECE_TYPE_COUNT,
    NO_PIECE_TYPE = PIECE_TYPE_COUNT
};

// Twice the type, plus the colour. The type of NO_PIECE is then NO_PIECE_TYPE.
typedef int Piece;
enum { PIECE_COUNT = 2 * PIECE_TYPE_COUNT, NO_PIECE = PIECE_COUNT };

#define PIECE_LETTERS "PpNnBbRrQqKk"

static inline Color opponent(Color color) {
    return color ^ 1;
}

static inline const char *color_name(Color color) {
    return color == WHITE ? "White" : "Black";
}

static inline const char *piece_name(PieceType type) {
    static const char *const NAMES[] = {"pawn", "knight", "bishop", "rook", "queen", "king"};
    return NAMES[type];
}

static inline Piece make_piece(Color color, PieceType type) {
    return 2 * type + color;
}

static inline PieceType type_of(Piece piece) {
    return piece >> 1;
}

static inline Color color_of(Piece piece) {
    return piece & 1;
}

// As in FEN: White in upper case.
static inline char piece_letter(Piece piece) {
    return PIECE_LETTERS[piece];
}

static inline Piece piece_from_letter(char letter) {
    Piece piece = 0;
    while (piece < PIECE_COUNT && piece_letter(piece) != letter)
        piece++;
    return piece;
}
