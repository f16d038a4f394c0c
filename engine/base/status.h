// The result of an operation that can fail, with the cause in words fit for a user.
#pragma once

#include "engine/base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool ok;
    char cause[511];
} Status;

static inline Status success(void) {
    Status status;
    status.ok = true;
    status.cause[0] = '\0';
    return status;
}

Status failure(const char *format, ...) PRINTF_LIKE(1, 2);
