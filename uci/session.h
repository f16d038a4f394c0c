#pragma once

#include "engine/os/tier.h"

// Speaks UCI on standard input and output until `quit` or the end of input. Fails only if it cannot
// start.
Status run_session(Tier tier);
