#include "bench/match/rate.h"

#include "bench/match/arena.h"
#include "bench/match/ladder.h"

static const char USAGE[] =
    "Usage: tura rate ENGINE [FLAGS]\n"
    "\n"
    "Plays a UCI engine against Tura's levels, and prints its rating on the scale of Tura's\n"
    "UCI_Elo. The engine is a path, or a command in quotes. The limits are for the engine alone.\n"
    "\n"
    "  --error ELO        Stop when the rating is known to within this (60).\n"
    "  --games N          Stop after so many games at the latest.\n" TERMS_USAGE
    "  --margin MS        By how much a move may be late (100).\n"
    "  --option NAME=VALUE\n"
    "                     Set a UCI option of the engine. May be repeated.\n";

// Weak players throw won games away, so scores end none. Nor can they always mate.
enum { USUAL_ERROR = 60, USUAL_MARGIN = 100, MOST_PLIES = 400 };

typedef struct {
    Terms terms;
    Entrant engine;
    Elo wanted_error;
    bool wants_help;
    Ladder ladder;
} Trial;

static Status read_request(Arguments arguments, Trial *trial) {
    Terms *terms = &trial->terms;
    terms->margin = USUAL_MARGIN;
    terms->most_plies = MOST_PLIES;
    terms->games = MOST_GAMES;
    const Flag flags[] = {TERMS_FLAGS(terms),
                          {"--error", .real = &trial->wanted_error, .lowest = 1, .highest = 1000},
                          {"--help", .is_on = &trial->wants_help}};
    Status status = option_values_take(&trial->engine.options, "--option", &arguments);
    if (status.ok)
        status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (!status.ok || trial->wants_help)
        return status;
    if (arguments.count != 1)
        return failure("rate takes one engine, and one with arguments goes in quotes");
    trial->engine.command = arguments.words[0];
    return terms_resolve(terms);
}

static Rating choose_level(void *context) {
    return ladder_next_level(&((const Trial *)context)->ladder);
}

static bool take_game(void *context, const PlayedGame *played) {
    Trial *trial = context;
    ladder_add(&trial->ladder, played->level, half_points_won(played));
    return !estimate_is_final(ladder_estimate(&trial->ladder), trial->wanted_error);
}

// The error shrinks with the root of the number of games.
static Outlook look_ahead(void *context, const Standings *standings) {
    const Trial *trial = context;
    const Estimate estimate = ladder_estimate(&trial->ladder);
    const double by_error =
        trial->wanted_error * trial->wanted_error / (estimate.error * estimate.error);
    const double by_games = (double)standings->games / (double)trial->terms.games;
    Outlook outlook = {.share_done = by_error > by_games ? by_error : by_games};
    snprintf(outlook.text, sizeof outlook.text, "about %.0f +/- %.0f", estimate.rating,
             estimate.error);
    return outlook;
}

static bool are_mostly_forfeits(const Standings *standings) {
    return 2 * count_forfeits(standings, 0) > standings->games;
}

static void print_rating(const Trial *trial, const Standings *standings) {
    const Estimate estimate = ladder_estimate(&trial->ladder);
    if (count_forfeits(standings, 0) > 0)
        print_line("Forfeits count as losses. See tura check for their cause%s.",
                   standings->forfeits[0][BY_FLAG] > 0 ? ", or try a longer --tc" : "");
    if (are_mostly_forfeits(standings) || estimate.placing == TOO_FEW_GAMES) {
        print_line("Rating: unknown after so %s",
                   are_mostly_forfeits(standings) ? "many forfeits" : "few games");
        return;
    }
    print_line("This is its strength at %s on this machine, on the scale of Tura's UCI_Elo; it is "
               "no FIDE or Lichess rating.",
               terms_text(&trial->terms).text);
    if (estimate.placing == ON_THE_LADDER)
        print_line("Rating: %.0f +/- %.0f", estimate.rating, estimate.error);
    else if (estimate.placing == ABOVE_THE_LADDER)
        print_line("Rating: above %d", STRONGEST_ELO);
    else
        print_line("Rating: below %d", WEAKEST_ELO);
}

static Status play_levels(Trial *trial, Standings *standings) {
    Terms *terms = &trial->terms;
    OpeningBook book;
    Status status = opening_book_open(&book, terms);
    if (status.ok)
        status = terms_admit(terms, &trial->engine);
    if (status.ok) {
        print_line("%s against Tura's levels: %s, %d at once, seed %lld", trial->engine.name,
                   terms_text(terms).text, terms_concurrency(terms), (long long)terms->seed);
        status = arena_run(
            &(Organiser){
                terms, &book, {&trial->engine}, trial, choose_level, take_game, look_ahead},
            standings);
    }
    if (standings->games > 0)
        print_rating(trial, standings);
    opening_book_close(&book);
    return status;
}

ExitStatus run_rate(Arguments arguments) {
    Trial trial = {terms_preset(), .wanted_error = USUAL_ERROR};
    Standings standings = {0};
    Status status = read_request(arguments, &trial);
    if (status.ok && trial.wants_help)
        fputs(USAGE, stdout);
    else if (status.ok)
        status = play_levels(&trial, &standings);
    children_pass_on_interrupt();
    return status.ok && are_mostly_forfeits(&standings) ? EXIT_WRONG_ANSWER : exit_status(status);
}
