// Plays many games on many threads, for training data, for a match, or for both at once.
#pragma once

#include "bench/games/elo.h"
#include "eval/network.h"

#include <stdio.h>

typedef struct {
    const Network *networks[2]; // NULL is material alone; the second plays only in a match
    bool is_match;
    const char *folder; // gets a new file of games; NULL keeps none
    int64_t nodes;      // a move
    // It ends at the first of these that is reached. 0 is no limit.
    int64_t games, positions, seconds;
    int64_t threads;
    int64_t seed;
    FILE *log; // NULL for silence
} PlaySettings;

typedef struct {
    int64_t games, positions;
    MatchScore score; // of the first network
} PlayTotals;

// Each game is written whole as soon as it ends, so a kill loses only those in progress.
Status play_games(const PlaySettings *settings, PlayTotals *totals);
