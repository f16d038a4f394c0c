// Games to search, and what every variation that a search reports must satisfy.
#pragma once

#include "engine/base/random.h"
#include "engine/game.h"
#include "search/report.h"
#include "tests/support/support.h"

Game game_after(const char *fen, const char *moves);

// Plays up to `plies` random moves, and stops short of any that would end the game.
void wander(Game *game, int plies, Random *random);

// The line is legal, is empty only if there is no move, and stops where the game ends. With a mate
// score it has exactly the length that the score says, and ends in that mate.
void check_variation(const Game *game, const Variation *variation);
