// The rating difference that a match result implies, and a test of it that knows when to stop.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef double Elo;

// 400 / log(10)
#define ELO_PER_LOGIT 173.7177928
#define DEVIATIONS_FOR_95_PERCENT 1.96

enum { PAIR_OUTCOMES = 5 };

// Games come in pairs, one opening from both sides. Counting pairs takes the opening's bias out of
// the error.
typedef struct {
    int64_t pairs_by_half_points[PAIR_OUTCOMES];
} MatchScore;

typedef struct {
    int64_t games;
    double share; // of the points, from 0 to 1
    // If one side won every game, the difference could be any size. This is then the least that it
    // is with 95% confidence, and there is no error.
    Elo elo;
    Elo error; // half the 95% interval
} EloDifference;

typedef struct {
    char text[64];
} EloText;

EloDifference rate_match(const MatchScore *score);

// The same, except that pairs which all ended alike are not taken for certainty.
EloDifference rate_match_warily(const MatchScore *score);

// Whether the first player leads by more than the error, even if the few pairs all ended alike.
bool match_shows_gain(const MatchScore *score);
EloText elo_text(EloDifference rating, int decimals);

// The share of the points that the side which is so much stronger can expect.
double share_at(Elo elo);

// A sequential probability ratio test between two values of the difference. It picks the wrong one
// in 5% of runs.
typedef struct {
    Elo low, high;
} Hypotheses;

typedef enum { UNDECIDED, LOW_ACCEPTED, HIGH_ACCEPTED } TestResult;

// log(0.95 / 0.05)
#define DECISIVE_LOG_LIKELIHOOD 2.944

// How much likelier the score is if the high value is true than if the low one is.
double log_likelihood_ratio(const MatchScore *score, Hypotheses hypotheses);
TestResult sequential_test(const MatchScore *score, Hypotheses hypotheses);
