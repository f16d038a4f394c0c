#include "bench/match/book.h"

#include "bench/cli/output.h"
#include "bench/cli/textfile.h"
#include "bench/games/opening.h"
#include "engine/notation/epd.h"
#include "engine/os/file.h"
#include "engine/pgn/read.h"

#include <stdlib.h>

typedef struct {
    OpeningBook *book;
    int64_t room, seen, finished;
    Random random;
} Collector;

static bool wants_more(const Collector *collector) {
    return collector->book->terms->shuffles || collector->book->count < collector->room;
}

static bool is_over(const Opening *opening) {
    Game game;
    game_start(&game, &opening->start);
    for (int i = 0; i < opening->plies; i++)
        game_play(&game, opening->moves[i]);
    return game_outcome(&game) != IN_PROGRESS;
}

// When shuffling, each opening seen so far is as likely to be in any place as any other.
static Status collect(Collector *collector, const Opening *opening) {
    OpeningBook *book = collector->book;
    if (variant_of(&opening->start) == CHESS960 && !book->terms->is_chess960)
        return failure("the position is Chess960, which needs tura match --chess960");
    if (is_over(opening)) {
        collector->finished++;
        return success();
    }
    const int64_t last = collector->seen++;
    const int64_t place =
        book->terms->shuffles
            ? (int64_t)multiply_high(random_next(&collector->random), (uint64_t)collector->seen)
            : last;
    if (last < collector->room)
        book->openings[book->count++] = book->openings[place];
    if (place < collector->room)
        book->openings[place] = *opening;
    return success();
}

static Status collect_lines(Collector *collector, const char *path) {
    TextFile file;
    Status status = text_file_open(&file, path);
    if (!status.ok)
        return status;
    bool is_past_title = false;
    for (Text line; status.ok && wants_more(collector) && text_file_next(&file, &line);) {
        is_past_title |= !is_comment_line(line) && epd_holds_board(line);
        if (!is_past_title || is_comment_line(line))
            continue;
        ParsedFen parsed;
        status = epd_parse(line, CHESS960, &parsed);
        if (status.ok)
            status = collect(collector, &(Opening){parsed.position});
        status = text_file_locate(&file, status);
    }
    const Status closed = text_file_close(&file);
    return status.ok ? closed : status;
}

static Status collect_game(Collector *collector, const PgnGame *game) {
    Opening opening = {game->start};
    for (int i = 0; i < game->item_count && opening.plies < MAX_OPENING_PLIES;
         i = pgn_skip_item(game, i)) {
        if (game->items[i].kind != PGN_MOVE)
            continue;
        if (game->items[i].move == NO_MOVE)
            return failure("an engine cannot be told a null move");
        opening.moves[opening.plies++] = game->items[i].move;
    }
    return collect(collector, &opening);
}

static Status collect_games(Collector *collector, const char *path) {
    FILE *stream = NULL;
    Status status = file_open(path, "rb", &stream);
    if (!status.ok)
        return status;
    PgnReader reader;
    pgn_reader_start(&reader, stream);
    while (status.ok && wants_more(collector) && pgn_reader_next(&reader)) {
        if (reader.entry.kind == PGN_GAME)
            status = collect_game(collector, &reader.entry.game);
        else if (reader.entry.kind == PGN_UNREADABLE)
            status = reader.entry.fault;
        status = text_file_locate(&(TextFile){.name = path, .number = reader.line}, status);
    }
    pgn_reader_finish(&reader);
    fclose(stream);
    return reader.status.ok ? status : failure("%.200s: %.200s", path, reader.status.cause);
}

Status opening_book_open(OpeningBook *book, const Terms *terms) {
    *book = (OpeningBook){terms};
    if (!terms->book)
        return success();
    Collector collector = {book, min_int64((terms->games + 1) / 2, MAX_OPENINGS),
                           .random = {scramble((uint64_t)terms->seed)}};
    book->openings = calloc((size_t)collector.room, sizeof(Opening));
    if (!book->openings)
        return failure("no memory for the openings");
    const char *suffix = strrchr(terms->book, '.');
    const bool is_pgn = suffix && text_is(text_of(suffix), ".pgn");
    const Status status =
        is_pgn ? collect_games(&collector, terms->book) : collect_lines(&collector, terms->book);
    if (status.ok && collector.finished > 0)
        remark("%s: openings left out because the game is over in them: %lld", terms->book,
               (long long)collector.finished);
    return status.ok && book->count == 0
               ? failure("%.300s holds no opening; a book is EPD, or PGN with a name that ends in "
                         ".pgn",
                         terms->book)
               : status;
}

void opening_book_close(OpeningBook *book) {
    free(book->openings);
}

Opening opening_book_pick(const OpeningBook *book, int64_t number, Searcher *judge) {
    if (book->count > 0)
        return book->openings[number % book->count];
    Random random = {scramble(scramble((uint64_t)book->terms->seed) + (uint64_t)number)};
    return (Opening){choose_opening(
        book->terms->is_chess960 ? CHESS960_OPENINGS : MIDDLEGAME_OPENINGS, judge, &random)};
}
