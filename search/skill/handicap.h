// How a weakened search errs, which is as people do. It leans towards moves that look natural, and
// it fails to see moves that are hard to see. It never plays a move that it believes to be bad.
#pragma once

#include "engine/base/random.h"
#include "eval/material.h"
#include "search/skill/instinct.h"

// All zero is full strength.
typedef struct {
    Score noise;           // each position is judged up to this much too high or too low
    int ignorance_percent; // how much of the evaluation beyond material is left out
    int oversight_percent; // the chance to overlook a move that is WELL_HIDDEN; may exceed 100
    int instinct_percent;  // how much of a move's appeal counts
    uint64_t seed;         // decides which positions are misjudged and which moves overlooked
    Move customary;        // the opening move that it feels like, or NO_MOVE
} Handicap;

// Enough to outweigh any network's taste in openings, but at the highest levels.
enum { APPEAL_OF_CUSTOM = 250 };

static inline bool is_handicapped(const Handicap *handicap) {
    return handicap->noise > 0;
}

static RARELY_CALLED Score misjudge(const Handicap *handicap, const Position *position,
                                    Score eval) {
    Random random = {position->key ^ handicap->seed};
    const Score positional = eval - material_balance(position);
    const Score error = random_below(&random, 2 * handicap->noise + 1) - handicap->noise;
    return clamp_int(eval - positional * handicap->ignorance_percent / 100 + error, -MAX_EVAL,
                     MAX_EVAL);
}

// What the search adds to the score of a move at the root.
static inline Score bias_towards(const Handicap *handicap, const int16_t *policy,
                                 const Position *root, Move move) {
    const Score liking =
        move == handicap->customary ? APPEAL_OF_CUSTOM : -oddness_of(policy, root, move);
    return (appeal_of(root, move) + liking) * handicap->instinct_percent / 100;
}

// No appeal changes a proven result.
static inline Score biased(Score score, Score bias) {
    return is_decisive(score) ? score : clamp_int(score + bias, -MAX_EVAL, MAX_EVAL);
}

// Where in a line a move comes.
typedef struct {
    int ply; // from 1, for the reply to a move at the root
    Move last_move;
    bool last_move_captured;
} Sight;

enum { WELL_HIDDEN = 4, OVERSIGHT_PER_POINT = 25, MOST_OVERSIGHT_PERCENT = 90 };

// A point or two each for a move that is backward, long, uncovered, quiet or far ahead.
static inline int hiddenness(const Position *position, Move move, Sight sight) {
    const Square from = move_from(move), to = move_to(move);
    const Bitboard path = squares_between(from, to);
    const bool is_backward =
        relative_rank(position->side, rank_of(to)) < relative_rank(position->side, rank_of(from));
    return (to != move_to(sight.last_move)) + 2 * is_backward + (count_squares(path) >= 2) +
           (count_squares(path) >= 4) + 2 * contains(path, move_from(sight.last_move)) +
           !is_capture(position, move) + (sight.ply - 1) / 2;
}

// Nobody misses the first recapture, or that their queen is attacked. The same move is missed in
// every line, or the search would always find one where it need not worry.
static RARELY_CALLED bool overlooks(const Handicap *handicap, const Position *position, Move move,
                                    Sight sight) {
    const bool is_recapture = sight.last_move_captured && move_to(move) == move_to(sight.last_move);
    if (in_check(position) ||
        (sight.ply <= 2 && (is_recapture || captured_type(position, move) == QUEEN)))
        return false;
    Random random = {handicap->seed + move};
    const int percent = handicap->oversight_percent +
                        OVERSIGHT_PER_POINT * (hiddenness(position, move, sight) - WELL_HIDDEN);
    return random_below(&random, 100) <
           min_int(min_int(percent, 2 * handicap->oversight_percent), MOST_OVERSIGHT_PERCENT);
}
