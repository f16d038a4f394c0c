// The search's numbers for self-play. A search of a few hundred nodes is another game than one of
// millions: it never gets deep, and has only the last few moves to learn its histories from.
#pragma once

#include "bench/games/referee.h"

// Whether quick_params suit games at this pace.
bool is_quick(Pace pace);

Params quick_params(void);
