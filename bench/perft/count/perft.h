// Perft: the number of lines of play of a given length.
#pragma once

#include "bench/perft/count/count.h"
#include "engine/os/tier.h"
#include "engine/position.h"

#include <stdatomic.h>

enum { MAX_PERFT_DEPTH = 63 };

typedef struct {
    Tier tier;
    int threads;
    size_t table_megabytes;  // 0 for no table
    bool plain;              // play every move but those of the last ply
    const atomic_bool *stop; // may be NULL
    // Called now and then on the thread that asked for the count. May be NULL.
    void (*on_progress)(void *context, double share_done);
    void *context;
} PerftSettings;

// The count under each legal move. At depth 0 there are no moves, and the total is 1.
typedef struct {
    MoveList moves;
    Count counts[MAX_MOVES];
    Count total;
} Division;

// Threads and a table, kept for any number of counts.
typedef struct Perft Perft;

Status perft_create(const PerftSettings *settings, Perft **perft);

// Accepts NULL.
void perft_destroy(Perft *perft);

// Fails if it is stopped, or if the total needs more than 128 bits.
Status perft_divide(Perft *perft, const Position *position, int depth, Division *division);

// Creates, divides and destroys.
Status perft_once(const PerftSettings *settings, const Position *position, int depth,
                  Division *division);
