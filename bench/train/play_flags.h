// The flags of the commands that play games.
#pragma once

#include "bench/cli/arguments.h"
#include "bench/games/selfplay.h"
#include "engine/os/thread_pool.h"

enum { DEFAULT_NODES = 200 };

typedef struct {
    PlaySettings settings;
    const char *time_control, *openings, *test; // as typed; NULL if not given
    Hypotheses hypotheses;
} PlayFlags;

#define COUNT_FLAG(name, place)                                                                    \
    { name, .integer = (place), .lowest = 1, .highest = 1e15 }
#define COMMON_FLAGS(settings)                                                                     \
    {"--threads", .integer = &(settings).threads, .lowest = 1, .highest = MAX_THREADS}, {          \
        "--seed", .integer = &(settings).seed, .highest = 9e18                                     \
    }
#define GAME_FLAGS(flags)                                                                          \
    COUNT_FLAG("--nodes", &(flags).settings.pace.nodes), {"--tc", .text = &(flags).time_control},  \
        {"--nps", .integer = &(flags).settings.pace.nodes_per_second, .lowest = 1000,              \
         .highest = 1e9},                                                                          \
        {"--openings", .text = &(flags).openings}, COUNT_FLAG("--games", &(flags).settings.games), \
        COUNT_FLAG("--seconds", &(flags).settings.seconds), COMMON_FLAGS((flags).settings)

PlayFlags play_defaults(void);

// Completes the settings, which then point into `flags`. With no pace given, games that compare
// searches get a clock that counts nodes, and others DEFAULT_NODES.
Status play_flags_resolve(PlayFlags *flags, bool compares_searches);
