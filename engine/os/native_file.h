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

// Returns once all that was written to the stream is on the disk.
bool native_sync(FILE *stream);

// Replaces any file that has the new name, and returns once the change is on the disk.
bool native_rename(const char *from, const char *to);

bool native_make_folder(const char *path);

// An empty path is what path_join makes of one that is too long.
static inline Status system_failure(const char *action, const char *path) {
    if (!path[0])
        return failure("cannot %s a path that is empty or too long", action);
    return failure("cannot %s %.400s: %s", action, path, strerror(errno));
}

static inline Status lock_is_taken(const char *path) {
    return failure("cannot lock %.400s: another process is using it", path);
}
