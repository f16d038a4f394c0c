#include "engine/pgn/write.h"

#include "engine/notation/move_text.h"
#include "engine/pgn/scan.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 79 };

typedef struct {
    FILE *stream; // NULL to count the bytes only
    const PgnGame *game;
    PgnWalk walk;
    size_t bytes, column;
    char openings[4];     // "(" and "{ " stay on the line of what follows them
    int unwritten_closes; // of variations
    int line_start;       // the index of the first item of the line that opened last
    bool needs_number, is_in_comment;
} Writer;

static void put_text(Writer *writer, Text text) {
    if (writer->stream)
        fwrite(text.start, 1, text.length, writer->stream);
    writer->bytes += text.length;
    writer->column += text.length;
}

static void put(Writer *writer, const char *string) {
    put_text(writer, text_of(string));
}

static void end_line(Writer *writer) {
    put(writer, "\n");
    writer->column = 0;
}

static void write_tag(Writer *writer, Text name, Text value) {
    put(writer, "[");
    put_text(writer, name);
    put(writer, " \"");
    for (size_t length; value.length > 0; value = text_skip(value, length)) {
        const char c = value.start[0];
        const bool is_escape = text_starts_with(value, "\\\"") || text_starts_with(value, "\\\\");
        length = is_escape || text_starts_with(value, "\r\n") ? 2 : 1;
        put(writer, !is_escape && is_one_of(c, "\"\\") ? "\\" : "");
        put_text(writer, (unsigned char)c < ' ' ? text_of(" ") : (Text){value.start, length});
    }
    put(writer, "\"]");
    end_line(writer);
}

// Tags of one name keep their order.
static int compare_tags(const void *first, const void *second) {
    const Text a = ((const PgnTag *)first)->name, b = ((const PgnTag *)second)->name;
    const int order = memcmp(a.start, b.start, a.length < b.length ? a.length : b.length);
    return order                  ? order
           : a.length != b.length ? (a.length > b.length) - (a.length < b.length)
                                  : (a.start > b.start) - (a.start < b.start);
}

// Tura reads more than other programs do, so the FEN is written anew. It keeps its way of naming
// castling rights, and an en-passant square where nothing can take.
static FenText standard_fen(const PgnGame *game, Text given) {
    ParsedFen parsed = {.passed = NO_SQUARE};
    Position start = game->start;
    if (fen_parse(given, CHESS960, &parsed).ok)
        start.en_passant = (uint8_t)parsed.passed;
    return fen_write(&start, parsed.is_shredder ? CHESS960 : ORDINARY_CHESS);
}

// The roster comes first, and the others in ASCII order. `others` has room for one more than all.
static void write_tags(Writer *writer, PgnTag *others) {
    const PgnGame *game = writer->game;
    const PgnTag *roster[ROSTER_SIZE];
    for (int i = 0; i < ROSTER_SIZE; i++) {
        const char *name = PGN_ROSTER[i];
        roster[i] = pgn_find_tag(game, name);
        write_tag(writer, text_of(name),
                  strcmp(name, "Result") == 0 ? text_of(game->result)
                  : roster[i]                 ? roster[i]->value
                                              : text_of(strcmp(name, "Date") ? "?" : "????.??.??"));
    }
    const Text given = text_trim(pgn_tag_value(game, "FEN"));
    const bool is_set_up = given.length > 0;
    size_t count = 0;
    if (is_set_up)
        others[count++] = (PgnTag){text_of("SetUp"), text_of("1")};
    for (int i = 0; i < game->tag_count; i++) {
        // Readers refuse a game whose SetUp tag promises a FEN that is not there.
        bool is_written = text_is(game->tags[i].name, "SetUp") &&
                          (is_set_up || text_is(game->tags[i].value, "1"));
        for (int j = 0; j < ROSTER_SIZE; j++)
            is_written |= roster[j] == &game->tags[i];
        if (!is_written)
            others[count++] = game->tags[i];
    }
    qsort(others, count, sizeof *others, compare_tags);
    const FenText fen = standard_fen(game, given);
    for (const PgnTag *tag = others; tag < others + count; tag++)
        write_tag(writer, tag->name,
                  is_set_up && text_is(tag->name, "FEN") ? text_of(fen.text) : tag->value);
    end_line(writer);
}

// In the first column, % escapes a line and [ may start a game. And only a comment that ran to the
// end of its line, or that holds what could not be read, can have a closing brace in it.
static void write_word(Writer *writer, Text word) {
    if (word.length == 0)
        return;
    const size_t width = strlen(writer->openings) + word.length;
    if (writer->column > 0 && writer->column + 1 + width > LINE_WIDTH)
        end_line(writer);
    if (writer->column > 0 || (!writer->openings[0] && is_one_of(word.start[0], "%[")))
        put(writer, " ");
    put(writer, writer->openings);
    writer->openings[0] = '\0';
    for (size_t i = 0; i < word.length; i++) {
        const char c = word.start[i];
        const bool is_brace = writer->is_in_comment && is_one_of(c, "{}");
        put_text(writer, is_brace ? text_of(c == '{' ? "(" : ")") : (Text){word.start + i, 1});
    }
}

