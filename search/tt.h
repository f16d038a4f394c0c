// The transposition table: what earlier searches found out about a position.
//
// Threads share it without locks. It keeps only part of each key, so once in a long while an entry
// is another position's, and a move from the TT is checked before it is played.
#pragma once

#include "engine/base/arithmetic.h"
#include "engine/base/relaxed.h"
#include "engine/os/thread_pool.h"
#include "engine/position.h"
#include "eval/score.h"
#include "search/limits.h"

// How the true score relates to the stored one.
typedef enum { NO_BOUND, UPPER_BOUND, LOWER_BOUND, EXACT = UPPER_BOUND | LOWER_BOUND } Bound;

typedef struct {
    Move move;
    Score score;
    Depth depth; // 0 for the quiescence search
    Bound bound;
    bool was_pv; // it has been on a principal variation
} TtEntry;

#define NO_TT_ENTRY ((TtEntry){.score = NO_SCORE})

enum { SLOTS = 3, TAG_BITS = 21, TAG_MASK = (1 << TAG_BITS) - 1, GENERATION_MASK = 31 };

// From these halfmove clocks on, each band of plies has keys of its own, and then each ply.
enum { BANDED_CLOCK = 48, CLOCK_BAND = 8, EXACT_CLOCK = 88 };

// In plies of depth: what an entry loses with each search that passes, how much deeper it must be
// to hold its place against a new result, and how much more against one from the PV.
enum { AGE_PLIES = 4, KEEP_PLIES = 4, PV_PLIES = 2 };

// Half a cache line.
typedef struct {
    _Atomic uint64_t tags; // the low bits of each slot's key; its high bits chose the bucket
    _Atomic uint64_t slots[SLOTS];
} Bucket;

typedef struct Growth Growth;

// A zeroed TT is valid to resize and to destroy.
typedef struct {
    Bucket *buckets;
    size_t bucket_count; // in use
    unsigned generation; // counts searches, so that old entries give way
    bool is_clear;
    size_t capacity; // the buckets that there will be
    Growth *growth;  // NULL once all are in use
} TranspositionTable;

// Keeps the old TT, and its contents, if the memory cannot be had. Not during a search.
// Returns within a GUI's patience, or soon after the deadline. Memory that the system has not
// supplied by then is prepared in the background, and joins the TT between searches.
Status tt_resize(TranspositionTable *tt, size_t megabytes, ThreadPool *pool);
Status tt_resize_by(TranspositionTable *tt, size_t megabytes, ThreadPool *pool,
                    Microseconds deadline);
void tt_destroy(TranspositionTable *tt);

// Costs nothing if the TT is clear already.
void tt_clear(TranspositionTable *tt, ThreadPool *pool);

void tt_start_search(TranspositionTable *tt);

// How much of the TT the current search has filled, from a sample.
int tt_permille(const TranspositionTable *tt);

// Near the fifty-move limit the same board has another value, so it gets another key.
static inline Key tt_key(const Position *position) {
    const Key clock = position->halfmove_clock;
    const Key band = clock < BANDED_CLOCK ? 0 : clock < EXACT_CLOCK ? clock / CLOCK_BAND : clock;
    return position->key ^ band * 0x9E3779B97F4A7C15;
}

static inline Bucket *bucket_for(const TranspositionTable *tt, Key key) {
    return &tt->buckets[multiply_high(key, tt->bucket_count)];
}

static ALWAYS_INLINE void tt_prefetch(const TranspositionTable *tt, Key key) {
    PREFETCH(bucket_for(tt, key));
}

// More bits of the key, kept in the slot itself, where no race can part them from the data.
static inline uint16_t key_check_of(Key key) {
    return (uint16_t)(key >> TAG_BITS);
}

static inline bool slot_holds(uint64_t slot, Key key) {
    return slot && (uint16_t)(slot >> 32) == key_check_of(key);
}

// The depth is stored plus one, so that a used slot is never zero.
static inline uint64_t pack_entry(TtEntry entry, Key key, unsigned generation) {
    return entry.move | (uint64_t)key_check_of(key) << 32 | (uint64_t)(uint16_t)entry.score << 16 |
           (uint64_t)(entry.depth + 1) << 48 | (uint64_t)entry.bound << 56 |
           (uint64_t)entry.was_pv << 58 | (uint64_t)generation << 59;
}

