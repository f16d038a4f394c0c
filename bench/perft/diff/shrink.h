// Makes the position that shows a fault as simple as it can be.
#pragma once

#include "bench/perft/diff/diff.h"

// Drops the moves that lead to the fault, and then piece after piece, for as long as the program
// makes the same mistake. Returns whether a piece could go.
bool shrink(Perft *perft, TestedEngine *tested, Difference *difference);
