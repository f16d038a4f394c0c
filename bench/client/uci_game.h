// A game as an engine is told it: a first position, and every move since.
#pragma once

#include "engine/notation/move_text.h"

enum { MAX_UCI_PLIES = 2048 };

typedef struct {
    Game game;
    Variant variant;
    int plies;
    size_t length;
    char command[sizeof "position fen  moves" + sizeof(FenText) + sizeof " a7a8q" * MAX_UCI_PLIES];
} UciGame;

// The ordinary start is told as `startpos`.
void uci_game_start(UciGame *told, const Position *start, Variant variant);

// The move must be legal, and the game shorter than MAX_UCI_PLIES.
void uci_game_play(UciGame *told, Move move);

// With the counters that a game begins with.
bool is_ordinary_start(const Position *position);
