#include "engine/pgn/write.h"

#include "engine/notation/move_text.h"
#include "engine/pgn/scan.h"

#include <string.h>

enum { LINE_WIDTH = 79 };

static void put_text(FILE *stream, Text text) {
    fwrite(text.start, 1, text.length, stream);
}

static void put(FILE *stream, const char *string) {
    put_text(stream, text_of(string));
}

static void write_tag(FILE *stream, Text name, Text value) {
    put(stream, "[");
    put_text(stream, name);
    put(stream, " \"");
    put_text(stream, value);
    put(stream, "\"]\n");
}

static void write_tags(FILE *stream, const PgnGame *game) {
    const char *const unknown[ROSTER_SIZE] = {"?", "?", "????.??.??", "?", "?", "?", game->result};
    bool is_written[COUNT_OF(game->tags)] = {false};
    for (int i = 0; i < ROSTER_SIZE; i++) {
        const PgnTag *tag = pgn_find_tag(game, PGN_ROSTER[i]);
        write_tag(stream, text_of(PGN_ROSTER[i]), tag ? tag->value : text_of(unknown[i]));
        if (tag)
            is_written[tag - game->tags] = true;
    }
    const PgnTag *fen = pgn_find_tag(game, "FEN");
    for (int i = 0; i < game->tag_count; i++) {
        if (&game->tags[i] == fen && !pgn_find_tag(game, "SetUp"))
            write_tag(stream, text_of("SetUp"), text_of("1"));
        if (!is_written[i])
            write_tag(stream, game->tags[i].name, game->tags[i].value);
    }
    put(stream, "\n");
}

void pgn_write_start(PgnWriter *writer, FILE *stream, const PgnGame *game) {
    *writer = (PgnWriter){.stream = stream, .game = game, .needs_number = true};
    pgn_walk_start(&writer->walk, &game->start);
    write_tags(stream, game);
}

static void append(PgnWriter *writer, Text text) {
    put_text(writer->stream, text);
    writer->column += text.length;
}

static void end_line(PgnWriter *writer) {
    put(writer->stream, "\n");
    writer->column = 0;
}

// Puts a space or a line end before something of this width.
static void make_room(PgnWriter *writer, size_t width) {
    if (writer->column > 0 && writer->column + 1 + writer->unwritten_opens + width > LINE_WIDTH)
        end_line(writer);
    append(writer, text_of(writer->column > 0 ? " " : ""));
    for (; writer->unwritten_opens > 0; writer->unwritten_opens--)
        append(writer, text_of("("));
}

static void write_word(PgnWriter *writer, Text word) {
    make_room(writer, word.length);
    append(writer, word);
}

static void write_comment(PgnWriter *writer, Text comment) {
    // Only a comment that ran to the end of its line can hold a brace.
    const bool has_brace = memchr(comment.start, '}', comment.length);
    const Text first_line = pgn_take_line(&comment);
    make_room(writer, first_line.length + strlen("{  }"));
    append(writer, text_of(has_brace ? "; " : "{ "));
    append(writer, first_line);
    while (comment.length > 0) {
        end_line(writer);
        append(writer, pgn_take_line(&comment));
    }
    if (has_brace)
        end_line(writer);
    else
        append(writer, text_of(" }"));
}

void pgn_write_remark(PgnWriter *writer, const char *words) {
    Text rest = text_of(words);
    Text word = text_take_word(&rest);
    make_room(writer, word.length + strlen("{ "));
    append(writer, text_of("{ "));
    append(writer, word);
    while ((word = text_take_word(&rest)).length > 0)
        write_word(writer, word);
    write_word(writer, text_of("}"));
    writer->needs_number = true;
}

NumberedMove numbered_move(const Position *position, Move move, bool has_number) {
    NumberedMove numbered = {""};
    if (has_number || position->side == WHITE)
        string_append(numbered.text, sizeof numbered.text, "%d%s ", (int)position->move_number,
                      position->side == WHITE ? "." : "...");
    string_append(numbered.text, sizeof numbered.text, "%s",
                  move == NO_MOVE ? "--" : move_to_san(position, move).text);
    return numbered;
}

static void close_variation(PgnWriter *writer) {
    if (writer->unwritten_opens > 0 || writer->column >= LINE_WIDTH)
        make_room(writer, 1);
    append(writer, text_of(")"));
}

void pgn_write_item(PgnWriter *writer, const PgnItem *item) {
    const Position *position = pgn_walk_position(&writer->walk);
    char glyph[16] = "";
    switch (item->kind) {
    case PGN_MOVE:
        write_word(writer, text_of(numbered_move(position, item->move, writer->needs_number).text));
        break;
    case PGN_GLYPH:
        string_append(glyph, sizeof glyph, "$%d", item->glyph);
        write_word(writer, text_of(glyph));
        return;
    case PGN_COMMENT:
        write_comment(writer, item->comment);
        break;
    case PGN_OPEN:
        writer->unwritten_opens++;
        break;
    case PGN_CLOSE:
        close_variation(writer);
    }
    writer->needs_number = item->kind != PGN_MOVE;
    pgn_walk_step(&writer->walk, item);
}

void pgn_write_finish(PgnWriter *writer) {
    write_word(writer, text_of(writer->game->result));
    put(writer->stream, "\n\n");
}

static void write_prose(FILE *stream, Text prose) {
    while (prose.length > 0) {
        const Text line = text_trim(pgn_take_line(&prose));
        if (line.length == 0)
            continue;
        put(stream, line.start[0] == '%' ? "" : "% ");
        put_text(stream, line);
        put(stream, "\n");
    }
}

void pgn_write_entry(FILE *stream, const PgnEntry *entry) {
    if (entry->kind == PGN_PROSE) {
        write_prose(stream, entry->source);
    } else if (entry->kind == PGN_GAME) {
        PgnWriter writer;
        pgn_write_start(&writer, stream, &entry->game);
        for (int i = 0; i < entry->game.item_count; i++)
            pgn_write_item(&writer, &entry->game.items[i]);
        pgn_write_finish(&writer);
    } else {
        put_text(stream, entry->source);
        put(stream, entry->may_continue ? "" : "\n\n");
    }
}
