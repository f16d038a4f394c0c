#include "bench/match/match.h"

#include "bench/games/match_flags.h"
#include "bench/match/arena.h"

static const char USAGE[] =
    "Usage: tura match FIRST SECOND [FLAGS]\n"
    "\n"
    "Plays two UCI engines against each other, each opening from both sides, and prints by how\n"
    "much the first is stronger. An engine is a path, or a command in quotes.\n"
    "\n"
    "  --games N          Rounded up to pairs (100; with --sprt, until that is decided).\n"
    "  --sprt LOW,HIGH    Stop when one of these Elo differences is ruled out, as in "
    "0,10.\n" TERMS_USAGE "  --margin MS        By how much a move may be late (0).\n"
    "  --adjudicate       End a game when both engines have long agreed on its result.\n"
    "  --chess960         Play Chess960.\n"
    "  --option NAME=VALUE, --first-option NAME=VALUE, --second-option NAME=VALUE\n"
    "                     Set a UCI option of both engines, or of one. May be repeated.\n";

enum { USUAL_GAMES = 100 };

// A game whose partner, from the same opening, has not ended yet.
typedef struct {
    int64_t pair;
    int half_points;
} Single;

typedef struct {
    Terms terms;
    Entrant players[2];
    const char *test; // as typed, or NULL
    Hypotheses hypotheses;
    bool wants_help;

    MatchScore score;
    TestResult test_result;
    int single_count;
    Single singles[MOST_CONCURRENCY + 1];
} Match;

static Status take_options(Match *match, Arguments *arguments) {
    Status status = option_values_take(&match->players[0].options, "--option", arguments);
    match->players[1].options = match->players[0].options;
    for (int i = 0; status.ok && i < 2; i++)
        status = option_values_take(&match->players[i].options,
                                    i == 0 ? "--first-option" : "--second-option", arguments);
    return status;
}

static Status read_request(Arguments arguments, Match *match) {
    Terms *terms = &match->terms;
    const Flag flags[] = {TERMS_FLAGS(terms),
                          {"--sprt", .text = &match->test},
                          {"--adjudicate", .is_on = &terms->adjudicates},
                          {"--chess960", .is_on = &terms->is_chess960},
                          {"--help", .is_on = &match->wants_help}};
    Status status = take_options(match, &arguments);
    if (status.ok)
        status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (!status.ok || match->wants_help)
        return status;
    if (arguments.count != 2)
        return failure("match takes two engines, and one with arguments goes in quotes; for a "
                       "tournament, use fastchess or Cute Chess");
    match->players[0].command = arguments.words[0];
    match->players[1].command = arguments.words[1];
    if (match->test)
        status = read_hypotheses(match->test, &match->hypotheses);
    return status.ok ? terms_resolve(terms) : status;
}

// Two versions of an engine often have one name.
static void tell_apart(Entrant players[2]) {
    if (strcmp(players[0].name, players[1].name) != 0)
        return;
    for (int i = 0; i < 2; i++) {
        players[i].name[sizeof players[i].name - sizeof " (second)"] = '\0';
        string_append(players[i].name, sizeof players[i].name, " (%s)", i ? "second" : "first");
    }
}

// Without a clock, the same opening gives the same games, which would only feign more certainty.
static Status open_book(Match *match, OpeningBook *book) {
    Terms *terms = &match->terms;
    const bool is_asked = terms->games > 0;
    terms->games = is_asked      ? terms->games + terms->games % 2
                   : match->test ? MOST_GAMES
                                 : USUAL_GAMES;
    const Status status = opening_book_open(book, terms);
    if (!status.ok || book->count == 0 || 2 * book->count >= terms->games || terms->pace.clock ||
        terms->limits.move_time.given)
        return status;
    if (is_asked) {
        remark("warning: the book has openings for %lld games. Without a clock the rest may only "
               "repeat those, which makes the error too small",
               2 * (long long)book->count);
    } else {
        terms->games = 2 * book->count;
        remark("the match ends with the book, after %lld games, since without a clock more would "
               "only repeat those",
               (long long)terms->games);
    }
    return status;
}

