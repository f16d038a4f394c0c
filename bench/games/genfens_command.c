#include "bench/games/genfens_command.h"

#include "bench/cli/output.h"
#include "bench/games/genfens.h"
#include "engine/fen.h"
#include "engine/os/file.h"

static Status join_words(Arguments words, Path *line) {
    if (text_is(text_of(words.words[words.count - 1]), "quit"))
        words.count--;
    size_t used = 0;
    for (int i = 0; i < words.count && used < sizeof line->text; i++)
        used +=
            (size_t)snprintf(line->text + used, sizeof line->text - used, "%s ", words.words[i]);
    return used < sizeof line->text ? success() : failure("the genfens command is too long");
}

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
static Status parse_request(Text rest, GenfensSettings *settings, Path *book) {
    take_keyword(&rest, "genfens");
    Status status = parse_integer("the number of openings", text_take_word(&rest), 0, INT32_MAX,
                                  &settings->count);
    if (status.ok && take_keyword(&rest, "seed"))
        status = parse_seed(text_take_word(&rest), &settings->seed);
    if (!status.ok)
        return status;
    if (take_keyword(&rest, "book") && !take_keyword(&rest, "None")) {
        const Text path = text_trim(rest);
        snprintf(book->text, sizeof book->text, "%.*s", (int)path.length, path.start);
        settings->book = book->text;
        return path.length > 0 ? status : failure("book takes a path, or None");
    }
    rest = text_trim(rest);
    return rest.length == 0
               ? status
               : failure("unexpected '%.*s'; use genfens N [seed S] [book FILE]", QUOTED(rest));
}

static Status print_opening(void *context, const Position *opening) {
    (void)context;
    print_line("info string genfens %s", fen_write(opening, variant_of(opening)).text);
    return output_status();
}

Status print_openings(Arguments words, Tier tier) {
    GenfensSettings settings = {.tier = tier};
    Path line = {""}, book;
    Status status = join_words(words, &line);
    if (status.ok)
        status = parse_request(text_of(line.text), &settings, &book);
    return status.ok ? generate_openings(&settings, print_opening, NULL) : status;
}
