#include "search/table.h"

#include "engine/os/memory.h"

#include <string.h>

enum { MEGABYTE = 1 << 20, SAMPLED_BUCKETS = 333 };

// Waking the crew for less would take longer than clearing it.
enum { BUCKETS_WORTH_SHARING = 1 << 20 };

typedef struct {
    Table *table;
    size_t shares;
} Clearing;

static void clear_share(void *context, int member) {
    const Clearing *clearing = context;
    const size_t count = clearing->table->bucket_count;
    const size_t start = count * (size_t)member / clearing->shares,
                 end = count * ((size_t)member + 1) / clearing->shares;
    memset(clearing->table->buckets + start, 0, (end - start) * sizeof(Bucket));
}

void table_clear(Table *table, Crew *crew) {
    if (table->is_clear)
        return;
    if (table->bucket_count >= BUCKETS_WORTH_SHARING)
        crew_run(crew, clear_share, &(Clearing){table, (size_t)crew_size(crew)});
    else
        clear_share(&(Clearing){table, 1}, 0);
    table->generation = 0;
    table->is_clear = true;
}

Status table_resize(Table *table, size_t megabytes, Crew *crew) {
    const size_t old_bytes = table->bucket_count * sizeof(Bucket);
    const size_t bytes = megabytes <= SIZE_MAX / MEGABYTE ? megabytes * MEGABYTE : SIZE_MAX;
    Bucket *buckets = table->buckets;
    // A smaller table needs no new memory, which may be just what its owner is short of.
    if (bytes > 0 && bytes <= old_bytes) {
        memory_shrink(buckets, old_bytes, bytes);
    } else {
        buckets = memory_acquire_instead(bytes, old_bytes);
        if (!buckets)
            return failure("no memory for a hash table of %zu MB", megabytes);
        table_destroy(table);
    }
    *table = (Table){.buckets = buckets, .bucket_count = bytes / sizeof(Bucket)};
    // New memory is zero already, but touching it now keeps page faults off the clock.
    table_clear(table, crew);
    return success();
}

void table_destroy(Table *table) {
    memory_release(table->buckets, table->bucket_count * sizeof(Bucket));
    *table = (Table){0};
}

void table_start_search(Table *table) {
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
