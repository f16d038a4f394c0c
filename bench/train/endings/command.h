// `tura-train endings`: fits the networks of the learned endings to the tablebases.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"

ExitStatus endings_command(Arguments arguments);
