// The lines of a text file, however it was saved: LF, CRLF or CR, and UTF-8 or UTF-16.
#pragma once

#include "engine/base/decoder.h"
#include "engine/base/lines.h"

typedef struct {
    const char *name; // for messages
    int64_t number;   // of the line last read, from 1
    LineReader lines;
    Decoder decoder;
    bool follows_return; // so a line feed ends no line
    bool is_endless;
} TextFile;

// The path "-" is standard input. It must outlive the file.
Status text_file_open(TextFile *file, const char *path);

// The next line that is not blank, trimmed, and valid until the next call.
bool text_file_next(TextFile *file, Text *line);

// Whether a line that text_file_next gave is a comment: it starts with #, ;, % or //.
bool is_comment_line(Text line);

// Fails if the file could not be read to its end, or is not text.
Status text_file_close(TextFile *file);

// Puts the file's name and the line's number before the cause of a failure.
Status text_file_locate(const TextFile *file, Status status);
