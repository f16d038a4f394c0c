#include "engine/base/lines.h"

#include <stdlib.h>

Status line_reader_start(LineReader *reader, FILE *stream) {
    *reader = (LineReader){.stream = stream, .buffer = malloc(MAX_LINE_BYTES)};
    return reader->buffer ? success() : failure("no memory for a line of input");
}

void line_reader_finish(LineReader *reader) {
    free(reader->buffer);
    reader->buffer = NULL;
}

bool line_reader_next(LineReader *reader, Text *line) {
    int byte = getc(reader->stream);
    if (byte == EOF)
        return false;
    size_t length = 0;
    reader->too_long = false;
    for (; byte != EOF && byte != '\n'; byte = getc(reader->stream)) {
        if (length < MAX_LINE_BYTES)
            reader->buffer[length++] = (char)byte;
        else
            reader->too_long = true;
    }
    reader->number++;
    *line = text_trim((Text){reader->buffer, length});
    return true;
}
