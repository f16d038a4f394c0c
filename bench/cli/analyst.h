// A searcher with a network of its own, set up as a tool's flags ask.
#pragma once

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

// Stays in place until it is closed. Close it even if this fails.
Status analyst_open(const AnalystSettings *settings, Analyst *analyst);
void analyst_close(Analyst *analyst);

// `name` is a file, "built-in" or "material". Sets `chosen` to `storage`, or to NULL for material.
Status network_open(const char *name, Network *storage, const Network **chosen);
