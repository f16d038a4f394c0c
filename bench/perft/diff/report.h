// Tells the author of a move generator what is wrong with it.
#pragma once

#include "bench/perft/diff/diff.h"

// Prints the position, the way there and what the program does wrong in it.
void report_difference(const TestedEngine *tested, const Difference *difference);
