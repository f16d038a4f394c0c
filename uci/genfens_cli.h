// `tura genfens`, which prints openings in the form that OpenBench reads.
#pragma once

#include "bench/arguments.h"
#include "engine/tier.h"

// `words` spell `genfens N [seed S] [book FILE]`, in any number of arguments. A last argument
// `quit` is ignored.
Status print_openings(Arguments words, Tier tier);
