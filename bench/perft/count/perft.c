// The top of the tree, walked with the engine's own generator: it shares the work among threads,
// asks the table, and leaves the last plies to the kernel.
#include "bench/perft/count/perft.h"

#include "bench/perft/count/cache.h"
#include "bench/perft/count/kernel.h"
#include "engine/base/arithmetic.h"
#include "engine/movegen.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"
#include "engine/os/thread_pool.h"
#include "engine/play.h"

#include <stdlib.h>

enum {
    // The kernel counts a smaller subtree faster than memory could answer for it.
    MIN_CACHED_DEPTH = 3,
    // Thousands of tasks, so that all threads finish together.
    MAX_TASK_PLY = 3,
    // Children whose buckets are loaded side by side.
    PREFETCH_GROUP = 16,
};

struct Perft {
    PerftSettings settings;
    PerftKernel *kernel;
    Cache cache;
    ThreadPool *pool;
    Workspace *workspaces; // one for each thread
};

typedef struct {
    const Perft *perft;
    const Position *root;
    int depth, task_ply;
    uint64_t task_count;
    _Atomic uint64_t next_task;
    atomic_bool overflowed;
    Division *division; // guarded by the monitor
    Monitor monitor;
} Counting;

// Every thread walks all the positions at the task ply in the same order, and counts those whose
// numbers it has drawn. So no list of tasks is needed.
typedef struct {
    Counting *counting;
    Workspace *workspace;
    bool reports;
    uint64_t tasks_passed, task_drawn;
} Counter;

static bool was_stopped(const Perft *perft) {
    return perft->settings.stop && atomic_load(perft->settings.stop);
}

static bool must_give_up(const Counting *counting) {
    return was_stopped(counting->perft) || atomic_load(&counting->overflowed);
}

static Count count_subtree(const Counter *counter, const Position *position, int depth);

static Count count_with_cache(const Counter *counter, const Position *position, int depth,
                              CacheKey key) {
    const Cache *cache = &counter->counting->perft->cache;
    Count count;
    if (!cache_find(cache, key, &count)) {
        count = count_subtree(counter, position, depth);
        if (!must_give_up(counter->counting))
            cache_store(cache, key, count);
    }
    return count;
}

// The sum over at most PREFETCH_GROUP moves, each with `depth` plies to follow.
static Count count_after(const Counter *counter, const Position *position, const Move *moves,
                         int move_count, int depth) {
    const Cache *cache = &counter->counting->perft->cache;
    const bool is_cached = cache->buckets && depth >= MIN_CACHED_DEPTH;
    Position children[PREFETCH_GROUP];
    CacheKey keys[PREFETCH_GROUP];
    for (int i = 0; i < move_count; i++) {
        position_play(position, moves[i], &children[i]);
        keys[i] = is_cached ? cache_key(cache, &children[i], depth) : (CacheKey){{0}};
    }
    Count total = count_of(0);
    for (int i = 0; i < move_count; i++)
        total = count_add(total, is_cached ? count_with_cache(counter, &children[i], depth, keys[i])
                                           : count_subtree(counter, &children[i], depth));
    return total;
}

static Count count_subtree(const Counter *counter, const Position *position, int depth) {
    const Perft *perft = counter->counting->perft;
    if (depth == 0)
        return count_of(1);
    if (depth <= (perft->cache.buckets ? MIN_CACHED_DEPTH : MAX_KERNEL_DEPTH))
        return count_of(perft->kernel(counter->workspace, position, depth, perft->settings.plain));
    MoveList legal;
    list_legal_moves(position, &legal);
    Count total = count_of(0);
    for (int i = 0; i < legal.count && !must_give_up(counter->counting); i += PREFETCH_GROUP)
        total = count_add(total, count_after(counter, position, legal.moves + i,
                                             min_int(legal.count - i, PREFETCH_GROUP), depth - 1));
    if (count_overflowed(total))
        atomic_store(&counter->counting->overflowed, true);
    return total;
}

