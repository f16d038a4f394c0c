// One run of a program about which nothing is known yet. Whatever it does, the run is soon over.
#pragma once

#include "bench/perft/diff/layout.h"
#include "bench/perft/diff/tested_engine.h"

// Seconds to wait for a program that neither prints nor exits.
typedef struct {
    double startup; // what it needs before it reads a command
    double answer;  // and for a tiny count
} Patience;

typedef struct {
    bool searched, timed_out;
    Ending ending;
} Conduct;

// Sends `uci` and `isready`, notes in `tested` which it knows, and measures its start. Sets
// `was_silent` if it neither answered nor exited within `seconds`.
Status trial_greet(TestedEngine *tested, double seconds, Patience *patience, bool *was_silent);

// Asks as `tested->asking` says, for the depth of `sample`, and fills in its transcript.
Status trial_ask(TestedEngine *tested, Patience patience, const PerftLine *line, Sample *sample,
                 Conduct *conduct);
