#include "bench/perft/request.h"

#include "bench/cli/output.h"
#include "bench/perft/diff/question.h"
#include "engine/base/arithmetic.h"
#include "engine/os/cpu.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"
#include "engine/os/thread_pool.h"

#include <stdlib.h>
#include <string.h>

enum { NOT_GIVEN = -1, FEN_FIELDS = 6, MAX_MEGABYTES = 1 << 24, DEFAULT_TIMEOUT = 60 };

// Words of the command line, joined. It has room for all of them.
typedef struct {
    char *text;
    size_t size;
} Phrase;

// The flags that need more work before they are part of a request.
typedef struct {
    Phrase fen, moves;
    bool has_fen, has_moves, help, divide, perftree, stats, unique;
    int64_t threads, megabytes, max_depth;
    const char *cpu;
} Flags;

static Phrase phrase_create(Arguments arguments) {
    size_t size = 1;
    for (int i = 0; i < arguments.count; i++)
        size += strlen(arguments.words[i]) + 1;
    return (Phrase){calloc(size, 1), size};
}

static void phrase_add(Phrase *phrase, const char *word) {
    string_append(phrase->text, phrase->size, "%s ", word);
}

static bool is_number(const char *word) {
    int64_t number;
    return text_to_integer(text_of(word), &number);
}

// A FEN without quotes arrives as up to six words, and moves as any number. A number after either
// may be the depth.
static bool continues(bool is_fen, const char *first, int taken, const char *word) {
    if (strncmp(word, "--", 2) == 0)
        return false;
    if (!is_fen)
        return !is_number(word);
    return taken == 0 || (taken < FEN_FIELDS && strchr(first, '/') && !strchr(first, ' '));
}

// Removes the flag `name` and all its words from the arguments.
static Status take_list(Arguments *arguments, const char *name, Phrase *list, bool *is_given) {
    const bool is_fen = strcmp(name, "--fen") == 0;
    int kept = 0;
    for (int i = 0; i < arguments->count; i++) {
        char *word = arguments->words[i];
        const size_t length = strcspn(word, "=");
        if (!text_is((Text){word, length}, name)) {
            arguments->words[kept++] = word;
            continue;
        }
        if (*is_given)
            return failure("%s is given twice", name);
        *is_given = true;
        int taken = word[length] == '=';
        const char *first = taken ? word + length + 1 : "";
        phrase_add(list, first);
        while (i + 1 < arguments->count &&
               continues(is_fen, first, taken, arguments->words[i + 1])) {
            phrase_add(list, arguments->words[++i]);
            first = taken++ ? first : arguments->words[i];
        }
    }
    arguments->count = kept;
    return success();
}

static Status read_flags(PerftRequest *request, Arguments *arguments, Flags *given) {
    const Flag flags[] = {
        {"--help", .is_on = &given->help},
        {"--threads", .integer = &given->threads, .lowest = 1, .highest = MAX_THREADS},
        {"--hash", .integer = &given->megabytes, .highest = MAX_MEGABYTES},
        {"--cpu", .text = &given->cpu},
        {"--plain", .is_on = &request->settings.plain},
        {"--chess960", .is_on = &request->chess960},
        {"--divide", .is_on = &given->divide},
        {"--perftree", .is_on = &given->perftree},
        {"--stats", .is_on = &given->stats},
        {"--unique", .is_on = &given->unique},
        {"--suite", .text = &request->suite},
        {"--max-depth", .integer = &given->max_depth, .highest = MAX_PERFT_DEPTH},
        {"--diff", .text = &request->engine},
        {"--ask", .text = &request->template},
        {"--games", .integer = &request->games, .highest = 1e9},
        {"--timeout", .real = &request->timeout, .lowest = 0.01, .highest = 1e7},
        {"--split", .integer = &request->split_ply, .highest = MAX_PERFT_DEPTH},
        {"--job", .text = &request->job},
        {"--sum", .text = &request->jobs_path}};
    Status status = take_list(arguments, "--fen", &given->fen, &given->has_fen);
    if (status.ok)
        status = take_list(arguments, "--moves", &given->moves, &given->has_moves);
    if (status.ok)
        status = arguments_parse(arguments, flags, COUNT_OF(flags));
    if (status.ok)
        status = tier_parse(text_of(given->cpu), &request->settings.tier);
    return status;
}

