// Between the terms of Windows and those of the C library: UTF-16 text, and error numbers.
#pragma once

#include "engine/os/file.h"

#include <stddef.h>

// No character takes more units in UTF-16 than bytes in a Path.
typedef struct {
    wchar_t text[MAX_PATH_BYTES];
} WidePath;

// Reads UTF-8. What is not valid UTF-8 is read in the system's ANSI code page, which older GUIs
// such as Arena send. Text that is too long comes back empty.
WidePath widen(const char *text);

// UTF-8, for the caller to free. NULL if there is no memory.
char *narrow(const wchar_t *text);

// Sets errno from GetLastError, so that a failure reads the same on every platform.
void adopt_last_error(void);
