#include "search/tt.h"

#include "engine/os/memory.h"
#include "engine/os/thread.h"

#include <stdlib.h>
#include <string.h>

enum { MEGABYTE = 1 << 20, SAMPLED_BUCKETS = 333 };

// Waking the crew for less would take longer than clearing it.
enum { BUCKETS_WORTH_SHARING = 1 << 20 };

// New memory is touched in steps, between which the work can be handed over or given up.
enum { STEP_BUCKETS = 64 * MEGABYTE / sizeof(Bucket) };

// GUIs wait 10 to 15 seconds for `readyok`.
enum { PATIENCE_MICROSECONDS = 4000000 };

// A thread that touches the part of the table that is not in use yet.
struct Growth {
    Thread *thread;
    Bucket *buckets;
    size_t capacity;
    _Atomic size_t ready;
    atomic_bool is_given_up;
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

// `crew` may be NULL.
static void clear_buckets(Bucket *buckets, size_t count, Crew *crew) {
    if (crew && count >= BUCKETS_WORTH_SHARING)
        crew_run(crew, clear_share, &(Clearing){buckets, count, (size_t)crew_size(crew)});
    else
        clear_share(&(Clearing){buckets, count, 1}, 0);
}

void table_clear(Table *table, Crew *crew) {
    if (table->is_clear)
        return;
    clear_buckets(table->buckets, table->bucket_count, crew);
    table->generation = 0;
    table->is_clear = true;
}

// Returns how many buckets are ready after it.
static size_t clear_step(Bucket *buckets, size_t ready, size_t capacity, Crew *crew) {
    const size_t count = capacity - ready < STEP_BUCKETS ? capacity - ready : STEP_BUCKETS;
    clear_buckets(buckets + ready, count, crew);
    return ready + count;
}

static void grow(void *context) {
    Growth *growth = context;
    while (growth->ready < growth->capacity && !growth->is_given_up)
        growth->ready = clear_step(growth->buckets, growth->ready, growth->capacity, NULL);
}

// NULL if no thread can be had.
static Growth *start_growth(const Table *table) {
    Growth *growth = malloc(sizeof *growth);
    if (!growth)
        return NULL;
    *growth = (Growth){NULL, table->buckets, table->capacity, table->bucket_count};
    growth->thread = thread_start(grow, growth);
    if (growth->thread)
        return growth;
    free(growth);
    return NULL;
}

static void end_growth(Table *table) {
    if (!table->growth)
        return;
    table->growth->is_given_up = true;
    thread_join(table->growth->thread);
    free(table->growth);
    table->growth = NULL;
}

// New memory is zero already, but a search must never be the first to touch it: some machines take
// milliseconds to supply a page, and the clock would run meanwhile.
static void prepare_memory(Table *table, Crew *crew, Microseconds deadline) {
    while (table->bucket_count < table->capacity && !table->growth) {
        table->bucket_count =
            clear_step(table->buckets, table->bucket_count, table->capacity, crew);
        if (table->bucket_count < table->capacity && clock_now() >= deadline)
            table->growth = start_growth(table);
    }
}

Status table_resize_by(Table *table, size_t megabytes, Crew *crew, Microseconds deadline) {
    const size_t old_bytes = table->capacity * sizeof(Bucket);
    const size_t bytes = megabytes <= SIZE_MAX / MEGABYTE ? megabytes * MEGABYTE : SIZE_MAX;
    Bucket *buckets = table->buckets;
    // A smaller table needs no new memory, which may be just what its owner is short of.
    if (bytes > 0 && bytes <= old_bytes) {
        end_growth(table);
        memory_shrink(buckets, old_bytes, bytes);
    } else {
        const size_t touched = table->growth ? table->growth->ready : table->bucket_count;
        buckets = memory_acquire_instead(bytes, touched * sizeof(Bucket));
        if (!buckets)
            return failure("no memory for a hash table of %zu MB", megabytes);
        table_destroy(table);
    }
    *table = (Table){.buckets = buckets, .capacity = bytes / sizeof(Bucket), .is_clear = true};
    prepare_memory(table, crew, deadline);
    return success();
}

Status table_resize(Table *table, size_t megabytes, Crew *crew) {
    return table_resize_by(table, megabytes, crew, clock_now() + PATIENCE_MICROSECONDS);
}

void table_destroy(Table *table) {
    end_growth(table);
    memory_release(table->buckets, table->capacity * sizeof(Bucket));
    *table = (Table){0};
}

// Each change of size hides the entries so far, so it waits for a gain that is worth them.
static void take_up_growth(Table *table) {
    const size_t ready = table->growth->ready;
    if (ready >= 2 * table->bucket_count || ready == table->capacity)
        table->bucket_count = ready;
    if (ready == table->capacity)
        end_growth(table);
}

void table_start_search(Table *table) {
    if (table->growth)
        take_up_growth(table);
    table->generation = (table->generation + 1) & GENERATION_MASK;
    table->is_clear = false;
}

int table_permille(const Table *table) {
    int used = 0;
    for (int bucket = 0; bucket < SAMPLED_BUCKETS; bucket++) {
        for (int i = 0; i < SLOTS; i++) {
            const uint64_t slot = load_word(&table->buckets[bucket].slots[i]);
            used += slot && searches_since(table, slot) == 0;
        }
    }
    return used * 1000 / (SAMPLED_BUCKETS * SLOTS);
}
