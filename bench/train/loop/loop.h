// The whole climb: play, train, match the new network against the best one, keep the winner.
//
// All state is in one folder: best.net, games/ and the ledger. Run it again to go on from where it
// stopped.
#pragma once

#include "bench/train/fit/fit.h"

typedef struct {
    const char *folder;
    const Network *start; // for a folder without best.net; NULL starts from material alone
    int64_t nodes;
    // Each of these is chosen to suit the data if it is 0.
    int64_t positions; // that a generation plays at least
    ShapeWishes shape;
    int64_t epochs;
    double rate;
    int64_t match_games; // the most
    // No generation starts after either is reached, and one that would overrun the minutes plays
    // less. 0 is no limit.
    int64_t generations, minutes;
    int64_t threads;
    int64_t seed;
    FILE *log; // NULL for silence
} LoopSettings;

// `losses` are those of the last generation.
Status run_loop(const LoopSettings *settings, FitLosses *losses);
