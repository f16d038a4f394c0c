// Moves as text: UCI coordinates (e2e4, e7e8q) and standard algebraic notation (Nf3, exd8=Q+).
#pragma once

#include "engine/game.h"
#include "engine/notation/fen.h"

typedef struct {
    char text[8];
} MoveText;

// Castling is e1g1 in ordinary chess and e1h1 in Chess960. NO_MOVE is 0000.
MoveText move_to_uci(Move move, Variant variant);

// The move must be legal.
MoveText move_to_san(const Position *position, Move move);

// Reads either notation, and what people make of them: e1h1, 0-0, e7e8Q, Ng1-f3, e8Q, Nf3!?.
// Fails unless the text names exactly one legal move.
Status move_parse(const Position *position, Text text, Move *move);

// Whether move_parse could read the text in some position.
bool has_shape_of_move(Text text);

// Plays the moves in `moves`, in either notation, and passes over move numbers and a final result.
// A failure names the move and its place, and leaves the game just before it.
Status game_play_text(Game *game, Text moves);
