// Cuts a stream into lines in bounded memory.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

#include <stdio.h>

// The longest legal game needs about a tenth of this.
enum { MAX_LINE_BYTES = 1 << 20 };

typedef struct {
    FILE *stream;
    char *buffer;
    size_t length; // of the line so far; it stops at one more than the buffer holds
    bool too_long; // the line last read was over MAX_LINE_BYTES, and comes back cut
} LineReader;

// The stream stays the caller's to close.
Status line_reader_start(LineReader *reader, FILE *stream);
void line_reader_finish(LineReader *reader);

// The next line, trimmed, valid until the next call. Returns false at the end of the stream.
bool line_reader_next(LineReader *reader, Text *line);

// The same for a caller that fetches each byte, or EOF, itself. Returns whether it ended a line.
bool line_reader_put(LineReader *reader, int byte, Text *line);
