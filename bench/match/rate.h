// `tura rate`: an engine plays Tura's levels until its rating is known well enough.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"

ExitStatus run_rate(Arguments arguments);
