// The rating difference that a match result implies.
#pragma once

#include <stdint.h>

// Games come in pairs, one opening from both sides. Counting pairs takes the opening's bias out of
// the error.
typedef struct {
    int64_t pairs_by_half_points[5];
} MatchScore;

typedef struct {
    int64_t games;
    double share; // of the points, from 0 to 1
    double elo;
    double error; // half the 95% interval
} Rating;

Rating rate_match(const MatchScore *score);
