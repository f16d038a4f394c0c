#include "bench/solve/command.h"

#include "bench/cli/analyst.h"
#include "bench/cli/progress.h"
#include "bench/solve/guest.h"
#include "bench/solve/solve.h"
#include "engine/notation/move_text.h"
#include "engine/os/process.h"

static const char USAGE[] =
    "Usage: tura solve FILE [--movetime MS] [--depth N] [--nodes N] [FLAGS]\n"
    "\n"
    "Searches each position of an EPD test suite, and lists those that it fails.\n"
    "The FILE - is standard input.\n"
    "\n"
    "  --movetime MS   Milliseconds for each position; 1000 if no limit is given.\n"
    "  --depth N       Plies for each position.\n"
    "  --nodes N       Nodes for each position, such as 100k.\n"
    "  --threads N     Search threads (1).\n"
    "  --hash MB       Size of the hash table (16).\n"
    "  --network FILE  A network's file, 'built-in', or 'material' for none.\n"
    "  --cpu TIER      Use baseline, avx2 or avx512 code instead of the best for this CPU.\n"
    "  --engine ENGINE Run the suite on this UCI engine: a path, or a command in quotes.\n"
    "  --option NAME=VALUE\n"
    "                  Set a UCI option of that engine. May be repeated.\n"
    "  --timeout SECONDS\n"
    "                  When that engine counts as hung, beyond any --movetime (30).\n"
    "  --all           List the solved positions too.\n";

enum { DEFAULT_MILLISECONDS = 1000, DEFAULT_MEGABYTES = 16, MOST_MOVES_SHOWN = 8 };

typedef struct {
    const char *path;
    Limits limits;
    AnalystSettings analyst;
    GuestSolver guest; // without a command, Tura solves
    bool lists_all, wants_help;
} Request;

typedef struct {
    int64_t problems, unreadable, tried, solved, points, possible_points;
    int64_t mates_asked, mates_found, false_mates;
    uint64_t nodes;
} Tally;

static Status read_request(Arguments arguments, Request *request) {
    Limits *limits = &request->limits;
    GuestSolver *guest = &request->guest;
    const char *cpu = NULL;
    const Flag flags[] = {ANALYSIS_FLAGS(limits, &request->analyst, &cpu),
                          {"--engine", .text = &guest->entrant.command},
                          {"--timeout", .real = &guest->timeout, .lowest = 0.001, .highest = 1e6},
                          {"--all", .is_on = &request->lists_all},
                          {"--help", .is_on = &request->wants_help}};
    Status status = option_values_take(&guest->entrant.options, "--option", &arguments);
    if (status.ok)
        status = arguments_parse(&arguments, flags, COUNT_OF(flags));
    if (!status.ok || request->wants_help)
        return status;
    if (arguments.count != 1)
        return failure("solve takes one EPD file; see tura solve --help");
    request->path = arguments.words[0];
    if (!note_given_limits(limits))
        limits->move_time = limit_of(DEFAULT_MILLISECONDS);
    if (guest->entrant.command)
        return cpu || request->analyst.network
                   ? failure("--cpu and --network are for Tura; give --engine an --option instead")
                   : status;
    if (guest->entrant.options.count > 0 || guest->timeout > 0)
        return failure("--option and --timeout need --engine");
    if (request->analyst.megabytes == 0)
        request->analyst.megabytes = DEFAULT_MEGABYTES;
    return tier_parse(text_of(cpu ? cpu : "auto"), &request->analyst.tier);
}

// Names the bad lines before any time is spent on the good ones.
static Status check_lines(ProblemFile suite, Tally *tally) {
    Problem problem;
    for (Status status; problem_file_next(&suite, &problem, &status);) {
        if (!status.ok || problem.warning[0])
            remark("%s, line %lld: %s", suite.document.name, (long long)problem.line_number,
                   status.ok ? problem.warning : status.cause);
        tally->problems += status.ok;
        tally->unreadable += !status.ok;
    }
    return tally->problems > 0 ? success()
                               : failure("%.400s has no position to solve", suite.document.name);
}

typedef struct {
    char text[256];
} Phrase;

static void add_moves(Phrase *phrase, const char *lead, const Position *position,
                      const MoveList *moves) {
    for (int i = 0; i < moves->count && i < MOST_MOVES_SHOWN; i++)
        string_append(phrase->text, sizeof phrase->text, "%s%s", i == 0 ? lead : " ",
                      move_to_san(position, moves->moves[i]).text);
    if (moves->count > MOST_MOVES_SHOWN)
        string_append(phrase->text, sizeof phrase->text, " ...");
}

static Phrase score_phrase(Score score) {
    Phrase phrase;
    if (score == NO_SCORE)
        snprintf(phrase.text, sizeof phrase.text, "no score");
    else if (is_mate(score))
        snprintf(phrase.text, sizeof phrase.text, "#%d", moves_to_mate(score));
    else
        snprintf(phrase.text, sizeof phrase.text, "%+.2f", score / 100.0);
    return phrase;
}

