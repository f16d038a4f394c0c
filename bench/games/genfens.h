// `tura genfens`: openings for OpenBench's data generation, each some random plies from the start
// or from a position of a book.
#pragma once

#include "bench/cli/arguments.h"
#include "engine/os/tier.h"

// `words` spell `genfens N [seed S] [book FILE]`, in any number of arguments. A last argument
// `quit` is ignored. The same words and book give the same openings.
Status print_openings(Arguments words, Tier tier);
