#include "uci/output.h"

#include "bench/cli/output.h"
#include "engine/os/clock.h"
#include "engine/os/file.h"
#include "engine/os/thread.h"

#include <stdlib.h>
#include <time.h>

// There is one standard output, so there is one log of it.
static Monitor *monitor;
static FILE *file;

Status transcript_start(void) {
    monitor = monitor_create();
    return monitor ? success() : failure("no memory");
}

void transcript_finish(void) {
    if (file)
        fclose(file);
    monitor_destroy(monitor);
    file = NULL;
    monitor = NULL;
}

Status transcript_redirect(const char *path) {
    FILE *opened = NULL;
    const Status status = path[0] ? file_open(path, "ab", &opened) : success();
    if (!status.ok)
        return status;
    monitor_enter(monitor);
    if (file)
        fclose(file);
    file = opened;
    monitor_leave(monitor);
    return status;
}

// The time of day, so that it can be laid beside the GUI's own log. Flushed, so that it is complete
// even if the engine is killed.
static void write_line(Speaker speaker, Text line) {
    const Milliseconds now = clock_since_1970();
    char date[32] = "";
    const struct tm *calendar = gmtime(&(time_t){now / 1000});
    if (calendar)
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", calendar);
    fprintf(file, "%s.%03dZ %s %.*s\n", date, (int)(now % 1000), speaker == FROM_GUI ? ">>" : "<<",
            (int)line.length, line.start);
    fflush(file);
}

void transcript_record(Speaker speaker, Text line) {
    if (!monitor)
        return;
    monitor_enter(monitor);
    if (file)
        write_line(speaker, line);
    monitor_leave(monitor);
}

void say(const char *format, ...) {
    char line[MAX_PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    size_t length = format_printable(line, format, arguments);
    va_end(arguments);
    transcript_record(TO_GUI, (Text){line, length});
    line[length++] = '\n';
    // The C library locks the stream for each call, so one call keeps the line in one piece.
    if (fwrite(line, 1, length, stdout) != length || fflush(stdout) != 0)
        _Exit(EXIT_SUCCESS);
}

bool say_any_error(Status status) {
    if (!status.ok)
        say("info string ERROR %s", status.cause);
    return !status.ok;
}
