#include "bench/games/genfens.h"

#include "bench/cli/analyst.h"
#include "bench/games/random_play.h"
#include "engine/epd.h"
#include "engine/os/file.h"
#include "engine/setup.h"

#define PLIES_FROM_A_BOOK ((PlyRange){2, 5})

// A book may be lopsided on purpose, so the judge is heard only for the first tries.
enum { JUDGED_TRIES = 100, MOST_TRIES = 10000, TABLE_MEGABYTES = 1 };

typedef struct {
    const GenfensSettings *settings;
    Text book;
    Searcher *judge;
    Random random;
} Generator;

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static Text line_around(Text text, size_t offset) {
    size_t start = offset, end = offset;
    while (start > 0 && !is_line_end(text.start[start - 1]))
        start--;
    while (end < text.length && !is_line_end(text.start[end]))
        end++;
    return text_trim((Text){text.start + start, end - start});
}

static long long line_number_at(Text text, const char *place) {
    long long number = 1;
    for (const char *c = text.start; c < place; c++)
        number += *c == '\n';
    return number;
}

// Books have millions of lines and each thread of a worker opens its own, so a line is found from a
// random byte, without reading the rest. Longer lines come up a little more often.
static Status draw_from_book(Generator *generator, Position *position) {
    const Text book = generator->book;
    Text line = {0};
    for (int tries = 0; line.length == 0 && book.length > 0 && tries < MOST_TRIES; tries++)
        line = line_around(book, multiply_high(random_next(&generator->random), book.length));
    if (line.length == 0)
        return failure("%.400s holds no positions", generator->settings->book);
    ParsedFen parsed;
    const Status status = epd_parse(line, CHESS960, &parsed);
    if (!status.ok)
        return failure("%.200s, line %lld: %s", generator->settings->book,
                       line_number_at(book, line.start), status.cause);
    *position = parsed.position;
    return status;
}

static Status find_opening(Generator *generator, Position *position) {
    const char *book = generator->settings->book;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        *position = start_position();
        const Status status = book ? draw_from_book(generator, position) : success();
        if (!status.ok)
            return status;
        if (play_random_plies(position, book ? PLIES_FROM_A_BOOK : PLIES_FROM_THE_START,
                              &generator->random) &&
            (tries >= JUDGED_TRIES || is_worth_playing(generator->judge, position)))
            return status;
    }
    return failure("every game from the book's positions is over at once");
}

Status generate_openings(const GenfensSettings *settings,
                         Status (*emit)(void *context, const Position *opening), void *context) {
    Generator generator = {.settings = settings, .random = {scramble(settings->seed)}};
    MappedFile book = {0};
    Analyst analyst = {0};
    Status status = settings->book ? file_map(settings->book, &book) : success();
    if (status.ok)
        status = analyst_open(
            &(AnalystSettings){.megabytes = TABLE_MEGABYTES, .tier = settings->tier}, &analyst);
    generator.book = (Text){(const char *)book.bytes, book.size};
    generator.judge = analyst.searcher;
    for (int64_t done = 0; status.ok && done < settings->count; done++) {
        Position opening;
        status = find_opening(&generator, &opening);
        if (status.ok)
            status = emit(context, &opening);
    }
    analyst_close(&analyst);
    file_unmap(&book);
    return status;
}
