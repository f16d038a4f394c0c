// Openings such as players choose, drawn from a network's policy. Random plies give a network much
// to learn, but hardly ever the positions that its users reach.
#pragma once

#include "bench/games/random_play.h"

// No move looks much worse than the best. Without a policy the quiet moves are equally likely.
// Returns false if the game is over by the end of the plies.
bool play_natural_plies(Position *position, PlyRange range, Searcher *player, Random *random);
