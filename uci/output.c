#include "uci/output.h"

#include "bench/cli/output.h"
#include "engine/base/arithmetic.h"
#include "engine/os/clock.h"
#include "engine/os/file.h"
#include "engine/os/thread.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PATIENCE_MILLISECONDS = 2000, LONGEST_NAP_MILLISECONDS = 50 };

// There is one standard output, so there is one count of its lines, and one log.
static _Atomic uint64_t lines_begun, lines_ended;
static Monitor monitor = NEW_MONITOR;
static FILE *file;
static int unreported_error; // the errno that ended the log

Status transcript_redirect(const char *path) {
    FILE *opened = NULL;
    const Status status = path[0] ? file_open_log(path, &opened) : success();
    if (!status.ok)
        return status;
    monitor_enter(&monitor);
    if (file)
        fclose(file);
    file = opened;
    monitor_leave(&monitor);
    return status;
}

// The time of day, so that it can be laid beside the GUI's own log. Flushed, so that it is complete
// even if the engine is killed.
static bool write_entry(Speaker speaker, Text line) {
    const Milliseconds now = clock_since_1970();
    char date[32] = "";
    const struct tm *calendar = gmtime(&(time_t){now / 1000});
    if (calendar)
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", calendar);
    fprintf(file, "%s.%03dZ %s %.*s\n", date, (int)(now % 1000), speaker == FROM_GUI ? ">>" : "<<",
            (int)line.length, line.start);
    return fflush(file) == 0 && !ferror(file);
}

void transcript_record(Speaker speaker, Text line) {
    monitor_enter(&monitor);
    if (file && !write_entry(speaker, line)) {
        unreported_error = errno;
        fclose(file);
        file = NULL;
    }
    monitor_leave(&monitor);
}

static void report_lost_transcript(void) {
    monitor_enter(&monitor);
    const int error = unreported_error;
    unreported_error = 0;
    monitor_leave(&monitor);
    if (error)
        say("info string ERROR cannot write the Debug Log File, which ends here: %s",
            error == EAGAIN ? "nobody reads it" : strerror(error));
}

// A GUI that closes its end has simply finished. Windows calls that an invalid argument.
static void exit_on_lost_output(void) {
    const bool is_closed_pipe = errno == EPIPE || errno == EINVAL;
    _Exit(is_closed_pipe ? EXIT_FINE : (int)exit_status(output_status()));
}

void say(const char *format, ...) {
    char line[MAX_PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    size_t length = format_printable(line, format, arguments);
    va_end(arguments);
    transcript_record(TO_GUI, (Text){line, length});
    report_lost_transcript();
    line[length++] = '\n';
    lines_begun++;
    // The C library locks the stream for each call, so one call keeps the line in one piece.
    if (fwrite(line, 1, length, stdout) != length || fflush(stdout) != 0)
        exit_on_lost_output();
    lines_ended++;
}

void exit_if_unheard_before(const atomic_bool *is_done) {
    uint64_t heard = lines_ended;
    Milliseconds nap = 0;
    for (Milliseconds unheard = 0; !atomic_load(is_done);) {
        nap = min_int64(nap + 1, LONGEST_NAP_MILLISECONDS);
        clock_sleep(nap);
        const bool is_stuck = lines_ended == heard && lines_begun > heard;
        heard = lines_ended;
        unheard = is_stuck ? unheard + nap : 0;
        if (unheard > PATIENCE_MILLISECONDS)
            _Exit(EXIT_FINE);
    }
}

bool say_any_error(Status status) {
    if (!status.ok)
        say("info string ERROR %s", status.cause);
    return !status.ok;
}
