// Iterative deepening: search one ply deeper each time, until a limit is reached. The shallow
// searches cost little, and fill the TT and the histories that order the deep ones.
#pragma once

#include "search/worker.h"

// The worker must be prepared, and have a legal move. The leader reports each finished iteration.
void deepen(Worker *worker);
