// A review in PGN.
#pragma once

#include "bench/review/review.h"

#include <stdio.h>

// Writes the game with a score on each move, and the verdicts with their glyphs and lines. If it
// fails, it has written nothing.
Status write_annotated(FILE *stream, const Review *review);
