// What the tools print, and the statuses that they exit with.
#pragma once

#include "engine/base/status.h"

#include <stdarg.h>

// Room for an info line with the longest variation.
enum { MAX_PRINTED_BYTES = 2048 };

typedef enum { EXIT_FINE, EXIT_WRONG_ANSWER, EXIT_TROUBLE } ExitStatus;

// What remarks begin with. The name must stay in place.
void output_set_program(const char *name);

// A file's own bytes may be in a line, so all but printable ASCII is replaced before it can reach a
// terminal. Returns the length.
size_t format_printable(char line[MAX_PRINTED_BYTES], const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

// One whole, printable line on standard output, at once.
void print_line(const char *format, ...) PRINTF_LIKE(1, 2);
// On standard error, after the program's name. Control characters but the line end are replaced.
void remark(const char *format, ...) PRINTF_LIKE(1, 2);

// Fails if anything written to standard output so far was lost, as on a full disk. Every command is
// checked when it ends; long work asks sooner.
Status output_status(void);

// Remarks on the cause of a failure.
ExitStatus exit_status(Status status);
