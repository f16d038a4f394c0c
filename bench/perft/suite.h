// Reads a file of expected counts, in either or both of two formats:
//     FEN ;D1 20 ;D2 400
// and
//     id NAME
//     epd FEN
//     perft 1 20
#pragma once

#include "bench/cli/textfile.h"
#include "bench/perft/line.h"
#include "bench/perft/perft.h"

typedef struct {
    int depth;
    Count count;
} Expectation;

// After suite_next, the fields describe the line that was read.
typedef struct {
    TextFile file;
    PerftLine line;
    int64_t positions; // how many have been read; tells whether `line` is a new one
    bool has_position;
    bool awaits_count; // the last line was an `epd` line without one
    Text put_back;     // a line that was read too early
    char id[81], next_id[81];
    char warning[400];
    int count;
    Expectation expected[MAX_PERFT_DEPTH + 1];
} Suite;

Status suite_open(Suite *suite, const char *path);
Status suite_close(Suite *suite);

// Reads the next line that is not a comment; returns false at the end. If that line cannot be read,
// `status` names it, it has no expectations, and reading may go on.
bool suite_next(Suite *suite, Status *status);