// The sum of this thread's tasks that start with `move`, which is ply number `ply`.
static Count run_tasks(Counter *counter, const Position *position, Move move, int ply) {
    Counting *counting = counter->counting;
    Count total = count_of(0);
    if (ply < counting->task_ply) {
        Position next;
        MoveList legal;
        position_play(position, move, &next);
        list_legal_moves(&next, &legal);
        for (int i = 0; i < legal.count && !must_give_up(counting); i++)
            total = count_add(total, run_tasks(counter, &next, legal.moves[i], ply + 1));
    } else if (counter->tasks_passed++ == counter->task_drawn) {
        total = count_after(counter, position, &move, 1, counting->depth - ply);
        const PerftSettings *settings = &counting->perft->settings;
        if (counter->reports && settings->on_progress)
            settings->on_progress(settings->context,
                                  (double)counter->tasks_passed / (double)counting->task_count);
        counter->task_drawn = atomic_fetch_add(&counting->next_task, 1);
    }
    return total;
}

static void take_part(void *context, int member) {
    Counting *counting = context;
    Division *division = counting->division;
    Counter counter = {counting, &counting->perft->workspaces[member], member == 0, 0,
                       atomic_fetch_add(&counting->next_task, 1)};
    for (int i = 0; i < division->moves.count; i++) {
        const Count count = run_tasks(&counter, counting->root, division->moves.moves[i], 1);
        monitor_enter(&counting->monitor);
        division->counts[i] = count_add(division->counts[i], count);
        division->total = count_add(division->total, count);
        monitor_leave(&counting->monitor);
    }
}

Status perft_divide(Perft *perft, const Position *position, int depth, Division *division) {
    if (depth < 0 || depth > MAX_PERFT_DEPTH)
        return failure("the depth is %d, not from 0 to %d", depth, MAX_PERFT_DEPTH);
    division->total = count_of(depth == 0);
    division->moves.count = 0;
    if (depth > 0)
        list_legal_moves(position, &division->moves);
    for (int i = 0; i < division->moves.count; i++)
        division->counts[i] = count_of(0);

    Counting counting = {.perft = perft,
                         .root = position,
                         .depth = depth,
                         .task_ply = clamp_int(depth - MAX_KERNEL_DEPTH, 1, MAX_TASK_PLY),
                         .division = division,
                         .monitor = NEW_MONITOR};
    counting.task_count = perft->kernel(perft->workspaces, position, counting.task_ply, true);
    // A shallow count is over before another thread could wake.
    if (depth <= MIN_CACHED_DEPTH)
        take_part(&counting, 0);
    else
        pool_run(perft->pool, take_part, &counting);
    if (was_stopped(perft))
        return failure("the count was stopped");
    if (counting.overflowed || count_overflowed(division->total))
        return failure("the total needs more than 128 bits");
    return success();
}

Status perft_create(const PerftSettings *settings, Perft **perft) {
    Perft *created = calloc(1, sizeof *created);
    if (!created)
        return failure("no memory to count");
    created->settings = *settings;
    created->kernel = FOR_TIER(perft_kernel, settings->tier);
    created->workspaces = memory_acquire((size_t)settings->threads * sizeof(Workspace));
    Status status = created->workspaces ? pool_create(settings->threads, &created->pool)
                                        : failure("no memory for %d threads", settings->threads);
    if (status.ok && settings->table_megabytes > 0)
        status = cache_create(settings->table_megabytes, &created->cache);
    if (status.ok)
        *perft = created;
    else
        perft_destroy(created);
    return status;
}

void perft_destroy(Perft *perft) {
    if (!perft)
        return;
    cache_destroy(&perft->cache);
    pool_destroy(perft->pool);
    memory_release(perft->workspaces, (size_t)perft->settings.threads * sizeof(Workspace));
    free(perft);
}

Status perft_once(const PerftSettings *settings, const Position *position, int depth,
                  Division *division) {
    Perft *perft = NULL;
    Status status = perft_create(settings, &perft);
    if (perft)
        status = perft_divide(perft, position, depth, division);
    perft_destroy(perft);
    return status;
}
