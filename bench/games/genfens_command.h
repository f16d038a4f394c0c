// `tura genfens`, which prints openings in the form that OpenBench reads.
#pragma once

#include "bench/cli/arguments.h"
#include "engine/os/tier.h"

// `words` spell `genfens N [seed S] [book FILE]`, in any number of arguments. A last argument
// `quit` is ignored.
Status print_openings(Arguments words, Tier tier);
