// A searcher with a network of its own, set up as a tool's flags ask.
#pragma once

#include "engine/os/thread_pool.h"
#include "search/searcher.h"

typedef struct {
    const char *network; // as for network_open; NULL is the built-in one
    int64_t megabytes;
    int64_t threads; // 0 means 1
    Tier tier;
} AnalystSettings;

typedef struct {
    Searcher *searcher;
    Network network;
} Analyst;

// Rows for a table of Flags: the Limits, the AnalystSettings, and a name for tier_parse.
// clang-format off
#define ANALYSIS_FLAGS(limits, settings, cpu)                                                      \
    {"--movetime", .integer = &(limits)->move_time.value, .lowest = 1, .highest = 1e9},            \
    {"--depth", .integer = &(limits)->depth.value, .lowest = 1, .highest = MAX_DEPTH},             \
    {"--nodes", .integer = &(limits)->nodes.value, .lowest = 1, .highest = 1e15},                  \
    {"--threads", .integer = &(settings)->threads, .lowest = 1, .highest = MAX_THREADS},           \
    {"--hash", .integer = &(settings)->megabytes, .lowest = 1, .highest = 1 << 20},                \
    {"--network", .text = &(settings)->network},                                                   \
    {"--cpu", .text = (cpu)}
// clang-format on

// Puts in force the limits that those flags have set. Returns whether there are any.
bool note_given_limits(Limits *limits);

// Stays in place until it is closed. Close it even if this fails.
Status analyst_open(const AnalystSettings *settings, Analyst *analyst);
void analyst_close(Analyst *analyst);

// `name` is a file, "built-in" or "material". Sets `chosen` to `storage`, or to NULL for material.
Status network_open(const char *name, Network *storage, const Network **chosen);
