// The perft table: counts of subtrees, shared by all threads without locks.
//
// A position and depth are known by 128 bits from two unrelated hash functions. The bits that
// choose the bucket aside, at least 96 must match by chance for a false hit: under one in 10^28
// probes.
#pragma once

#include "bench/perft/count/count.h"
#include "engine/base/status.h"
#include "engine/position.h"

typedef struct CacheBucket CacheBucket;

// Zeroed, it has no buckets and must not be probed.
typedef struct {
    CacheBucket *buckets;
    size_t bucket_count;
} Cache;

typedef struct {
    uint64_t halves[2];
} CacheKey;

// The memory costs nothing until it is used.
Status cache_create(size_t megabytes, Cache *cache);
void cache_destroy(Cache *cache);

// Also starts to load the key's bucket.
CacheKey cache_key(const Cache *cache, const Position *position, int depth);

bool cache_find(const Cache *cache, CacheKey key, Count *count);
void cache_store(const Cache *cache, CacheKey key, Count count);
