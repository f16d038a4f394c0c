// `tura solve`: runs an EPD test suite.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"

// `arguments` are the words after "solve". A line that cannot be read is trouble, though the rest
// are still searched.
ExitStatus run_solve(Arguments arguments);
