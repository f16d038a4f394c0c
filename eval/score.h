// Scores are centipawns from the point of view of the side to move.
#pragma once

#include <stdbool.h>

typedef int Score;

// No line of search is longer.
enum { MAX_PLY = 192 };

enum {
    DRAW = 0,
    MAX_EVAL = 30000,  // anything beyond is proven, not estimated
    KNOWN_WIN = 31000, // by the tablebases, less one for each ply until they say so
    MATE = 32000,      // less one for each ply until the mate
    INFINITE_SCORE = MATE + 1,
    NO_SCORE = MATE + 2,
};

// KNOWN_WIN as people see it. GUIs take anything much larger for a mate.
enum { SHOWN_KNOWN_WIN = 20000 };

static inline Score mate_in(int plies) {
    return MATE - plies;
}

static inline Score mated_in(int plies) {
    return plies - MATE;
}

static inline bool is_win(Score score) {
    return score > MAX_EVAL;
}

static inline bool is_loss(Score score) {
    return score < -MAX_EVAL;
}

static inline bool is_decisive(Score score) {
    return is_win(score) || is_loss(score);
}

// A score moved so many per cent of the way to another. A proven one is never an estimate's part.
static inline Score blend(Score score, Score other, int percent) {
    return is_decisive(score) || is_decisive(other) ? score
                                                    : score + (other - score) * percent / 100;
}

static inline int plies_to_mate(Score score) {
    return MATE - (score < 0 ? -score : score);
}

static inline bool is_mate(Score score) {
    return plies_to_mate(score) <= MAX_PLY;
}

// In whole moves, negative when the side to move is mated.
static inline int moves_to_mate(Score score) {
    return score > 0 ? (plies_to_mate(score) + 1) / 2 : -plies_to_mate(score) / 2;
}
