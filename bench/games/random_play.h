// Random moves that give games their variety, for self-play here and on OpenBench.
#pragma once

#include "engine/base/random.h"
#include "search/searcher.h"

// How many plies to play: any number in this range, each as likely.
typedef struct {
    int fewest, most;
} PlyRange;

#define PLIES_FROM_THE_START ((PlyRange){6, 11})

// Returns false if the game is over by the end of them.
bool play_random_plies(Position *position, PlyRange range, Random *random);

// Whether a quick search finds that neither side is clearly winning.
bool is_worth_playing(Searcher *judge, const Position *position);
