#include "bench/cli/textfile.h"

#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xA0 };

// No text in UTF-8 starts with either byte of the mark of UTF-16.
static TextEncoding read_encoding(FILE *stream) {
    const int first = getc(stream);
    if (first != 0xFF && first != 0xFE) {
        ungetc(first, stream);
        return SINGLE_BYTES;
    }
    const int second = getc(stream);
    if (second == (first ^ 1))
        return first == 0xFF ? UTF16_LOW_FIRST : UTF16_HIGH_FIRST;
    ungetc(second, stream);
    return SINGLE_BYTES;
}

Status text_file_open(TextFile *file, const char *path) {
    const bool is_input = strcmp(path, "-") == 0;
    *file = (TextFile){.name = is_input ? "standard input" : path, .stream = stdin};
    const Status status = is_input ? success() : file_open(path, "rb", &file->stream);
    if (!status.ok)
        return status;
    file->buffer = malloc(MAX_LINE_BYTES);
    if (!file->buffer) {
        text_file_close(file);
        return failure("no memory to read %.400s", file->name);
    }
    file->encoding = read_encoding(file->stream);
    return status;
}

// All that matters in these files is ASCII, so UTF-16 is narrowed to a byte a character.
static int read_character(const TextFile *file) {
    const int first = getc(file->stream);
    if (file->encoding == SINGLE_BYTES || first == EOF)
        return first;
    const int second = getc(file->stream);
    if (second == EOF)
        return EOF;
    const int unit = file->encoding == UTF16_LOW_FIRST ? second << 8 | first : first << 8 | second;
    return unit < 0x80 ? unit : unit == NO_BREAK_SPACE ? ' ' : '?';
}

static bool read_line(TextFile *file, Text *line) {
    int character = read_character(file);
    if (file->follows_return && character == '\n')
        character = read_character(file);
    if (character == EOF)
        return false;
    size_t length = 0;
    for (; character != EOF && character != '\n' && character != '\r'; length++) {
        if (length < MAX_LINE_BYTES)
            file->buffer[length] = (char)character;
        character = read_character(file);
    }
    file->follows_return = character == '\r';
    file->number++;
    // What is left of a line that was cut might read as a whole one. This reads as nothing.
    *line = length > MAX_LINE_BYTES ? text_of("(a line of over a megabyte)")
                                    : text_trim((Text){file->buffer, length});
    return true;
}

bool text_file_next(TextFile *file, Text *line) {
    while (read_line(file, line))
        if (line->length > 0)
            return true;
    return false;
}

Status text_file_close(TextFile *file) {
    const bool failed = ferror(file->stream);
    if (file->stream != stdin)
        fclose(file->stream);
    free(file->buffer);
    return failed ? failure("cannot read %.400s", file->name) : success();
}

Status text_file_locate(const TextFile *file, Status status) {
    return status.ok ? status
                     : failure("%.200s, line %lld: %s", file->name, (long long)file->number,
                               status.cause);
}