// A command such as [%clk 0:03:00] counts as one word.
static Text take_comment_word(Text *rest) {
    const char *bracket = text_starts_with(*rest, "[%")
                              ? memchr(rest->start, ']', text_cut(*rest, LINE_WIDTH).length)
                              : NULL;
    const char *start = rest->start;
    *rest = text_between(bracket ? bracket : start, text_end(*rest));
    return text_between(start, text_end(text_take_before(rest, ' ')));
}

// The comment's own lines stay, and only one that is too long is broken.
static void write_comment(Writer *writer, Text comment) {
    if (comment.length > 0 && !writer->is_in_comment) {
        string_append(writer->openings, sizeof writer->openings, "{ ");
        writer->is_in_comment = writer->needs_number = true;
    }
    while (comment.length > 0) {
        Text line = pgn_take_line(&comment);
        if (line.length > 0 && strlen(writer->openings) + line.length < LINE_WIDTH)
            write_word(writer, line);
        else
            while (line.length > 0)
                write_word(writer, take_comment_word(&line));
        if (comment.length > 0)
            end_line(writer);
    }
}

static void close_all(Writer *writer) {
    if (writer->is_in_comment) {
        writer->is_in_comment = false;
        write_word(writer, text_of("}"));
    }
    for (; writer->unwritten_closes > 0; writer->unwritten_closes--) {
        if (writer->column >= LINE_WIDTH)
            end_line(writer);
        put(writer, ")");
    }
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

// With all the glyphs up to the next move of its line, and for a first move those before it too.
static void write_move(Writer *writer, int index) {
    const PgnGame *game = writer->game;
    const NumberedMove move = numbered_move(pgn_walk_position(&writer->walk),
                                            game->items[index].move, writer->needs_number);
    write_word(writer, text_of(move.text));
    writer->needs_number = false;
    const int end = pgn_next_move(game, index + 1);
    for (int i = writer->walk.lines[writer->walk.depth].has_move ? index : writer->line_start;
         i < end; i = pgn_skip_item(game, i)) {
        if (game->items[i].kind != PGN_GLYPH)
            continue;
        char glyph[16] = "";
        string_append(glyph, sizeof glyph, "$%d", game->items[i].glyph);
        write_word(writer, text_of(glyph));
        writer->needs_number = true;
    }
}

static void write_item(Writer *writer, int index) {
    const PgnItem *item = &writer->game->items[index];
    if (item->kind == PGN_MOVE) {
        close_all(writer);
        write_move(writer, index);
    } else if (item->kind == PGN_COMMENT) {
        write_comment(writer, item->comment);
    } else if (item->kind == PGN_OPEN) {
        close_all(writer);
        string_append(writer->openings, sizeof writer->openings, "(");
        writer->line_start = index + 1;
    }
    writer->unwritten_closes += item->kind == PGN_CLOSE;
    writer->needs_number |= item->kind == PGN_OPEN || item->kind == PGN_CLOSE;
    pgn_walk_step(&writer->walk, item);
}

// Returns the number of bytes.
static size_t write_game(FILE *stream, const PgnGame *game, PgnTag *scratch) {
    Writer writer = {stream, game, .needs_number = true};
    pgn_walk_start(&writer.walk, &game->start);
    write_tags(&writer, scratch);
    for (int i = 0; i < game->item_count; i++)
        write_item(&writer, i);
    close_all(&writer);
    write_word(&writer, text_of(game->result));
    put(&writer, "\n\n");
    return writer.bytes;
}

Status pgn_write_game(FILE *stream, const PgnGame *game) {
    PgnTag *scratch = malloc(((size_t)game->tag_count + 1) * sizeof *scratch);
    if (!scratch)
        return failure("no memory to write the game");
    const bool fits = write_game(NULL, game, scratch) + 2 * (size_t)PGN_LOOKAHEAD <= MAX_PGN_BYTES;
    if (fits)
        write_game(stream, game, scratch);
    free(scratch);
    return fits ? success() : failure("it would grow beyond %d MB", MAX_PGN_BYTES >> 20);
}

static void write_prose(FILE *stream, Text prose) {
    Writer writer = {stream};
    while (prose.length > 0) {
        const Text line = text_trim(pgn_take_line(&prose));
        if (line.length == 0)
            continue;
        put(&writer, line.start[0] == '%' ? "" : "% ");
        put_text(&writer, line);
        end_line(&writer);
    }
    end_line(&writer);
}

void pgn_write_source(FILE *stream, const PgnEntry *entry) {
    Writer writer = {stream};
    put_text(&writer, entry->source);
    put(&writer, entry->may_continue ? "" : "\n\n");
}

void pgn_write_entry(FILE *stream, const PgnEntry *entry) {
    if (entry->kind == PGN_PROSE)
        write_prose(stream, entry->source);
    else if (entry->kind != PGN_GAME || !pgn_write_game(stream, &entry->game).ok)
        pgn_write_source(stream, entry);
}
