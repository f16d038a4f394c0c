// What a rule says of an ending.
#pragma once

#include "eval/score.h"

#include <stdlib.h>

typedef enum {
    NO_VERDICT,
    SETTLED, // the rule gives the score, and the network is not asked
    CAPPED,  // one side is unlikely to win; the network still ranks the positions
    BOTH_CAPPED,
} VerdictKind;

typedef struct {
    VerdictKind kind;
    // For the side to move. If CAPPED, it is the cap: negative if it holds the opponent back.
    Score score;
    const char *rule; // its name; NULL for NO_VERDICT
} Verdict;

// Squeezes the advantage of a capped side to less than the cap, and keeps the order of scores. So
// the search still tries the most promising lines, and scores in full any that leaves the rule's
// pattern.
static inline Score capped_score(Score score, Verdict cap) {
    enum { HALFWAY = 200 };
    return cap.kind == BOTH_CAPPED || (score > 0) == (cap.score > 0)
               ? abs(cap.score) * score / (abs(score) + HALFWAY)
               : score;
}
