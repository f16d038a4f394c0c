#include "bench/cli/textfile.h"

#include "engine/os/file.h"

#include <string.h>

enum { NO_BREAK_SPACE = 0xA0 };

Status text_file_open(TextFile *file, const char *path) {
    const bool is_input = strcmp(path, "-") == 0;
    *file = (TextFile){.name = is_input ? "standard input" : path};
    FILE *stream = stdin;
    Status status = is_input ? success() : file_open(path, "rb", &stream);
    if (!status.ok)
        return status;
    status = line_reader_start(&file->lines, stream);
    if (status.ok)
        file->decoder = decoder_start(stream);
    else
        text_file_close(file);
    return status;
}

// All that matters in these files is ASCII, so UTF-16 is narrowed to a byte a character.
static int read_character(TextFile *file) {
    if (!decoder_reads_utf16(&file->decoder))
        return decoder_next(&file->decoder);
    const int32_t unit = decoder_next_unit(&file->decoder);
    return unit < 0x80 ? unit : unit == NO_BREAK_SPACE ? ' ' : '?';
}

bool text_file_next(TextFile *file, Text *line) {
    for (int character = 0; character != EOF;) {
        character = read_character(file);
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
    const bool failed = ferror(file->lines.stream);
    if (file->lines.stream != stdin)
        fclose(file->lines.stream);
    line_reader_finish(&file->lines);
    return failed ? failure("cannot read %.400s", file->name) : success();
}

Status text_file_locate(const TextFile *file, Status status) {
    return status.ok ? status
                     : failure("%.200s, line %lld: %s", file->name, (long long)file->number,
                               status.cause);
}
