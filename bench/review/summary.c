#include "bench/review/summary.h"

#include "bench/review/reason.h"

#include <stdio.h>

enum { OPENING_MOVES = 12 };

static GamePhase game_phase_of(const Position *position) {
    return is_ending(position)                      ? ENDING
           : position->move_number <= OPENING_MOVES ? OPENING
                                                    : MIDDLEGAME;
}

void totals_add(Totals *totals, const Review *review) {
    totals->games++;
    for (int ply = 0; ply < review->plies; ply++) {
        const Position *position = &review->turns[ply].position;
        if (!review->is_marked[position->side])
            continue;
        tally_ply(&totals->phases[game_phase_of(position)], review, ply);
        tally_ply(&totals->phases[WHOLE_GAME], review, ply);
    }
}

typedef struct {
    char text[81];
} Name;

// Control characters must not reach a terminal.
static Name printable(Text text) {
    Name name = {"?"};
    for (size_t i = 0; i < text.length && i + 1 < sizeof name.text; i++)
        name.text[i] = (unsigned char)text.start[i] < ' ' ? '?' : text.start[i];
    return name;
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
    static const char *const TITLES[] = {"Opening", "Middlegame", "Ending", "All"};
    fprintf(stderr, "%s, in %lld game%s\n%s", printable(text_of(player)).text,
            (long long)totals->games, totals->games == 1 ? "" : "s", HEADINGS);
    for (int phase = 0; phase < GAME_PHASE_COUNT; phase++)
        print_row(TITLES[phase], &totals->phases[phase]);
}
