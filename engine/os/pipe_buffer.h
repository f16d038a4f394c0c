// Cuts what a child process writes into lines.
#pragma once

#include "engine/base/lines.h"
#include "engine/os/process.h"

typedef struct {
    size_t filled, consumed;
    char bytes[1 << 12];
    LineReader lines;
    char line[MAX_LINE_BYTES];
} PipeBuffer;

// What came of waiting for a pipe. No bytes and no time-out mean that the other end is closed.
typedef struct {
    size_t bytes;
    bool timed_out;
} Transfer;

typedef Transfer PipeReader(Process *process, char *into, size_t room, Microseconds deadline);

// Does the work of process_read_line, given the platform's way to read.
ReadOutcome pipe_buffer_take_line(PipeBuffer *buffer, PipeReader *read_more, Process *process,
                                  Microseconds deadline, Text *line);
