#include "bench/perft/command.h"

#include "bench/cli/textfile.h"
#include "bench/perft/check.h"
#include "bench/perft/count/jobs.h"
#include "bench/perft/count/stats.h"
#include "engine/base/arithmetic.h"

#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "Usage: tura perft DEPTH [--fen FEN] [--moves MOVE...] [FLAG...]\n"
    "       tura perft --diff ENGINE [--games N] [--chess960]\n"
    "       tura perft --suite FILE [--max-depth DEPTH] [--diff ENGINE]\n"
    "\n"
    "Counts the lines of play of DEPTH plies. The total is the last word of the output.\n"
    "\n"
    "  --fen FEN          The position, if not the start. Chess960 is recognised.\n"
    "  --moves MOVE...    Play these first: e2e4 e7e5, or e4 e5.\n"
    "  --chess960         Write castling as king takes rook, whatever the FEN.\n"
    "  --threads N        Default: all cores.\n"
    "  --hash MB          Memory to use; 0 for no table. Default: by depth and machine.\n"
    "  --cpu TIER         baseline, avx2 or avx512. Default: the best for this CPU.\n"
    "  --plain            Play all but the last ply; no table unless --hash is given.\n"
    "\n"
    "  --divide           The count under each move.\n"
    "  --perftree         The same, in the format of the perftree debugger.\n"
    "  --stats            Captures, castles, checks, mates and so on, for each depth.\n"
    "  --unique           The number of distinct positions, for each depth.\n"
    "\n"
    "  --suite FILE       Check a file of expected counts, up to --max-depth.\n"
    "  --diff ENGINE      Find where an engine's perft is wrong: in one position, in a suite,\n"
    "                     or with neither, in built-in positions for every rule.\n"
    "  --games N          After the built-in positions, try those of N random games.\n"
    "  --ask TEMPLATE     The engine's command, if Tura cannot guess it: 'load {fen}; p {depth}'.\n"
    "  --timeout SECONDS  How long the engine may take over one move's count. Default: 60.\n"
    "\n"
    "  --split PLY        Print one job for each distinct position after PLY plies.\n"
    "  --job JOB          Run one such line, or with - all on standard input.\n"
    "  --sum JOBS RESULTS...  Add up the results of a file of jobs.\n"
    "\n"
    "Exit status: 0 if all is well, 1 for a wrong count or a difference, 2 for trouble.\n";

static void print_speed(const PerftRequest *request, Count total, double seconds) {
    const PerftSettings *settings = &request->settings;
    char table[40] = "no table";
    if (settings->table_megabytes > 0)
        snprintf(table, sizeof table, "%zu MB table", settings->table_megabytes);
    fprintf(stderr, "%.3f s, %.1f M nodes/s (%s, %s, %d thread%s, %s%s)\n", seconds,
            count_to_double(total) / (seconds + 1e-6) / 1e6,
            settings->plain ? "last ply counted" : "last two plies counted", table,
            settings->threads, settings->threads == 1 ? "" : "s", tier_name(settings->tier),
            request->line.variant == CHESS960 ? ", Chess960" : "");
}

typedef struct {
    MoveText move;
    Count count;
} Row;

static int compare_rows(const void *a, const void *b) {
    return strcmp(((const Row *)a)->move.text, ((const Row *)b)->move.text);
}

// Sorted, so that it can be held against another program's sorted output.
static void print_division(const Division *division, Variant variant, const char *separator) {
    Row rows[MAX_MOVES];
    for (int i = 0; i < division->moves.count; i++)
        rows[i] = (Row){move_to_uci(division->moves.moves[i], variant), division->counts[i]};
    qsort(rows, (size_t)division->moves.count, sizeof(Row), compare_rows);
    for (int i = 0; i < division->moves.count; i++)
        printf("%s%s%s\n", rows[i].move.text, separator, count_text(rows[i].count).text);
    putchar('\n');
}

static Status print_total(PerftRequest *request) {
    const Microseconds started = clock_now();
    Division division;
    const Status status =
        perft_once(&request->settings, &request->line.end.position, request->depth, &division);
    progress_reset(&request->progress);
    if (!status.ok)
        return status;
    // perftree shows a script's standard error among its own output.
    if (request->mode != PERFT_PERFTREE)
        print_speed(request, division.total, seconds_since(started));
    if (request->mode != PERFT_TOTAL)
        print_division(&division, request->line.variant,
                       request->mode == PERFT_DIVIDE ? ": " : " ");
    puts(count_text(division.total).text);
    return status;
}

