// Random moves that give games their variety, for self-play here and on OpenBench.
#pragma once

#include "engine/base/random.h"
#include "search/searcher.h"

#include <stdlib.h>

// How many plies to play: any number in this range, each as likely.
typedef struct {
    int fewest, most;
} PlyRange;

#define PLIES_FROM_THE_START ((PlyRange){6, 11})

int draw_plies(PlyRange range, Random *random);

// Returns false if the game is over by the end of them.
bool play_random_plies(Position *position, PlyRange range, Random *random);

Score quick_score(Searcher *judge, const Position *position);

// Beyond this, one side is clearly winning.
enum { MOST_UNEVEN_OPENING = 300 };

static inline bool is_worth_playing(Searcher *judge, const Position *position) {
    return abs(quick_score(judge, position)) <= MOST_UNEVEN_OPENING;
}
