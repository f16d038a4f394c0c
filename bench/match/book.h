// The openings of a match: from a file of EPD or PGN, or else made as they are needed.
#pragma once

#include "bench/match/terms.h"

// A longer line is cut. Of a larger book, only the first openings are used, or a random sample.
enum { MAX_OPENING_PLIES = 60, MAX_OPENINGS = 100000 };

typedef struct {
    Position start;
    int plies;
    Move moves[MAX_OPENING_PLIES];
} Opening;

typedef struct {
    const Terms *terms;
    int64_t count; // 0 if there is no file
    Opening *openings;
} OpeningBook;

// Keeps no more openings than the games need. Close it even if this fails.
Status opening_book_open(OpeningBook *book, const Terms *terms);
void opening_book_close(OpeningBook *book);

// The same number gives the same opening. A file that runs out starts again. The judge is used only
// without one, and then forgets all.
Opening opening_book_pick(const OpeningBook *book, int64_t number, Searcher *judge);
