#include "bench/perft/count/stats.h"

#include "bench/perft/count/kernel.h"
#include "engine/movegen.h"
#include "engine/os/memory.h"
#include "engine/os/thread_pool.h"
#include "engine/play.h"

// The kernel is done with a position of the last ply sooner than the census could look it up.
enum { PLIES_BEYOND_CENSUS = 2 };

// One thread's.
typedef struct {
    Workspace workspace;
    Stats sum;
} Share;

typedef struct {
    const Census *census;
    StatsKernel *kernel;
    int plies;
    atomic_size_t next_entry;
    Share *shares;
} Gathering;

static void count_lines(const Gathering *gathering, Workspace *workspace, const Position *position,
                        int plies, uint64_t *counts) {
    if (plies <= MAX_KERNEL_DEPTH) {
        gathering->kernel(workspace, position, plies, counts);
        return;
    }
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        count_lines(gathering, workspace, &next, plies - 1, counts);
    }
}

static void count_entries(void *context, int member) {
    Gathering *gathering = context;
    const Census *census = gathering->census;
    const PerftSettings *settings = census->settings;
    Share *share = &gathering->shares[member];
    for (size_t i, done = 0; (i = atomic_fetch_add(&gathering->next_entry, 1)) < census->count;) {
        const Position position = census_position(census, i);
        const uint64_t lines = census->entries[i].lines;
        uint64_t counts[STAT_COUNT] = {0};
        count_lines(gathering, &share->workspace, &position, gathering->plies, counts);
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            share->sum.of[stat] =
                count_add(share->sum.of[stat], count_multiply(count_of(counts[stat]), lines));
        if (lines == UINT64_MAX)
            share->sum.of[STAT_NODES] = OVERFLOWED_COUNT;
        if (member == 0 && settings->on_progress && done++ % 256 == 0)
            settings->on_progress(settings->context, (double)i / (double)census->count);
    }
}

Status stats_count(Census *census, int depth, Stats *stats) {
    while (census->ply < depth - PLIES_BEYOND_CENSUS && census_advance(census)) {
    }
    const int threads = census->settings->threads;
    const size_t bytes = (size_t)threads * sizeof(Share);
    Gathering gathering = {.census = census,
                           .kernel = FOR_TIER(stats_kernel, census->settings->tier),
                           .plies = depth - census->ply,
                           .shares = memory_acquire(bytes)};
    ThreadPool *pool = NULL;
    const Status status = gathering.shares ? pool_create(threads, &pool)
                                           : failure("no memory for %d threads", threads);
    *stats = (Stats){0};
    if (gathering.shares && status.ok) {
        pool_run(pool, count_entries, &gathering);
        for (int member = 0; member < threads; member++)
            for (Stat stat = 0; stat < STAT_COUNT; stat++)
                stats->of[stat] = count_add(stats->of[stat], gathering.shares[member].sum.of[stat]);
    }
    pool_destroy(pool);
    memory_release(gathering.shares, bytes);
    if (count_overflowed(stats->of[STAT_NODES]))
        return failure("the counts at depth %d are too large to be exact", depth);
    return status;
}
