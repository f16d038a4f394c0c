#include "bench/cli/analyst.h"

#include <string.h>

Status network_open(const char *name, Network *storage, const Network **chosen) {
    *chosen = strcmp(name, "material") == 0 ? NULL : storage;
    if (!*chosen)
        return success();
    return strcmp(name, "built-in") == 0 ? network_load_built_in(storage)
                                         : network_load(name, storage);
}

bool note_given_limits(Limits *limits) {
    limits->move_time.given = limits->move_time.value > 0;
    limits->depth.given = limits->depth.value > 0;
    limits->nodes.given = limits->nodes.value > 0;
    return limits->move_time.given || limits->depth.given || limits->nodes.given;
}

Status analyst_open(const AnalystSettings *settings, Analyst *analyst) {
    *analyst = (Analyst){0};
    const Network *network = NULL;
    Status status = network_open(settings->network ? settings->network : "built-in",
                                 &analyst->network, &network);
    if (status.ok && network)
        status = network_borrow_policy(&analyst->network);
    if (status.ok)
        status = searcher_create((size_t)settings->megabytes, &analyst->searcher);
    if (!status.ok)
        return status;
    searcher_set_network(analyst->searcher, network);
    searcher_set_tier(analyst->searcher, settings->tier);
    return searcher_set_threads(analyst->searcher, (int)max_int64(settings->threads, 1));
}

void analyst_close(Analyst *analyst) {
    searcher_destroy(analyst->searcher);
    network_destroy(&analyst->network);
}
