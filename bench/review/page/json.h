// Text and moves as the viewer reads them: JSON strings in which nothing can be markup.
#pragma once

#include "engine/base/text.h"
#include "engine/position.h"

#include <stdio.h>

void json_write_text(FILE *stream, Text text);

// The name, the value and a comma.
void json_write_field(FILE *stream, const char *name, Text value);

// A letter or a full stop for each square, from a1 to h8.
void json_write_board(FILE *stream, const Position *position);

// The move in SAN, its squares, and what else changes on the board, so that the viewer needs no
// laws of chess: "Nf3 g1f3", "exd6 e5d6 d5.d6Pe5." or "--". The squares of castling are the king's
// two and the rook's first: "O-O e1g1h1 e1.f1Rg1Kh1.".
void json_write_move(FILE *stream, const Position *position, Move move);
