#include "bench/review/summary.h"

#include "engine/base/character.h"

#include <stdio.h>

typedef struct {
    char text[81];
} Name;

// Control characters must not reach a terminal. A long name is cut between two characters.
static Name printable(Text text) {
    Name name = {""};
    while (text.length > 0 && strlen(name.text) + sizeof(Utf8) <= sizeof name.text) {
        const CodePoint character = text_take_character(&text);
        const bool is_control = character < ' ' || (character > '~' && character < 0xA0);
        string_append(name.text, sizeof name.text, "%s",
                      utf8_of(is_control ? '?' : character).text);
    }
    return name.text[0] ? name : (Name){"?"};
}

static const char HEADINGS[] =
    "              moves  accuracy  average loss  inaccuracies  mistakes  blunders\n";

static void print_row(const char *title, const Tally *tally) {
    if (tally->moves > 0)
        fprintf(stderr, "  %-10s %6lld %8.0f%% %13.0f %13lld %9lld %9lld\n", title,
                (long long)tally->moves, tally_accuracy(tally), tally_average_loss(tally),
                (long long)tally->marks[INACCURACY], (long long)tally->marks[MISTAKE],
                (long long)tally->marks[BLUNDER]);
}

void print_summary(const Review *review, int64_t number) {
    const PgnGame *game = review->game;
    fprintf(stderr, "Game %lld: %s - %s, %s\n%s", (long long)number,
            printable(pgn_tag_value(game, "White")).text,
            printable(pgn_tag_value(game, "Black")).text, game->result,
            review->plies > 0 ? HEADINGS : "  no moves\n");
    for (Color side = WHITE; side < COLOR_COUNT; side++) {
        const Tally tally = tally_of(review, side);
        print_row(color_name(side), &tally);
    }
}

void print_totals(const Totals *totals, const char *player) {
    fprintf(stderr, "%s, in %lld game%s\n%s", printable(text_of(player)).text,
            (long long)totals->games, totals->games == 1 ? "" : "s", HEADINGS);
    for (int group = IN_OPENING; group <= EVERY_MOVE; group++)
        print_row(GROUP_NAMES[group].title, &totals->groups[group]);
}
