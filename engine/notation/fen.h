// Forsyth-Edwards Notation, with both ways of writing Chess960 castling rights: Shredder-FEN (the
// rooks' files, "HAha") and X-FEN ("KQkq" for the outermost rooks).
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"
#include "engine/position.h"

// Decides how castling is read and written. The laws are the same for both.
typedef enum { ORDINARY_CHESS, CHESS960 } Variant;

typedef struct {
    Position position;
    Text tail;         // what follows the FEN: EPD operations, for instance
    char warning[400]; // what was dropped as impossible; empty if nothing was
    Square passed;     // the en-passant square if it is possible, even with no legal capture there
    bool is_shredder;  // the castling rights begin with a file's letter
} ParsedFen;

typedef struct {
    char text[100];
} FenText;

// Fields after the board may be missing from the end, and the whole may be in quotes. As
// ORDINARY_CHESS, castling rights need the king on the e-file and the rook in its corner.
Status fen_parse(Text text, Variant variant, ParsedFen *parsed);

// CHESS960 gives Shredder-FEN. ORDINARY_CHESS gives X-FEN, which for an ordinary game is plain FEN.
FenText fen_write(const Position *position, Variant variant);

// CHESS960 if a castling right could not exist in ordinary chess.
Variant variant_of(const Position *position);