static Status choose_mode(PerftRequest *request, const Flags *given) {
    const struct {
        bool is_given;
        char flag[11];
        PerftMode mode;
    } modes[] = {{given->divide, "--divide", PERFT_DIVIDE},
                 {given->perftree, "--perftree", PERFT_PERFTREE},
                 {given->stats, "--stats", PERFT_STATS},
                 {given->unique, "--unique", PERFT_UNIQUE},
                 {request->suite != NULL, "--suite", PERFT_SUITE},
                 {request->engine && !request->suite, "--diff", PERFT_DIFF},
                 {request->split_ply != NOT_GIVEN, "--split", PERFT_SPLIT},
                 {request->job != NULL, "--job", PERFT_JOB},
                 {request->jobs_path != NULL, "--sum", PERFT_SUM}};
    const char *chosen = NULL;
    for (int i = 0; i < COUNT_OF(modes); i++) {
        if (!modes[i].is_given)
            continue;
        if (chosen)
            return failure("%s and %s do not combine", chosen, modes[i].flag);
        chosen = modes[i].flag;
        request->mode = modes[i].mode;
    }
    if (given->max_depth != NOT_GIVEN && !request->suite)
        return failure("--max-depth is for --suite");
    if ((request->suite || request->job || request->jobs_path) &&
        (given->has_fen || given->has_moves))
        return failure("%s brings its own positions, and takes no --fen or --moves", chosen);
    return success();
}

static Status check_engine_flags(PerftRequest *request) {
    if (request->template && !request->engine)
        return failure("--ask is for --diff");
    if (request->games > 0 && request->mode != PERFT_RULE_CHECK)
        return failure("--games is for --diff with no depth, position or suite");
    if (request->timeout > 0 && !request->engine)
        remark("--timeout does nothing without --diff");
    if (request->timeout <= 0)
        request->timeout = DEFAULT_TIMEOUT;
    return request->template ? template_check(request->template) : success();
}

static Status read_position(PerftRequest *request, Arguments words, Flags *given) {
    if (given->has_fen && words.count > 1)
        return failure("unexpected '%.80s'; see tura perft --help", words.words[1]);
    for (int i = 1; i < words.count; i++)
        phrase_add(&given->fen, words.words[i]);
    const char *fen = given->has_fen || words.count > 1 ? given->fen.text : "startpos";
    ParsedFen parsed;
    Status status = line_start(&request->line, text_of(fen), &parsed);
    if (!status.ok)
        return status;
    if (parsed.warning[0])
        remark("warning: %s", parsed.warning);
    if (request->chess960)
        request->line.variant = CHESS960;
    // After the FEN come moves, or the counts of a line that was copied from a suite.
    if (parsed.tail.length > 0 && parsed.tail.start[0] != ';')
        status = line_play_text(&request->line, parsed.tail);
    return status.ok ? line_play_text(&request->line, text_of(given->moves.text)) : status;
}

static Status read_words(PerftRequest *request, Arguments words, Flags *given) {
    if (request->mode == PERFT_SUM) {
        request->result_paths = words;
        return words.count > 0 ? success()
                               : failure("--sum needs the file of jobs, then the files of results");
    }
    if (request->mode == PERFT_SUITE || request->mode == PERFT_JOB) {
        request->depth = given->max_depth == NOT_GIVEN ? MAX_PERFT_DEPTH : (int)given->max_depth;
        return words.count == 0
                   ? success()
                   : failure("unexpected '%.80s'; %s", words.words[0],
                             request->job ? "put the job in quotes"
                                          : "--suite takes one file, and --max-depth limits it");
    }
    if (request->mode == PERFT_DIFF && words.count == 0 && !given->has_fen && !given->has_moves) {
        request->mode = PERFT_RULE_CHECK;
        return success();
    }
    if (words.count == 0)
        return failure("the depth is missing%s; see tura perft --help",
                       given->has_fen ? " (put it before a FEN that has no quotes)" : "");
    const bool needs_a_move = request->mode == PERFT_STATS || request->mode == PERFT_DIFF;
    int64_t depth = 0;
    const Status status =
        parse_integer("the depth", text_of(words.words[0]), needs_a_move, MAX_PERFT_DEPTH, &depth);
    request->depth = (int)depth;
    return status.ok ? read_position(request, words, given) : status;
}

