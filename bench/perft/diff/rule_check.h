// `tura perft --diff ENGINE` with no position: every rule in turn, and then random games.
#pragma once

#include "bench/perft/diff/tested_engine.h"
#include "bench/perft/request.h"

// Prints each rule that holds, and stops at the first fault, which it shrinks and reports.
Status rule_check_run(const PerftRequest *request, Perft *perft, TestedEngine *tested,
                      bool *passed);
