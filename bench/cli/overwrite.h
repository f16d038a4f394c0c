// The one guard against an output that would destroy a user's work.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

// What a command writes, in this release or in an earlier one.
typedef struct {
    const char *name; // as in "it is not a Tura network"
    bool (*is_own)(Text contents, const void *context);
    const void *context;
} OutputKind;

// Succeeds if there is no such file, or it is empty, or it is of that kind. The cause of a failure
// says how to get past it.
Status check_overwrite(const char *path, const OutputKind *kind);
