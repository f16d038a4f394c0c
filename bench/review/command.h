// tura review
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"

ExitStatus run_review(Arguments arguments);
