// What file.c asks of each platform. A failure leaves its cause in errno.
#pragma once

#include "engine/base/status.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#if defined(_WIN32)
#define SLASHES "/\\"
#else
#define SLASHES "/"
#endif

FILE *native_open(const char *path, const char *mode);

// Replaces any file that has the new name.
bool native_rename(const char *from, const char *to);

bool native_make_folder(const char *path);

static inline Status system_failure(const char *action, const char *path) {
    return failure("cannot %s %.400s: %s", action, path, strerror(errno));
}
