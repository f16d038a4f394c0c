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

bool line_reader_put(LineReader *reader, int byte, Text *line) {
    if (byte != '\n' && byte != EOF) {
        if (reader->length < MAX_LINE_BYTES)
            reader->buffer[reader->length] = (char)byte;
        reader->length += reader->length <= MAX_LINE_BYTES;
        return false;
    }
    if (byte == EOF && reader->length == 0)
        return false;
    reader->too_long = reader->length > MAX_LINE_BYTES;
    *line = text_trim((Text){reader->buffer, reader->length - reader->too_long});
    reader->length = 0;
    return true;
}

bool line_reader_next(LineReader *reader, Text *line) {
    for (int byte = 0; byte != EOF;) {
        byte = getc(reader->stream);
        if (line_reader_put(reader, byte, line))
            return true;
    }
    return false;
}
