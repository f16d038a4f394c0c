// Whether a program whose generator is sound also reads a whole game, as a GUI sends it.
#pragma once

#include "bench/perft/count/perft.h"
#include "bench/perft/diff/tested_engine.h"

// Tries ever longer lists of moves, after `startpos` and after a FEN, in whichever of the two ways
// the program knows. Prints the outcome of each, and stops at the first fault.
Status move_list_check_run(Perft *perft, TestedEngine *tested, bool *passed);
