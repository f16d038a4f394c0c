// Lines to the GUI, and the transcript: a log of every line in both directions, with its time. Any
// thread may write to either, and each line goes out whole and at once.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

#include <stdatomic.h>

// Adds the line end, and replaces anything that is not printable ASCII. If the output is closed or
// cannot be written, the process exits.
void say(const char *format, ...) PRINTF_LIKE(1, 2);

// Says "info string ERROR" and the cause, if the status is a failure. Returns whether it was.
bool say_any_error(Status status);

// Waits for the flag, but ends the process if meanwhile a line waits two seconds for a reader.
void exit_if_unheard_before(const atomic_bool *is_done);

// Appends to the file from now on; an empty path ends the log. On failure the earlier file stays.
// A file that cannot be written is given up, with an error before the next line of output.
Status transcript_redirect(const char *path);

typedef enum { FROM_GUI, TO_GUI } Speaker;

void transcript_record(Speaker speaker, Text line);
