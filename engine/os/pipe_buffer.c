#include "engine/os/pipe_buffer.h"

ReadOutcome pipe_buffer_take_line(PipeBuffer *buffer, PipeReader *read_more, Process *process,
                                  Microseconds deadline, Text *line) {
    buffer->lines.buffer = buffer->line;
    for (;;) {
        while (buffer->consumed < buffer->filled)
            if (line_reader_put(&buffer->lines, (uint8_t)buffer->bytes[buffer->consumed++], line))
                return READ_LINE;
        // A child that writes one line for ever never lets the pipe's wait run out.
        if (buffer->lines.length > MAX_LINE_BYTES && clock_now() >= deadline)
            return READ_TIMED_OUT;
        const Transfer transfer = read_more(process, buffer->bytes, sizeof buffer->bytes, deadline);
        if (transfer.timed_out)
            return READ_TIMED_OUT;
        if (transfer.bytes == 0)
            return line_reader_put(&buffer->lines, EOF, line) ? READ_LINE : READ_ENDED;
        buffer->filled = transfer.bytes;
        buffer->consumed = 0;
    }
}
