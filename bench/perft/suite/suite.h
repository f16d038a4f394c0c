// Reads a file of expected counts. Its lines may be, also mixed,
//     FEN ;D1 20 ;D2 400
// or
//     id NAME
//     epd FEN
//     perft 1 20
// or the rows of a table (row.h), or JSON (json.h).
#pragma once

#include "bench/cli/document.h"
#include "bench/perft/suite/json.h"
#include "bench/perft/suite/row.h"

typedef struct {
    Document document;
    const DocumentLine *next;
    Text header;        // of the table, if there is one
    RowMeaning meaning; // of its rows, if there is none
    JsonReader json;
    Text json_left; // of the present line
    bool has_position;
    bool awaits_count; // the last line was an `epd` line without one
    char next_id[81];

    // What suite_next has read.
    int64_t line_number;
    int64_t positions; // how many so far; tells whether the entry's is a new one
    SuiteCase entry;   // it may have no counts
} Suite;

Status suite_open(Suite *suite, const char *path);
void suite_close(Suite *suite);

// Reads on, and returns false at the end. If a line cannot be read, `status` names it, the entry
// has no counts, and reading may go on.
bool suite_next(Suite *suite, Status *status);
