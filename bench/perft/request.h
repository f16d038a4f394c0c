// What the command line of `tura perft` asks for.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/cli/progress.h"
#include "bench/perft/count/perft.h"
#include "bench/perft/line.h"

typedef enum {
    PERFT_TOTAL,
    PERFT_HELP,
    PERFT_DIVIDE,
    PERFT_PERFTREE,
    PERFT_STATS,
    PERFT_UNIQUE,
    PERFT_SUITE,
    PERFT_DIFF,
    PERFT_RULE_CHECK, // --diff with neither depth nor position
    PERFT_SPLIT,
    PERFT_JOB,
    PERFT_SUM
} PerftMode;

typedef struct {
    PerftMode mode;
    PerftLine line;
    int depth; // for a suite, the greatest to check
    bool chess960;
    PerftSettings settings; // reports to `progress`
    bool has_table_size;
    ProgressBar progress;
    const char *suite, *engine, *template, *job, *jobs_path;
    double timeout;
    int64_t games, split_ply;
    Arguments result_paths;
} PerftRequest;

// `mode` holds unless a flag chooses another.
Status perft_request_parse(PerftRequest *request, Arguments arguments, PerftMode mode);

// Unless --hash was given, sizes the table for a count of this depth.
void perft_request_fit_table(PerftRequest *request, int depth);
