#include "bench/perft/textfile.h"

#include "engine/os/file.h"

#include <string.h>

Status text_file_open(TextFile *file, const char *path) {
    const bool is_input = strcmp(path, "-") == 0;
    *file = (TextFile){.name = is_input ? "standard input" : path};
    FILE *stream = stdin;
    Status status = is_input ? success() : file_open(path, "rb", &stream);
    if (!status.ok)
        return status;
    status = line_reader_start(&file->reader, stream);
    if (!status.ok && !is_input)
        fclose(stream);
    return status;
}

static bool starts_with_utf16_mark(Text line) {
    return line.length >= 2 &&
           (memcmp(line.start, "\xFF\xFE", 2) == 0 || memcmp(line.start, "\xFE\xFF", 2) == 0);
}

// All that matters in these files is ASCII, which in UTF-16 only has zeros between the bytes.
static Text without_zeros(Text line, char *buffer) {
    size_t length = 0;
    for (size_t i = 0; i < line.length; i++)
        if (line.start[i])
            buffer[length++] = line.start[i];
    return (Text){buffer, length};
}

static bool refill(TextFile *file) {
    if (!line_reader_next(&file->reader, &file->rest))
        return false;
    // What is left of a line that was cut might read as a whole one. This reads as nothing.
    if (file->reader.too_long)
        file->rest = text_of("(a line of over a megabyte)");
    if (file->reader.number == 1 && starts_with_utf16_mark(file->rest)) {
        file->is_utf16 = true;
        file->rest = text_skip(file->rest, 2);
    }
    if (file->is_utf16)
        file->rest = without_zeros(file->rest, file->reader.buffer);
    return true;
}

bool text_file_next(TextFile *file, Text *line) {
    do {
        if (file->rest.length == 0 && !refill(file))
            return false;
        const char *end = memchr(file->rest.start, '\r', file->rest.length);
        const size_t length = end ? (size_t)(end - file->rest.start) : file->rest.length;
        *line = text_trim((Text){file->rest.start, length});
        file->rest = text_skip(file->rest, length + (end != NULL));
        file->number++;
    } while (line->length == 0);
    return true;
}

Status text_file_close(TextFile *file) {
    const bool failed = ferror(file->reader.stream);
    if (file->reader.stream != stdin)
        fclose(file->reader.stream);
    line_reader_finish(&file->reader);
    return failed ? failure("cannot read %.400s", file->name) : success();
}

Status text_file_locate(const TextFile *file, Status status) {
    return status.ok ? status
                     : failure("%.200s, line %lld: %s", file->name, (long long)file->number,
                               status.cause);
}
