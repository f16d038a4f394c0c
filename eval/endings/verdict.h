// What a rule says of an ending.
#pragma once

#include "eval/score.h"

#include <stdlib.h>

typedef enum {
    NO_VERDICT,
    SETTLED, // the rule gives the score, and the network is not asked
    CAPPED,  // one side cannot win; whether the other can is left to the network
} VerdictKind;

typedef struct {
    VerdictKind kind;
    // For the side to move. If CAPPED, it is the cap: negative if it holds the opponent back.
    Score score;
} Verdict;

// Squeezes an advantage on the cap's side to less than the cap, and keeps the order of scores.
static inline Score capped_score(Score score, Score cap) {
    enum { HALFWAY = 200 };
    return (score > 0) == (cap > 0) ? cap * abs(score) / (abs(score) + HALFWAY) : score;
}