static bool take_game(void *context, const PlayedGame *played) {
    Match *match = context;
    const Single single = {played->number / 2, half_points_won(played)};
    Single *partner = match->singles;
    while (partner < match->singles + match->single_count && partner->pair != single.pair)
        partner++;
    if (partner == match->singles + match->single_count) {
        match->singles[match->single_count++] = single;
        return true;
    }
    match->score.pairs_by_half_points[single.half_points + partner->half_points]++;
    *partner = match->singles[--match->single_count];
    if (match->test)
        match->test_result = sequential_test(&match->score, match->hypotheses);
    return match->test_result == UNDECIDED;
}

// The ratio tends to go on as it has, which gives a guess at how far the test has come.
static Outlook look_ahead(void *context, const Standings *standings) {
    const Match *match = context;
    const EloDifference rating = rate_match_warily(&match->score);
    Outlook outlook = {.share_done = (double)standings->games / (double)match->terms.games};
    string_append(outlook.text, sizeof outlook.text, "Elo %s", elo_text(rating, 0).text);
    if (!match->test)
        return outlook;
    const double ratio = log_likelihood_ratio(&match->score, match->hypotheses);
    const double share = (ratio < 0 ? -ratio : ratio) / DECISIVE_LOG_LIKELIHOOD;
    outlook.share_done = share > outlook.share_done ? share : outlook.share_done;
    string_append(outlook.text, sizeof outlook.text, ", LLR %+.2f of %.2f", ratio,
                  DECISIVE_LOG_LIKELIHOOD);
    return outlook;
}

static void print_result(const Match *match) {
    static const char *const VERDICTS[] = {
        [UNDECIDED] = "undecided", [LOW_ACCEPTED] = "failed", [HIGH_ACCEPTED] = "passed"};
    const int64_t *pairs = match->score.pairs_by_half_points;
    const EloDifference rating = rate_match_warily(&match->score);
    if (rating.games == 0)
        return;
    print_line("Pairs of 0, 0.5, 1, 1.5 and 2 points: %lld, %lld, %lld, %lld, %lld",
               (long long)pairs[0], (long long)pairs[1], (long long)pairs[2], (long long)pairs[3],
               (long long)pairs[4]);
    if (match->test)
        print_line("SPRT of %g against %g Elo: %s, with LLR %+.2f of %.2f", match->hypotheses.high,
                   match->hypotheses.low, VERDICTS[match->test_result],
                   log_likelihood_ratio(&match->score, match->hypotheses), DECISIVE_LOG_LIKELIHOOD);
    print_line("Elo: %s", elo_text(rating, 1).text);
}

static Status play_match(Match *match, Standings *standings) {
    Terms *terms = &match->terms;
    OpeningBook book;
    Status status = open_book(match, &book);
    for (int i = 0; status.ok && i < 2; i++)
        status = terms_admit(terms, &match->players[i]);
    if (status.ok) {
        tell_apart(match->players);
        print_line("%s against %s: %s, %d at once, seed %lld", match->players[0].name,
                   match->players[1].name, terms_text(terms).text, terms_concurrency(terms),
                   (long long)terms->seed);
        status = arena_run(&(Organiser){terms,
                                        &book,
                                        {&match->players[0], &match->players[1]},
                                        match,
                                        .take_game = take_game,
                                        .look_ahead = look_ahead},
                           standings);
        print_result(match);
    }
    opening_book_close(&book);
    return status;
}

ExitStatus run_match(Arguments arguments) {
    Match match = {terms_preset()};
    Standings standings = {0};
    Status status = read_request(arguments, &match);
    if (status.ok && match.wants_help) {
        fputs(USAGE, stdout);
        return EXIT_FINE;
    }
    if (status.ok)
        status = play_match(&match, &standings);
    children_pass_on_interrupt();
    if (!status.ok)
        return exit_status(status);
    return count_forfeits(&standings, 0) > 0 || (match.test && match.test_result != HIGH_ACCEPTED)
               ? EXIT_WRONG_ANSWER
               : EXIT_FINE;
}
