#include "engine/base/status.h"

#include <stdarg.h>
#include <stdio.h>

Status failure(const char *format, ...) {
    Status status = {.ok = false};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(status.cause, sizeof status.cause, format, arguments);
    va_end(arguments);
    return status;
}
