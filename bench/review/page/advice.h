// The habit that prevents each kind of error.
#pragma once

#include "bench/review/reason.h"

// It is also the first hint of "Try again", so it fits any position and gives no move away.
const char *advice_on(ErrorKind kind);
