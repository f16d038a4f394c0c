// Finds out how another program is asked for a perft, and how it answers.
#pragma once

#include "bench/perft/count/perft.h"
#include "bench/perft/diff/tested_engine.h"

// Completes an engine under test that has only its command and timeout, and remarks on what was
// found, or on all that was tried in vain. `template` may be NULL; otherwise nothing else is tried.
Status dialect_find(TestedEngine *tested, const char *template, Perft *perft);
