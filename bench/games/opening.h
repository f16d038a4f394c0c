// Where self-play games start. A network knows only what it has seen, so variety matters more here
// than good play.
#pragma once

#include "engine/base/random.h"
#include "engine/game.h"

// Mostly a few random plies from the ordinary start; sometimes from a Chess960 start with a
// different back rank for each side, and sometimes a random ending. The game is not over.
Position random_opening(Random *random);
