// `tura perft`.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"

ExitStatus run_perft(Arguments arguments);

// `tura DEPTH FEN [MOVES]`, which is how the perftree debugger calls a script.
ExitStatus run_perftree_script(Arguments arguments);
