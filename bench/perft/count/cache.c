#include "bench/perft/count/cache.h"

#include "engine/base/random.h"
#include "engine/base/relaxed.h"
#include "engine/os/memory.h"

enum { MEGABYTE = 1 << 20 };

// The key is stored mixed with the count. If two threads write at once and their words interleave,
// the entry matches no key.
typedef struct {
    _Atomic uint64_t checks[2], low, high;
} CacheEntry;

// One cache line: the larger subtree, which is worth keeping, and the most recent other one.
struct CacheBucket {
    CacheEntry largest, newest;
};

Status cache_create(size_t megabytes, Cache *cache) {
    CacheBucket *buckets =
        megabytes <= SIZE_MAX / MEGABYTE ? memory_acquire(megabytes * MEGABYTE) : NULL;
    if (!buckets)
        return failure("no memory for a hash table of %zu MB", megabytes);
    *cache = (Cache){buckets, megabytes * MEGABYTE / sizeof(CacheBucket)};
    return success();
}

void cache_destroy(Cache *cache) {
    memory_release(cache->buckets, cache->bucket_count * sizeof(CacheBucket));
    *cache = (Cache){0};
}

static CacheBucket *bucket_of_key(const Cache *cache, CacheKey key) {
    return &cache->buckets[multiply_high(key.halves[0], cache->bucket_count)];
}

CacheKey cache_key(const Cache *cache, const Position *position, int depth) {
    const uint64_t details =
        scramble((uint64_t)depth << 16 | (uint64_t)position->en_passant << 8 | position->side);
    uint64_t chained =
        scramble(scramble(details ^ position->castling_rooks) ^ position->by_color[WHITE]);
    for (PieceType type = PAWN; type < PIECE_TYPE_COUNT; type++)
        chained = scramble(chained ^ position->by_type[type]);
    const CacheKey key = {{position->key ^ details, chained}};
    PREFETCH(bucket_of_key(cache, key));
    return key;
}

static bool entry_matches(const CacheEntry *entry, CacheKey key, Count *count) {
    *count = (Count){load_word(&entry->low), load_word(&entry->high)};
    return load_word(&entry->checks[0]) == (key.halves[0] ^ count->low) &&
           load_word(&entry->checks[1]) == (key.halves[1] ^ count->high);
}

bool cache_find(const Cache *cache, CacheKey key, Count *count) {
    const CacheBucket *bucket = bucket_of_key(cache, key);
    return entry_matches(&bucket->largest, key, count) ||
           entry_matches(&bucket->newest, key, count);
}

void cache_store(const Cache *cache, CacheKey key, Count count) {
    CacheBucket *bucket = bucket_of_key(cache, key);
    CacheEntry *largest = &bucket->largest, *entry = &bucket->newest;
    if (count_to_double(count) >=
        count_to_double((Count){load_word(&largest->low), load_word(&largest->high)})) {
        store_word(&entry->checks[0], load_word(&largest->checks[0]));
        store_word(&entry->checks[1], load_word(&largest->checks[1]));
        store_word(&entry->low, load_word(&largest->low));
        store_word(&entry->high, load_word(&largest->high));
        entry = largest;
    }
    store_word(&entry->checks[0], key.halves[0] ^ count.low);
    store_word(&entry->checks[1], key.halves[1] ^ count.high);
    store_word(&entry->low, count.low);
    store_word(&entry->high, count.high);
}
