#include "engine/os/pipe_buffer.h"

#include <string.h>

ReadOutcome pipe_buffer_take_line(PipeBuffer *buffer, PipeReader *read_more, Process *process,
                                  Microseconds deadline, Text *line) {
    buffer->filled -= buffer->consumed;
    memmove(buffer->bytes, buffer->bytes + buffer->consumed, buffer->filled);
    buffer->consumed = 0;
    const char *end;
    while ((end = memchr(buffer->bytes, '\n', buffer->filled)) == NULL &&
           buffer->filled < sizeof buffer->bytes) {
        const Transfer transfer = read_more(process, buffer->bytes + buffer->filled,
                                            sizeof buffer->bytes - buffer->filled, deadline);
        if (transfer.timed_out)
            return READ_TIMED_OUT;
        if (transfer.bytes == 0)
            break;
        buffer->filled += transfer.bytes;
    }
    buffer->consumed = end ? (size_t)(end - buffer->bytes) + 1 : buffer->filled;
    *line = text_trim((Text){buffer->bytes, buffer->consumed});
    return buffer->consumed > 0 ? READ_LINE : READ_ENDED;
}
