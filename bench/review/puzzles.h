// The positions where a player missed the one good move, as EPD.
#pragma once

#include "bench/review/review.h"

#include <stdio.h>

void write_puzzles(FILE *stream, const Review *review);
