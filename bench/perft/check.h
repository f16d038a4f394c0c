// The modes of `tura perft` that can find something wrong.
#pragma once

#include "bench/cli/output.h"
#include "bench/perft/request.h"

// --suite, --diff, or both.
ExitStatus run_perft_check(PerftRequest *request);
