#include "bench/cli/output.h"

#include <stdio.h>

static const char *program = "tura";

void output_set_program(const char *name) {
    program = name;
}

size_t format_printable(char line[MAX_PRINTED_BYTES], const char *format, va_list arguments) {
    vsnprintf(line, MAX_PRINTED_BYTES, format, arguments);
    size_t length = 0;
    for (; line[length]; length++)
        if (line[length] < ' ' || line[length] > '~')
            line[length] = '?';
    return length;
}

void print_line(const char *format, ...) {
    char line[MAX_PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    format_printable(line, format, arguments);
    va_end(arguments);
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
