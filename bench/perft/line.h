// A position together with the way it was given: a FEN, and moves from there. Another program must
// be told exactly that, since its fault may lie in how it plays one of the moves.
#pragma once

#include "engine/notation.h"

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
    char text[6 * MAX_LINE_MOVES + 128];
} LineText;

// Starts a line from a FEN or "startpos". It is Chess960 if the castling rights are named by their
// files or could not exist otherwise. `parsed` receives the warning and what follows the FEN.
Status line_start(PerftLine *line, Text fen, ParsedFen *parsed);

// The move must be legal, and the line not full.
void line_play(PerftLine *line, Move move);

// Plays a list in either notation, with or without move numbers. Leaves room for `spare` moves.
Status line_play_text(PerftLine *line, Text moves, int spare);

// The same line, begun after its first `count` moves.
PerftLine line_without_first(const PerftLine *line, int count);

FenText stage_fen(const PerftStage *stage, Variant variant);

// The UCI command that sets the line up: "position fen ... moves ...".
LineText line_command(const PerftLine *line);
