// Another program, asked for its counts with `go perft` over UCI.
#pragma once

#include "bench/perft/line.h"
#include "bench/perft/perft.h"
#include "engine/os/process.h"

typedef struct {
    Process *process; // NULL once it has been ended
    const char *command;
    double timeout; // seconds that it may take over any one line that is awaited
    bool knows_chess960;
    Variant variant;    // that it is set to
    char last_line[81]; // that it printed and was of no use
} Rival;

// Its moves are text, since they may be no moves at all.
typedef struct {
    int count;
    MoveText moves[MAX_MOVES];
    Count counts[MAX_MOVES];
    Count total;
} Answer;

// `command` is a program, with any arguments after spaces. It must outlive the rival.
Status rival_start(Rival *rival, const char *command, double timeout);

// A program that hangs, dies or answers something else is ended, and the failure says which.
Status rival_divide(Rival *rival, const PerftLine *line, int depth, Answer *answer);

// May be called again, and after a failure.
void rival_end(Rival *rival);