static inline TtEntry unpack_entry(uint64_t slot) {
    return (TtEntry){.move = (Move)slot,
                     .score = (int16_t)(slot >> 16),
                     .depth = (uint8_t)(slot >> 48) - 1,
                     .bound = (Bound)(slot >> 56 & 3),
                     .was_pv = slot >> 58 & 1};
}

static inline int searches_since(const TranspositionTable *tt, uint64_t slot) {
    return (int)((tt->generation - (slot >> 59)) & GENERATION_MASK);
}

// Compares the three tags at once: subtracting 1 from a field borrows only if it is zero.
// Returns SLOTS if none matches.
static inline int find_tag(uint64_t tags, Key key) {
    const uint64_t ones = 1 | (uint64_t)1 << TAG_BITS | (uint64_t)1 << 2 * TAG_BITS;
    const uint64_t differences = tags ^ (key & TAG_MASK) * ones;
    const uint64_t matches = (differences - ones) & ~differences & ones << (TAG_BITS - 1);
    return first_square(matches | (uint64_t)1 << SLOTS * TAG_BITS) / TAG_BITS;
}

// The search counts a mate from the root; the TT counts it from the position itself.
static inline Score shift_mate(Score score, int plies) {
    if (score == NO_SCORE || !is_decisive(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

// `ply` is the position's distance from the root. Returns NO_TT_ENTRY if nothing is stored.
static ALWAYS_INLINE TtEntry tt_probe(const TranspositionTable *tt, const Position *position,
                                      int ply) {
    const Key key = tt_key(position);
    const Bucket *bucket = bucket_for(tt, key);
    const int index = find_tag(load_word(&bucket->tags), key);
    const uint64_t slot = index < SLOTS ? load_word(&bucket->slots[index]) : 0;
    if (!slot_holds(slot, key))
        return NO_TT_ENTRY;
    TtEntry entry = unpack_entry(slot);
    if (UNLIKELY(entry.bound != NO_BOUND && is_decisive(entry.score))) {
        // The fifty-move rule may now come before a mate, or a way into the tablebases, that was
        // found with more time on the clock.
        const int size = abs(entry.score), plies = (size > KNOWN_WIN ? MATE : KNOWN_WIN) - size;
        if (plies <= MAX_PLY &&
            (plies > FIFTY_MOVES - position->halfmove_clock || plies + ply > MAX_PLY))
            entry.bound = NO_BOUND;
        entry.score = shift_mate(entry.score, -ply);
    }
    return entry;
}

// The shallowest, where each search that has passed since counts against it.
static inline int least_useful_slot(const TranspositionTable *tt, const Bucket *bucket) {
    int least = INT32_MAX;
    for (int i = 0; i < SLOTS; i++) {
        const uint64_t slot = load_word(&bucket->slots[i]);
        const int value = slot ? unpack_entry(slot).depth +
                                     AGE_PLIES * (GENERATION_MASK + 1 - searches_since(tt, slot))
                               : 0;
        least = min_int(least, value * 4 + i);
    }
    return least % 4;
}

static ALWAYS_INLINE void tt_store(const TranspositionTable *tt, const Position *position, int ply,
                                   TtEntry entry) {
    const Key key = tt_key(position);
    Bucket *bucket = bucket_for(tt, key);
    const uint64_t tags = load_word(&bucket->tags);
    int index = find_tag(tags, key);
    const uint64_t slot = index < SLOTS ? load_word(&bucket->slots[index]) : 0;
    entry.score = shift_mate(entry.score, ply);
    if (index == SLOTS) {
        index = least_useful_slot(tt, bucket);
        const int shift = index * TAG_BITS;
        store_word(&bucket->tags, (tags & ~((uint64_t)TAG_MASK << shift)) | (key & TAG_MASK)
                                                                                << shift);
    } else if (slot_holds(slot, key)) {
        const TtEntry old = unpack_entry(slot);
        // A fail-low has no best move, and the old one is still the best guess.
        const Move move = entry.move != NO_MOVE ? entry.move : old.move;
        const bool much_shallower = entry.depth + KEEP_PLIES + PV_PLIES * entry.was_pv <= old.depth;
        if (much_shallower && entry.bound != EXACT && searches_since(tt, slot) == 0)
            entry = old;
        entry.move = move;
    }
    store_word(&bucket->slots[index], pack_entry(entry, key, tt->generation));
}

// Whether the entry proves that the score is on the same side of `threshold` as its own.
static inline bool entry_decides(const TtEntry *entry, Score threshold) {
    return entry->bound & (entry->score >= threshold ? LOWER_BOUND : UPPER_BOUND);
}
