#include "bench/cli/output.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_PRINTED_BYTES = 2048 };

static const char *program = "tura";

void output_set_program(const char *name) {
    program = name;
}

void print_line(const char *format, ...) {
    char line[MAX_PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *byte = line; *byte; byte++)
        if (*byte < ' ' || *byte > '~')
            *byte = '?';
    puts(line);
    fflush(stdout);
}

void remark(const char *format, ...) {
    char line[MAX_PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *byte = line; *byte; byte++)
        if ((unsigned char)*byte < ' ' && *byte != '\n')
            *byte = '?';
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", program, line);
}

Status output_status(void) {
    return fflush(stdout) == 0 && !ferror(stdout) ? success() : failure("cannot write the output");
}

ExitStatus exit_status(Status status) {
    if (!status.ok)
        remark("%s", status.cause);
    return status.ok ? EXIT_FINE : EXIT_TROUBLE;
}
