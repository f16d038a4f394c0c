// Windows passes a child one string, which the child's C library splits into arguments again.
// The quoting is plain C, so that it can be tested anywhere.
#pragma once

#include "engine/os/file.h"

// `arguments` ends with NULL. A line that is too long comes back empty.
Path command_line_of(const char *const *arguments);
