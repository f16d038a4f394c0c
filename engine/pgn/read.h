// Reads PGN from a stream, one game at a time, in memory that depends only on the largest game.
#pragma once

#include "engine/base/decoder.h"
#include "engine/pgn/parse.h"

typedef struct {
    PgnEntry entry; // the last one read
    int64_t line;   // of its fault if it has one, and else of its start; from 1
    int64_t offset; // about how many bytes of the stream are used up
    Status status;  // fails if the stream could not be read to its end

    Decoder decoder;
    char *window;
    size_t capacity, used, filled;
    int64_t lines_used;
    bool is_drained, is_overflowing;
} PgnReader;

// The stream stays the caller's to close.
void pgn_reader_start(PgnReader *reader, FILE *stream);
void pgn_reader_finish(PgnReader *reader);

// The entry is valid until the next call. Returns false when there is none.
bool pgn_reader_next(PgnReader *reader);