static void print_answer(const Problem *problem, const Variation *answer, Judgement judgement,
                         Score shown) {
    const Position *position = &problem->position;
    Phrase notes = {""};
    add_moves(&notes, "; best ", position, &problem->best);
    add_moves(&notes, "; avoid ", position, &problem->avoid);
    if (problem->mate != 0)
        string_append(notes.text, sizeof notes.text, "; mate #%d", problem->mate);
    if (judgement.possible_points > 0)
        string_append(notes.text, sizeof notes.text, "; %d of %d points", judgement.points,
                      judgement.possible_points);
    if (judgement.false_mate)
        string_append(notes.text, sizeof notes.text, "; the line does not end in its mate");
    const Move move = first_move(answer);
    print_line("%s line %lld%s%s: played %s (%s, depth %d)%s",
               judgement.solved ? "solved" : "FAILED", (long long)problem->line_number,
               problem->id[0] ? ", " : "", problem->id,
               move == NO_MOVE ? "nothing" : move_to_san(position, move).text,
               score_phrase(shown).text, answer->depth, notes.text);
}

// A terminal gets a bar. A log gets a line for every hundred positions.
static void show_progress(ProgressBar *progress, const Tally *tally) {
    progress_show(progress, (double)tally->tried / (double)tally->problems);
    if (!is_terminal(stderr) && tally->tried > 0 && tally->tried % 100 == 0)
        fprintf(stderr, "%lld of %lld done, %lld solved\n", (long long)tally->tried,
                (long long)tally->problems, (long long)tally->solved);
}

// `searcher` is NULL if another engine solves.
static Status solve_one(Request *request, Searcher *searcher, const Problem *problem,
                        ProgressBar *progress, Tally *tally) {
    SearchResult result = {0};
    Status mishap = success();
    if (searcher) {
        result = solve_problem(searcher, problem, &request->limits);
    } else {
        const Status status =
            guest_solve(&request->guest, problem, &request->limits, &result, &mishap);
        if (!status.ok)
            return status;
    }
    Judgement judgement = judge_answer(problem, &result.best);
    judgement.solved &= mishap.ok;
    if (!judgement.solved || judgement.false_mate || request->lists_all) {
        const Score score = result.best.score;
        progress_wipe(progress);
        print_answer(problem, &result.best, judgement,
                     searcher ? shown_score(searcher_wdl_model(searcher), &problem->position, score)
                              : score);
    }
    if (!mishap.ok)
        guest_print_mishap(&request->guest, mishap);
    tally->tried++;
    tally->solved += judgement.solved;
    tally->mates_asked += problem->mate != 0;
    tally->mates_found += judgement.found_mate;
    tally->false_mates += judgement.false_mate;
    tally->points += judgement.points;
    tally->possible_points += judgement.possible_points;
    tally->nodes += result.nodes;
    return success();
}

static Status solve_all(Request *request, ProblemFile suite, Searcher *searcher, Tally *tally) {
    Problem problem;
    ProgressBar progress = {0};
    progress_reset(&progress);
    Status status = success();
    for (Status reading;
         status.ok && output_status().ok && problem_file_next(&suite, &problem, &reading);) {
        if (!reading.ok)
            continue;
        show_progress(&progress, tally);
        status = solve_one(request, searcher, &problem, &progress, tally);
    }
    progress_wipe(&progress);
    return status;
}

static void print_total(const Tally *tally, double seconds) {
    print_line("Solved: %lld of %lld (%.1f%%)", (long long)tally->solved,
               (long long)tally->problems, 100.0 * (double)tally->solved / (double)tally->problems);
    if (tally->possible_points > 0)
        print_line("Points: %lld of %lld (%.1f%%)", (long long)tally->points,
                   (long long)tally->possible_points,
                   100.0 * (double)tally->points / (double)tally->possible_points);
    if (tally->mates_asked > 0)
        print_line("Mates found, of any length: %lld of %lld", (long long)tally->mates_found,
                   (long long)tally->mates_asked);
    if (tally->false_mates > 0)
        print_line("Mate scores whose lines do not end in mate: %lld",
                   (long long)tally->false_mates);
    if (tally->unreadable > 0)
        print_line("Lines that could not be read: %lld", (long long)tally->unreadable);
    print_line("Searched: %llu nodes in %.1f s", (unsigned long long)tally->nodes, seconds);
}

static Status run_suite(Request *request, ProblemFile suite, Tally *tally) {
    Analyst analyst = {0};
    Status status = check_lines(suite, tally);
    if (status.ok)
        status = request->guest.entrant.command ? guest_open(&request->guest, &request->analyst)
                                                : analyst_open(&request->analyst, &analyst);
    const Microseconds started = clock_now();
    if (status.ok)
        status = solve_all(request, suite, analyst.searcher, tally);
    if (status.ok)
        print_total(tally, seconds_since(started));
    guest_close(&request->guest);
    analyst_close(&analyst);
    return status;
}

ExitStatus run_solve(Arguments arguments) {
    Request request = {0};
    ProblemFile suite = {0};
    Tally tally = {0};
    Status status = read_request(arguments, &request);
    if (status.ok && request.wants_help) {
        fputs(USAGE, stdout);
        return EXIT_FINE;
    }
    if (status.ok)
        status = problem_file_open(request.path, &suite);
    if (status.ok)
        status = run_suite(&request, suite, &tally);
    problem_file_close(&suite);
    if (!status.ok)
        return exit_status(status);
    if (tally.unreadable > 0)
        return EXIT_TROUBLE;
    return tally.solved == tally.problems ? EXIT_FINE : EXIT_WRONG_ANSWER;
}
