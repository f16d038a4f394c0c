// Child processes that are spoken to in lines, and the pipes and terminal of this process.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"
#include "engine/os/clock.h"

#include <stdio.h>

typedef struct Process Process;

// `arguments` starts with the program, which is looked up in PATH, and ends with NULL. The child
// shares this process's standard error, but does not get the terminal's interrupt. From one thread
// at a time, or a child might inherit the pipes of another.
Status process_start(const char *const *arguments, Process **process);

// Fails if the child has closed its input, or does not read it by the deadline (see clock_now).
Status process_write(Process *process, Text text, Microseconds deadline);

typedef enum { READ_LINE, READ_TIMED_OUT, READ_ENDED } ReadOutcome;

// The line is trimmed, and valid until the next call. One over MAX_LINE_BYTES is cut.
ReadOutcome process_read_line(Process *process, Microseconds deadline, Text *line);

// The child sees the end of its input.
void process_close_input(Process *process);

// Safe in a signal handler. process_end must still follow, unless this process ends too.
void process_kill(const Process *process);

// Closes the pipes, and waits until the deadline for the child to exit. process_end must follow.
void process_await(Process *process, Microseconds deadline);

// Awaits the child, then kills it and all it started, and frees `process`. Returns its exit status,
// or minus the signal that ended it.
int process_end(Process *process, Microseconds deadline);

// Makes writing to a closed pipe an error that can be handled, instead of the end of this process.
void survive_closed_pipes(void);

// Keeps a file that is opened later from taking the place of a closed standard stream. Reading or
// writing that stream still fails.
void reserve_standard_streams(void);

bool is_terminal(FILE *stream);
