#include "bench/cli/textfile.h"

#include "engine/os/file.h"

#include <string.h>

// An input that gives no line in so many bytes may never end.
enum { LONGEST_WAIT_MEGABYTES = 16 };

Status text_file_open(TextFile *file, const char *path) {
    const bool is_input = strcmp(path, "-") == 0;
    *file = (TextFile){.name = is_input ? "standard input" : path};
    FILE *stream = stdin;
    Status status = is_input ? success() : file_open(path, "rb", &stream);
    if (!status.ok)
        return status;
    status = line_reader_start(&file->lines, stream);
    file->decoder = decoder_start(stream);
    if (!status.ok)
        text_file_close(file);
    return status;
}

bool text_file_next(TextFile *file, Text *line) {
    const int64_t last_byte = file->decoder.bytes + (LONGEST_WAIT_MEGABYTES << 20);
    for (int character = 0; character != EOF;) {
        character = decoder_next(&file->decoder);
        file->is_endless = file->decoder.bytes > last_byte;
        if (file->is_endless || (character == EOF && !decoder_status(&file->decoder).ok))
            break;
        const bool is_second_half = file->follows_return && character == '\n';
        file->follows_return = character == '\r';
        if (is_second_half ||
            !line_reader_put(&file->lines, file->follows_return ? '\n' : character, line))
            continue;
        file->number++;
        // What is left of a line that was cut might read as a whole one. This reads as nothing.
        if (file->lines.too_long)
            *line = text_of("(a line of over a megabyte)");
        if (line->length > 0)
            return true;
    }
    return false;
}

bool is_comment_line(Text line) {
    return strchr("#;%", line.start[0]) || text_starts_with(line, "//");
}

Status text_file_close(TextFile *file) {
    const Status status = file->is_endless
                              ? failure("%d MB of it hold no line of text", LONGEST_WAIT_MEGABYTES)
                              : decoder_status(&file->decoder);
    if (file->lines.stream != stdin)
        fclose(file->lines.stream);
    line_reader_finish(&file->lines);
    return status.ok ? status : failure("cannot read %.400s: %.100s", file->name, status.cause);
}

Status text_file_locate(const TextFile *file, Status status) {
    return status.ok ? status
                     : failure("%.200s, line %lld: %s", file->name, (long long)file->number,
                               status.cause);
}
