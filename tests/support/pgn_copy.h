// Reads PGN and writes it again, as `tura review` would if it had nothing to add.
#pragma once

#include "engine/pgn/read.h"

typedef struct {
    char *text; // ends with a zero byte; the caller frees it
    size_t length;
    int games, faults;
    uint64_t digest; // of all the games' starts, moves, variations and results
    Status first_fault;
    int64_t fault_line;
    size_t window_bytes;
} PgnCopy;

PgnCopy pgn_copy(Text text);
