// Tunes the search's parameters by games between slightly different sets of them.
#pragma once

#include "bench/games/selfplay.h"

typedef struct {
    const char *output; // the file of parameters, saved again and again as they move
    Params start;
    const char *names;   // a list of those to tune, or of how their names start; NULL is all
    double spread, rate; // as in Spsa
    PlaySettings play;   // with a number of games; its first player's network serves both sides
} TuneSettings;

Status tune_params(const TuneSettings *settings);
