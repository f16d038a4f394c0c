#include "tests/support/pgn_copy.h"

#include "engine/base/random.h"
#include "engine/pgn/write.h"
#include "tests/support/support.h"

#include <stdlib.h>

static uint64_t add_to_digest(uint64_t digest, const PgnGame *game) {
    digest = scramble(digest + game->start.key + text_of(game->result).length + game->result[0]);
    // The writer moves glyphs up to their move, and joins comments.
    for (const PgnItem *item = game->items; item && item < game->items + game->item_count; item++)
        if (item->kind != PGN_GLYPH && item->kind != PGN_COMMENT)
            digest = scramble(scramble(digest + item->kind) + item->move);
    return digest;
}

static void copy_entries(FILE *input, FILE *output, PgnCopy *copy) {
    PgnReader reader;
    for (pgn_reader_start(&reader, input); pgn_reader_next(&reader);) {
        if (reader.entry.is_salvaged)
            assert_ok(pgn_write_game(output, &reader.entry.game));
        else
            pgn_write_entry(output, &reader.entry);
        if (reader.entry.kind == PGN_GAME) {
            copy->games++;
            copy->digest = add_to_digest(copy->digest, &reader.entry.game);
        } else if (reader.entry.kind == PGN_UNREADABLE && copy->faults++ == 0) {
            copy->first_fault = reader.entry.fault;
            copy->fault_line = reader.line;
        }
    }
    if (!reader.status.ok && copy->faults++ == 0)
        copy->first_fault = reader.status;
    copy->window_bytes = reader.capacity;
    pgn_reader_finish(&reader);
}

PgnCopy pgn_copy(Text text) {
    PgnCopy copy = {.first_fault = success()};
    FILE *input = tmpfile(), *output = tmpfile();
    assert_true(input && output);
    fwrite(text.start, 1, text.length, input);
    rewind(input);
    copy_entries(input, output, &copy);
    copy.length = (size_t)ftell(output);
    copy.text = calloc(copy.length + 1, 1);
    rewind(output);
    assert_int_equal(fread(copy.text, 1, copy.length, output), copy.length);
    fclose(input);
    fclose(output);
    return copy;
}
