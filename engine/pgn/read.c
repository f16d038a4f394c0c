#include "engine/pgn/read.h"

#include "engine/pgn/scan.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_WINDOW_BYTES = 1 << 16, FIRST_VIEW_BYTES = 1 << 13 };

void pgn_reader_start(PgnReader *reader, FILE *stream) {
    *reader = (PgnReader){.status = success(), .decoder = decoder_start(stream)};
}

void pgn_reader_finish(PgnReader *reader) {
    free(reader->window);
    pgn_game_destroy(&reader->entry.game);
}

// Drops what was used, and reads on. The window grows only if that would bring nothing new.
static Status refill(PgnReader *reader) {
    if (!reader->window || reader->used == 0) {
        const size_t capacity = reader->window ? 2 * reader->capacity : FIRST_WINDOW_BYTES;
        char *window = realloc(reader->window, capacity);
        if (!window)
            return failure("there is no memory to read it");
        reader->window = window;
        reader->capacity = capacity;
    }
    reader->filled -= reader->used;
    memmove(reader->window, reader->window + reader->used, reader->filled);
    reader->used = 0;
    while (reader->filled < reader->capacity && !reader->is_drained) {
        const int byte = decoder_next(&reader->decoder);
        reader->is_drained = byte == EOF;
        if (byte != EOF)
            reader->window[reader->filled++] = (char)byte;
    }
    return decoder_status(&reader->decoder);
}

static Text unused_text(const PgnReader *reader) {
    return (Text){reader->window + reader->used, reader->filled - reader->used};
}

// The piece of a line at the edge of the window might read as something else than the whole.
static Text whole_lines(const PgnReader *reader) {
    Text text = unused_text(reader);
    while (!reader->is_drained && text.length > 0 && !is_line_end(text.start[text.length - 1]))
        text.length--;
    return text;
}

// What is too large to hold is handed over in pieces, up to the next game.
static void take_overflow(PgnReader *reader) {
    const Text text = unused_text(reader), lines = whole_lines(reader);
    const char *header = pgn_next_header(lines);
    PgnEntry *entry = &reader->entry;
    entry->kind = reader->is_overflowing ? PGN_OVERFLOW : PGN_UNREADABLE;
    entry->fault = failure("the game is larger than %d MB", MAX_PGN_BYTES >> 20);
    entry->culprit = text.start;
    entry->is_salvaged = false;
    entry->may_continue = reader->is_overflowing = header == text_end(lines) && !reader->is_drained;
    // The last line end stays, so that a header after it is found.
    entry->source = !entry->may_continue ? text_between(text.start, header)
                    : lines.length > 1   ? (Text){text.start, lines.length - 1}
                                         : text;
}

// The parser is shown twice as much each time, so an entry costs no more than its own size does.
static Status find_entry(PgnReader *reader) {
    PgnEntry *entry = &reader->entry;
    Status status = !reader->window || reader->is_overflowing ? refill(reader) : success();
    for (size_t size = FIRST_VIEW_BYTES; !reader->is_overflowing && size <= MAX_PGN_BYTES;
         size *= 2) {
        while (status.ok && !reader->is_drained && unused_text(reader).length < size)
            status = refill(reader);
        if (!status.ok)
            return status;
        const Text view = text_cut(unused_text(reader), size);
        pgn_parse(view, entry);
        entry->may_continue =
            !(reader->is_drained && view.length == unused_text(reader).length) &&
            (entry->may_continue || text_end(view) - text_end(entry->source) < PGN_LOOKAHEAD);
        if (!entry->may_continue)
            return status;
    }
    if (status.ok && (entry->kind == PGN_PROSE || entry->kind == PGN_NOTHING))
        return failure("%d MB of it hold no game", MAX_PGN_BYTES >> 20);
    if (status.ok)
        take_overflow(reader);
    return status;
}

bool pgn_reader_next(PgnReader *reader) {
    const PgnEntry *entry = &reader->entry;
    if (reader->status.ok)
        reader->status = find_entry(reader);
    if (!reader->status.ok || entry->kind == PGN_NOTHING)
        return false;
    const char *start = unused_text(reader).start;
    const char *place = entry->kind == PGN_UNREADABLE ? entry->culprit : entry->source.start;
    const Text consumed = text_between(start, text_end(entry->source));
    reader->line = 1 + reader->lines_used + pgn_count_line_ends(text_between(start, place));
    reader->lines_used += pgn_count_line_ends(consumed);
    reader->used += consumed.length;
    reader->offset += (int64_t)consumed.length * (reader->decoder.high_byte < 0 ? 1 : 2);
    return true;
}
