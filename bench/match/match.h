// `tura match`: two engines play each opening from both sides.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"

ExitStatus run_match(Arguments arguments);
