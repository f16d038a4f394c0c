// How a weakened search misjudges a position.
//
// It errs in what it sees and never in the choice of move: it plays what it believes to be best.
// The error stays under half a piece, so what it loses, it loses by not looking far enough.
#pragma once

#include "engine/base/random.h"
#include "eval/material.h"

enum { MAX_NOISE = 140 };

// All zero is full strength.
typedef struct {
    Score noise;           // each position is judged up to this much too high or too low
    int ignorance_percent; // how much of the learned correction to material is left out
    int oversight_percent; // how many of the opponent's threats are overlooked
    uint64_t seed;         // decides which positions are misjudged which way
} Handicap;

static inline bool is_handicapped(const Handicap *handicap) {
    return handicap->noise > 0;
}

static RARELY_CALLED Score misjudge(const Handicap *handicap, const Position *position,
                                    Score eval) {
    Random random = {position->key ^ handicap->seed};
    const Score correction = eval - material_balance(position);
    const Score error = random_below(&random, 2 * handicap->noise + 1) - handicap->noise;
    return clamp_int(eval - correction * handicap->ignorance_percent / 100 + error, -MAX_EVAL,
                     MAX_EVAL);
}

// A beginner forgets that a piece is attacked, though not the queen. The same capture is missed in
// every line, or the search would always find one where it need not worry.
static RARELY_CALLED bool overlooks(const Handicap *handicap, const Position *position,
                                    Move capture) {
    Random random = {handicap->seed + capture};
    return !in_check(position) && captured_type(position, capture) != QUEEN &&
           random_below(&random, 100) < handicap->oversight_percent;
}
