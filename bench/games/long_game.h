// A game that goes on for longer than a small buffer or history can hold.
#pragma once

#include "engine/move.h"

enum { LONG_GAME_PLIES = 600 };

typedef struct {
    Move moves[LONG_GAME_PLIES];
} LongGame;

// From the ordinary start, and always the same. No position is repeated or near a draw.
LongGame make_long_game(void);
