// A position together with the way it was given: a FEN, and moves from there. Another program must
// be told exactly that, since its fault may lie in how it plays one of the moves.
#pragma once

#include "engine/notation/move_text.h"

enum { MAX_LINE_MOVES = 2048 };

// `passed` is the square that a pawn has just passed over, even if it cannot be captured there. A
// Position forgets such a square, but it is just where a move generator may go wrong.
typedef struct {
    Position position;
    Square passed;
} PerftStage;

typedef struct {
    PerftStage start, end;
    Variant variant;
    int length;
    Move moves[MAX_LINE_MOVES];
} PerftLine;

typedef struct {
    char text[6 * MAX_LINE_MOVES + 512];
} LineText;

// Starts a line from a FEN or "startpos". It is Chess960 if the castling rights are named by their
// files or could not exist otherwise. `parsed` receives the warning and what follows the FEN.
Status line_start(PerftLine *line, Text fen, ParsedFen *parsed);

// The move must be legal. A line that is full forgets its first half, and starts from there.
void line_play(PerftLine *line, Move move);

// Plays a list in either notation, with or without move numbers.
Status line_play_text(PerftLine *line, Text moves);

// The same line, begun after its first `count` moves.
PerftLine line_without_first(const PerftLine *line, int count);

// The same line with each square's number XORed by `flip`. With FLIP_RANKS the colours change too.
// With FLIP_FILES nobody may have the right to castle.
PerftLine line_flipped(const PerftLine *line, Square flip);

// The same moves without the piece that starts on `square`. Returns false if that is not legal.
bool line_without_piece(const PerftLine *line, Square square, PerftLine *smaller);

FenText stage_fen(const PerftStage *stage, Variant variant);

// In coordinates, parted by spaces.
LineText line_moves(const PerftLine *line);

// The UCI command that sets the line up: "position fen ... moves ...".
LineText line_command(const PerftLine *line);
