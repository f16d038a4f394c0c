// Lines to the GUI. Any thread may call these: each line goes out whole and at once.
#pragma once

#include "engine/base/status.h"

// Adds the line end, and replaces anything that is not printable ASCII. If nobody reads the output
// any more, the process exits.
void say(const char *format, ...) PRINTF_LIKE(1, 2);

// Says "info string ERROR" and the cause, unless the status is a success. Returns `status.ok`.
bool succeeded(Status status);
