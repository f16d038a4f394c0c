// `tura check`: whether another engine speaks UCI as GUIs and match runners need it.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/output.h"

ExitStatus run_check(Arguments arguments);