// The nodes come last, so that here too the last word is the total.
static Status print_stats(PerftRequest *request, Census *census) {
    static const struct {
        Stat stat;
        char title[12];
        int width;
    } COLUMNS[] = {{STAT_CAPTURES, "Captures", 11},   {STAT_EN_PASSANT, "E.p.", 8},
                   {STAT_CASTLES, "Castles", 10},     {STAT_PROMOTIONS, "Promotions", 10},
                   {STAT_CHECKS, "Checks", 10},       {STAT_DISCOVERED_CHECKS, "Discovered", 10},
                   {STAT_DOUBLE_CHECKS, "Double", 7}, {STAT_MATES, "Mates", 8},
                   {STAT_NODES, "Nodes", 12}};
    printf("Depth");
    for (int i = 0; i < COUNT_OF(COLUMNS); i++)
        printf(" %*s", COLUMNS[i].width, COLUMNS[i].title);
    putchar('\n');
    for (int depth = 1; depth <= request->depth; depth++) {
        Stats stats;
        const Status status = stats_count(census, depth, &stats);
        progress_reset(&request->progress);
        if (!status.ok)
            return status;
        printf("%5d", depth);
        for (int i = 0; i < COUNT_OF(COLUMNS); i++)
            printf(" %*s", COLUMNS[i].width, count_text(stats.of[COLUMNS[i].stat]).text);
        putchar('\n');
        fflush(stdout);
    }
    return success();
}

static Status print_unique(PerftRequest *request, Census *census) {
    printf("Depth %12s\n", "Positions");
    for (int depth = min_int(request->depth, 1); depth <= request->depth; depth++) {
        uint64_t distinct = 1;
        const Status status = depth > 0 ? census_count(census, depth, &distinct) : success();
        progress_reset(&request->progress);
        if (!status.ok)
            return status;
        printf("%5d %12llu\n", depth, (unsigned long long)distinct);
        fflush(stdout);
    }
    return success();
}

static Status print_by_depth(PerftRequest *request) {
    const Microseconds started = clock_now();
    Census census;
    Status status = census_create(&census, &request->line.end.position, &request->settings);
    if (!status.ok)
        return status;
    status = request->mode == PERFT_STATS ? print_stats(request, &census)
                                          : print_unique(request, &census);
    census_destroy(&census);
    if (status.ok)
        fprintf(stderr, "%.3f s\n", seconds_since(started));
    return status;
}

static Status print_jobs(PerftRequest *request) {
    size_t count = 0;
    // The jobs go out without a pause in which a bar could be wiped.
    request->settings.on_progress = NULL;
    const Status status = jobs_write(&request->settings, &request->line.end.position,
                                     request->depth, (int)request->split_ply, stdout, &count);
    if (status.ok)
        fprintf(stderr, "%zu job%s of depth %d\n", count, count == 1 ? "" : "s",
                request->depth - (int)request->split_ply);
    return status;
}

// The first job creates `perft`, and the others share its table.
static Status print_result(PerftRequest *request, Perft **perft, Text line) {
    PerftJob job;
    JobText result;
    Status status = job_parse(line, &job);
    if (status.ok && !*perft) {
        perft_request_fit_table(request, job.depth);
        status = perft_create(&request->settings, perft);
    }
    if (status.ok)
        status = job_run(*perft, &job, &result);
    progress_reset(&request->progress);
    if (!status.ok)
        return status;
    print_line("%s", result.text);
    return output_status();
}

static Status print_results_of_input(PerftRequest *request, Perft **perft) {
    TextFile file;
    Status status = text_file_open(&file, "-");
    if (!status.ok)
        return status;
    for (Text line; status.ok && text_file_next(&file, &line);)
        status = text_file_locate(&file, print_result(request, perft, line));
    const Status closed = text_file_close(&file);
    return status.ok ? closed : status;
}

static Status print_results(PerftRequest *request) {
    Perft *perft = NULL;
    const Status status = strcmp(request->job, "-") == 0
                              ? print_results_of_input(request, &perft)
                              : print_result(request, &perft, text_of(request->job));
    perft_destroy(perft);
    return status;
}

static Status print_sum(const PerftRequest *request) {
    Count total;
    const Status status = jobs_sum(request->jobs_path, request->result_paths.words,
                                   request->result_paths.count, &total);
    if (status.ok)
        puts(count_text(total).text);
    return status;
}

static ExitStatus run_request(Arguments arguments, PerftMode mode) {
    PerftRequest request;
    const Status status = perft_request_parse(&request, arguments, mode);
    if (!status.ok)
        return exit_status(status);
    switch (request.mode) {
    case PERFT_HELP:
        fputs(USAGE, stdout);
        return EXIT_FINE;
    case PERFT_STATS:
    case PERFT_UNIQUE:
        return exit_status(print_by_depth(&request));
    case PERFT_SUITE:
    case PERFT_DIFF:
    case PERFT_RULE_CHECK:
        return run_perft_check(&request);
    case PERFT_SPLIT:
        return exit_status(print_jobs(&request));
    case PERFT_JOB:
        return exit_status(print_results(&request));
    case PERFT_SUM:
        return exit_status(print_sum(&request));
    default:
        return exit_status(print_total(&request));
    }
}

ExitStatus run_perft(Arguments arguments) {
    return run_request(arguments, PERFT_TOTAL);
}

ExitStatus run_perftree_script(Arguments arguments) {
    return run_request(arguments, PERFT_PERFTREE);
}
