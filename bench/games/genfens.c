#include "bench/games/genfens.h"

#include "bench/cli/analyst.h"
#include "bench/cli/output.h"
#include "bench/cli/textfile.h"
#include "bench/games/random_play.h"
#include "engine/notation/epd.h"
#include "engine/notation/setup.h"
#include "engine/os/file.h"
#include "engine/pgn/read.h"

#include <stdlib.h>
#include <string.h>

#define PLIES_FROM_A_BOOK ((PlyRange){2, 5})

// A book may be lopsided on purpose, so the judge is heard only for the first tries.
enum { JUDGED_TRIES = 100, MOST_TRIES = 10000, TT_MEGABYTES = 1, MOST_ORIGINS = 1 << 16 };

typedef struct {
    int64_t count;
    uint64_t seed;
    Path book; // empty for the start position
} Request;

typedef struct {
    Position *origins; // of the random plies
    int origin_count;
    uint64_t seen; // positions of the book
    PlyRange plies;
    Random random;
} Generator;

// Seeds may use all 64 bits, which is one more than parse_integer reads.
static Status parse_seed(Text word, uint64_t *seed) {
    bool is_valid = word.length > 0;
    *seed = 0;
    for (size_t i = 0; i < word.length && is_valid; i++) {
        const uint64_t digit = (uint64_t)(word.start[i] - '0');
        is_valid = is_digit(word.start[i]) && *seed <= (UINT64_MAX - digit) / 10;
        *seed = *seed * 10 + digit;
    }
    return is_valid ? success()
                    : failure("the seed must be a whole number from 0 to 2^64 - 1, not '%.*s'",
                              QUOTED(word));
}

static bool take_keyword(Text *rest, const char *keyword) {
    Text after = *rest;
    if (!text_is(text_take_word(&after), keyword))
        return false;
    *rest = after;
    return true;
}

// The book's path is all the rest, since it may hold spaces.
static Status parse_request(Text rest, Request *request) {
    take_keyword(&rest, "genfens");
    Status status = parse_integer("the number of openings", text_take_word(&rest), 0, INT32_MAX,
                                  &request->count);
    if (status.ok && take_keyword(&rest, "seed"))
        status = parse_seed(text_take_word(&rest), &request->seed);
    if (!status.ok)
        return status;
    if (take_keyword(&rest, "book") && !take_keyword(&rest, "None")) {
        const Text path = text_trim(rest);
        snprintf(request->book.text, sizeof request->book.text, "%.*s", (int)path.length,
                 path.start);
        return path.length > 0 ? status : failure("book takes a path, or None");
    }
    rest = text_trim(rest);
    return rest.length == 0
               ? status
               : failure("unexpected '%.*s'; use genfens N [seed S] [book FILE]", QUOTED(rest));
}

// Books have millions of positions and each thread of a worker reads its own, so only a sample is
// kept, which each is as likely to enter as any other. NULL if the next one does not.
static Position *draw_place(Generator *generator) {
    const uint64_t place = multiply_high(random_next(&generator->random), ++generator->seen);
    if (generator->origin_count < MOST_ORIGINS)
        return &generator->origins[generator->origin_count];
    return place < MOST_ORIGINS ? &generator->origins[place] : NULL;
}

static void keep_origin(Generator *generator, Position *place, Position origin) {
    *place = origin;
    generator->origin_count += generator->origin_count < MOST_ORIGINS;
}

enum { MOST_BAD_LINES = 1000 };

static Status sample_lines(const char *path, Generator *generator) {
    TextFile file;
    Status status = text_file_open(&file, path);
    if (!status.ok)
        return status;
    int bad_lines = 0;
    for (Text line; bad_lines < MOST_BAD_LINES && text_file_next(&file, &line);) {
        Position *place = is_comment_line(line) ? NULL : draw_place(generator);
        if (!place)
            continue;
        ParsedFen parsed;
        status = text_file_locate(&file, epd_parse(line, CHESS960, &parsed));
        if (status.ok)
            keep_origin(generator, place, parsed.position);
        else
            remark("%s", status.cause);
        bad_lines = status.ok ? 0 : bad_lines + 1;
    }
    status = text_file_close(&file);
    return status.ok && bad_lines == MOST_BAD_LINES
               ? failure("%.300s is no book: %d lines in a row hold no position", path, bad_lines)
               : status;
}

static Status sample_games(const char *path, Generator *generator) {
    FILE *stream = NULL;
    const Status status = file_open(path, "rb", &stream);
    if (!status.ok)
        return status;
    PgnReader reader;
    for (pgn_reader_start(&reader, stream); pgn_reader_next(&reader);) {
        Position *place = reader.entry.kind == PGN_GAME ? draw_place(generator) : NULL;
        if (place)
            keep_origin(generator, place, pgn_final_position(&reader.entry.game));
        else if (reader.entry.kind == PGN_UNREADABLE)
            remark("%s, line %lld: %s", path, (long long)reader.line, reader.entry.fault.cause);
    }
    pgn_reader_finish(&reader);
    fclose(stream);
    return reader.status.ok ? status : failure("%.200s: %.200s", path, reader.status.cause);
}

// The name tells the format, as it does for OpenBench.
static Status sample_book(const char *path, Generator *generator) {
    const char *suffix = strrchr(path, '.');
    const Status status = suffix && text_is(text_of(suffix), ".pgn")
                              ? sample_games(path, generator)
                              : sample_lines(path, generator);
    return status.ok && generator->origin_count == 0 ? failure("%.400s holds no positions", path)
                                                     : status;
}

static Status print_opening(Generator *generator, Searcher *judge) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const int count = generator->origin_count;
        Position position =
            generator->origins[count > 1 ? random_below(&generator->random, count) : 0];
        if (play_random_plies(&position, generator->plies, &generator->random) &&
            (tries >= JUDGED_TRIES || is_worth_playing(judge, &position))) {
            print_line("info string genfens %s", fen_write(&position, variant_of(&position)).text);
            return output_status();
        }
    }
    return failure("every game from the book's positions is over at once");
}

static Status fulfil(const Request *request, Searcher *judge) {
    const bool has_book = request->book.text[0];
    Generator generator = {.origins = malloc(MOST_ORIGINS * sizeof(Position)),
                           .plies = has_book ? PLIES_FROM_A_BOOK : PLIES_FROM_THE_START,
                           .random = {scramble(request->seed)}};
    if (!generator.origins)
        return failure("no memory for the openings");
    Status status = success();
    if (has_book)
        status = sample_book(request->book.text, &generator);
    else
        generator.origins[generator.origin_count++] = start_position();
    for (int64_t done = 0; status.ok && done < request->count; done++)
        status = print_opening(&generator, judge);
    free(generator.origins);
    return status;
}

Status print_openings(Arguments words, Tier tier) {
    if (text_is(text_of(words.words[words.count - 1]), "quit"))
        words.count--;
    Path line = {""};
    for (int i = 0; i < words.count; i++)
        if (!string_append(line.text, sizeof line.text, "%s ", words.words[i]))
            return failure("the genfens command is too long");
    Request request = {0};
    Analyst analyst = {0};
    Status status = parse_request(text_of(line.text), &request);
    if (status.ok)
        status =
            analyst_open(&(AnalystSettings){.megabytes = TT_MEGABYTES, .tier = tier}, &analyst);
    if (status.ok)
        status = fulfil(&request, analyst.searcher);
    analyst_close(&analyst);
    return status;
}
