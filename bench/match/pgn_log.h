// Adds the games of a match to a PGN file, in the form that match runners write and scripts expect.
#pragma once

#include "bench/match/engine_game.h"

typedef struct {
    const Terms *terms;
    FILE *stream; // NULL if the terms name no file
} PgnLog;

// Refuses a file that games would spoil. Close it even if this fails.
Status pgn_log_open(PgnLog *log, const Terms *terms);
void pgn_log_close(PgnLog *log);

// From one thread at a time. The whole game is in the file when this returns.
Status pgn_log_add(PgnLog *log, const PlayedGame *played);
