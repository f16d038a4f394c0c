// Reads a test suite: an EPD file in which each line says what a good answer is.
#pragma once

#include "bench/cli/document.h"
#include "engine/notation/fen.h"

typedef struct {
    int64_t line_number;
    char id[64];       // empty if the line has none
    char warning[400]; // what was dropped from the position as impossible
    Position position;
    MoveList best, avoid;  // from `bm` and `am`
    int mate;              // in moves, negative if the side to move is mated; 0 if none is asked
    MoveList scored;       // the moves that earn points
    int points[MAX_MOVES]; // for each of those
} Problem;

// A copy reads on from the same place, and shares the lines.
typedef struct {
    Document document;
    const DocumentLine *next;
    bool is_past_title;
} ProblemFile;

// Reads the whole file. Closing is safe after a failure, and for a zeroed `suite`.
Status problem_file_open(const char *path, ProblemFile *suite);
void problem_file_close(ProblemFile *suite);

// Skips a title and comments, and returns false at the end. If `status` is a failure, only the
// problem's line number is set.
bool problem_file_next(ProblemFile *suite, Problem *problem, Status *status);

// Castling rights may be those of Chess960.
Status problem_parse(Text line, Problem *problem);
