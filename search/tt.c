#include "search/tt.h"

#include "engine/os/memory.h"
#include "engine/os/thread.h"

#include <stdlib.h>
#include <string.h>

enum { MEGABYTE = 1 << 20, SAMPLED_BUCKETS = 333 };

// Waking the thread pool for less would take longer than clearing it.
enum { BUCKETS_WORTH_SHARING = 1 << 20 };

// New memory is touched in steps, between which the work can be handed over or given up.
enum { STEP_BUCKETS = 64 * MEGABYTE / sizeof(Bucket) };

// GUIs wait 10 to 15 seconds for `readyok`.
enum { PATIENCE_MICROSECONDS = 4000000 };

// A thread that touches the part of the TT that is not in use yet.
struct Growth {
    Bucket *buckets;
    size_t capacity;
    _Atomic size_t ready;
    atomic_bool is_given_up;
    Thread thread;
};

typedef struct {
    Bucket *buckets;
    size_t count, shares;
} Clearing;

static void clear_share(void *context, int member) {
    const Clearing *clearing = context;
    const size_t start = clearing->count * (size_t)member / clearing->shares,
                 end = clearing->count * ((size_t)member + 1) / clearing->shares;
    memset(clearing->buckets + start, 0, (end - start) * sizeof(Bucket));
}

// `pool` may be NULL.
static void clear_buckets(Bucket *buckets, size_t count, ThreadPool *pool) {
    if (pool && count >= BUCKETS_WORTH_SHARING)
        pool_run(pool, clear_share, &(Clearing){buckets, count, (size_t)pool_size(pool)});
    else
        clear_share(&(Clearing){buckets, count, 1}, 0);
}

void tt_clear(TranspositionTable *tt, ThreadPool *pool) {
    if (tt->is_clear)
        return;
    clear_buckets(tt->buckets, tt->bucket_count, pool);
    tt->generation = 0;
    tt->is_clear = true;
}

// Returns how many buckets are ready after it.
static size_t clear_step(Bucket *buckets, size_t ready, size_t capacity, ThreadPool *pool) {
    const size_t count = capacity - ready < STEP_BUCKETS ? capacity - ready : STEP_BUCKETS;
    clear_buckets(buckets + ready, count, pool);
    return ready + count;
}

static void grow(void *context) {
    Growth *growth = context;
    while (growth->ready < growth->capacity && !growth->is_given_up)
        growth->ready = clear_step(growth->buckets, growth->ready, growth->capacity, NULL);
}

// NULL if no thread can be had.
static Growth *start_growth(const TranspositionTable *tt) {
    Growth *growth = malloc(sizeof *growth);
    if (!growth)
        return NULL;
    *growth = (Growth){tt->buckets, tt->capacity, tt->bucket_count};
    if (thread_start(&growth->thread, grow, growth))
        return growth;
    free(growth);
    return NULL;
}

static void end_growth(TranspositionTable *tt) {
    if (!tt->growth)
        return;
    tt->growth->is_given_up = true;
    thread_join(&tt->growth->thread);
    free(tt->growth);
    tt->growth = NULL;
}

// New memory is zero already, but a search must never be the first to touch it: some machines take
// milliseconds to supply a page, and the clock would run meanwhile.
static void prepare_memory(TranspositionTable *tt, ThreadPool *pool, Microseconds deadline) {
    while (tt->bucket_count < tt->capacity && !tt->growth) {
        tt->bucket_count = clear_step(tt->buckets, tt->bucket_count, tt->capacity, pool);
        if (tt->bucket_count < tt->capacity && clock_now() >= deadline)
            tt->growth = start_growth(tt);
    }
}

Status tt_resize_by(TranspositionTable *tt, size_t megabytes, ThreadPool *pool,
                    Microseconds deadline) {
    const size_t old_bytes = tt->capacity * sizeof(Bucket);
    const size_t bytes = megabytes <= SIZE_MAX / MEGABYTE ? megabytes * MEGABYTE : SIZE_MAX;
    Bucket *buckets = tt->buckets;
    // A smaller TT needs no new memory, which may be just what its owner is short of.
    if (bytes > 0 && bytes <= old_bytes) {
        end_growth(tt);
        memory_shrink(buckets, old_bytes, bytes);
    } else {
        const size_t touched = tt->growth ? tt->growth->ready : tt->bucket_count;
        buckets = memory_acquire_instead(bytes, touched * sizeof(Bucket));
        if (!buckets)
            return failure("no memory for a hash table of %zu MB", megabytes);
        tt_destroy(tt);
    }
    *tt = (TranspositionTable){
        .buckets = buckets, .capacity = bytes / sizeof(Bucket), .is_clear = true};
    prepare_memory(tt, pool, deadline);
    return success();
}

Status tt_resize(TranspositionTable *tt, size_t megabytes, ThreadPool *pool) {
    return tt_resize_by(tt, megabytes, pool, clock_now() + PATIENCE_MICROSECONDS);
}

void tt_destroy(TranspositionTable *tt) {
    end_growth(tt);
    memory_release(tt->buckets, tt->capacity * sizeof(Bucket));
    *tt = (TranspositionTable){0};
}

// Each change of size hides the entries so far, so it waits for a gain that is worth them.
static void take_up_growth(TranspositionTable *tt) {
    const size_t ready = tt->growth->ready;
    if (ready >= 2 * tt->bucket_count || ready == tt->capacity)
        tt->bucket_count = ready;
    if (ready == tt->capacity)
        end_growth(tt);
}

void tt_start_search(TranspositionTable *tt) {
    if (tt->growth)
        take_up_growth(tt);
    tt->generation = (tt->generation + 1) & GENERATION_MASK;
    tt->is_clear = false;
}

int tt_permille(const TranspositionTable *tt) {
    int used = 0;
    for (int bucket = 0; bucket < SAMPLED_BUCKETS; bucket++) {
        for (int i = 0; i < SLOTS; i++) {
            const uint64_t slot = load_word(&tt->buckets[bucket].slots[i]);
            used += slot && searches_since(tt, slot) == 0;
        }
    }
    return used * 1000 / (SAMPLED_BUCKETS * SLOTS);
}
