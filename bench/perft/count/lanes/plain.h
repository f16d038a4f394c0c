// One lane, in plain C. This file defines what each word of the vocabulary means.
#pragma once

#include "engine/bitboard.h"

typedef uint64_t Lanes;

static inline Lanes lanes_load(const uint64_t *from) {
    return *from;
}

// Whether any lane is not zero.
static inline bool any(Lanes lanes) {
    return lanes != 0;
}

// `value` in the lanes where `condition` is not zero, and zero in the others.
static inline Lanes where(Lanes condition, Lanes value) {
    return condition ? value : 0;
}

// The other way round.
static inline Lanes unless(Lanes condition, Lanes value) {
    return condition ? 0 : value;
}

// a | (b & c)
static inline Lanes or_and(Lanes a, Lanes b, Lanes c) {
    return a | (b & c);
}

// A tally counts squares, in whatever form is cheapest to add to. It starts as zero, and holds at
// least 31 sets.
static inline Lanes tally_add(Lanes tally, Lanes squares) {
    return tally + (Lanes)count_squares(squares);
}

static inline Lanes tally_total(Lanes tally) {
    return tally;
}

// The lanes that are not zero, ready to pick the same lanes out of other values.
typedef struct {
    int count;
} Selection;

static inline Selection select_nonzero(Lanes lanes) {
    return (Selection){lanes != 0};
}

// Writes the selected lanes side by side. It may write a whole vector.
static inline void store_selected(uint64_t *to, Selection selection, Lanes lanes) {
    (void)selection;
    *to = lanes;
}