// A larger table than the count can fill only costs the time to clear its pages.
static size_t megabytes_for(const PerftRequest *request, int depth) {
    static const size_t BY_DEPTH[] = {0, 0, 0, 0, 0, 4, 16, 64, 256, 1024, 4096, 16384};
    enum { CENSUS_MEGABYTES = 4096, SUITE_DEPTH = 8 };
    if (request->mode == PERFT_STATS || request->mode == PERFT_UNIQUE ||
        request->mode == PERFT_SPLIT)
        return CENSUS_MEGABYTES;
    // With a table, not every move would be played.
    if (request->settings.plain)
        return 0;
    return BY_DEPTH[min_int(depth, request->suite ? SUITE_DEPTH : COUNT_OF(BY_DEPTH) - 1)];
}

// Only an attempt shows every limit, such as one on the address space. As much again stays free.
static bool would_fit(size_t megabytes, int threads) {
    const uint64_t bytes =
        ((uint64_t)megabytes << 21) + (uint64_t)(threads - 1) * THREAD_STACK_BYTES;
    void *memory = bytes < SIZE_MAX ? memory_acquire((size_t)bytes) : NULL;
    memory_release(memory, (size_t)bytes);
    return memory != NULL;
}

void perft_request_fit_table(PerftRequest *request, int depth) {
    if (request->has_table_size)
        return;
    const size_t share = memory_installed() / 4, spare = memory_available() / 2;
    const size_t wanted = megabytes_for(request, depth),
                 most = (share < spare ? share : spare) >> 20;
    size_t megabytes = wanted < most ? wanted : most;
    while (megabytes > 1 && !would_fit(megabytes, request->settings.threads))
        megabytes /= 2;
    request->settings.table_megabytes = megabytes;
}

static Status read_arguments(PerftRequest *request, Arguments arguments, Flags *given) {
    Status status = read_flags(request, &arguments, given);
    if (status.ok && given->help) {
        request->mode = PERFT_HELP;
        return status;
    }
    if (status.ok)
        status = choose_mode(request, given);
    if (status.ok)
        status = read_words(request, arguments, given);
    return status.ok ? check_engine_flags(request) : status;
}

Status perft_request_parse(PerftRequest *request, Arguments arguments, PerftMode mode) {
    *request = (PerftRequest){.mode = mode, .split_ply = NOT_GIVEN};
    Flags given = {.fen = phrase_create(arguments),
                   .moves = phrase_create(arguments),
                   .threads = clamp_int(cpu_count(), 1, MAX_THREADS),
                   .megabytes = NOT_GIVEN,
                   .max_depth = NOT_GIVEN,
                   .cpu = "auto"};
    const Status status = given.fen.text && given.moves.text
                              ? read_arguments(request, arguments, &given)
                              : failure("no memory to read the command line");
    free(given.fen.text);
    free(given.moves.text);
    request->settings.threads = (int)given.threads;
    // A rule check's counts are over in a moment, and its games have a bar of their own.
    request->settings.on_progress = request->mode == PERFT_RULE_CHECK ? NULL : progress_show;
    request->settings.context = &request->progress;
    request->has_table_size = given.megabytes != NOT_GIVEN;
    request->settings.table_megabytes = (size_t)max_int64(given.megabytes, 0);
    perft_request_fit_table(request, request->depth);
    progress_reset(&request->progress);
    return status;
}
