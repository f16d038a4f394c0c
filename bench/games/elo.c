#include "bench/games/elo.h"

#include "engine/base/real.h"

#include <stdio.h>

// The first few pairs may all end alike, which would look like certainty. So the test starts as if
// each outcome had been seen this often.
#define PRIOR_PAIRS 0.25

// Of one pair's share of the points.
typedef struct {
    double pairs, mean, variance;
} Moments;

static Moments moments_of(const MatchScore *score, double prior_pairs) {
    double pairs = 0, sum = 0, sum_of_squares = 0;
    for (int half_points = 0; half_points < PAIR_OUTCOMES; half_points++) {
        const double count = (double)score->pairs_by_half_points[half_points] + prior_pairs,
                     share = half_points / 4.0;
        pairs += count;
        sum += count * share;
        sum_of_squares += count * share * share;
    }
    if (pairs == 0)
        return (Moments){.mean = 0.5};
    const double mean = sum / pairs;
    return (Moments){pairs, mean, clamp_real(sum_of_squares / pairs - mean * mean, 0, 1)};
}

// The inverse of `exponential`: each root halves the logarithm, until x - 1 is as good.
static double logarithm(double x) {
    enum { ROOTS = 20 };
    for (int i = 0; i < ROOTS; i++)
        x = square_root(x);
    return (x - 1) * (1 << ROOTS);
}

static Elo elo_of(double share) {
    return share < 0.5 ? -elo_of(1 - share) : ELO_PER_LOGIT * logarithm(share / (1 - share));
}

double share_at(Elo elo) {
    return 1 / (1 + exponential(-elo / ELO_PER_LOGIT));
}

static double margin_of(Moments moments) {
    return moments.variance > 0
               ? DEVIATIONS_FOR_95_PERCENT * square_root(moments.variance / moments.pairs)
               : 0;
}

EloDifference rate_match(const MatchScore *score) {
    const Moments moments = moments_of(score, 0);
    EloDifference rating = {(int64_t)(2 * moments.pairs), moments.mean};
    if (rating.games == 0)
        return rating;
    if (moments.mean == 0 || moments.mean == 1) {
        // The share at which so many wins in a row would come one time in twenty.
        const Elo least = elo_of(exponential(-logarithm(20) / (double)rating.games));
        rating.elo = moments.mean == 1 ? least : -least;
        return rating;
    }
    // The margin of the share, times the slope of the rating there.
    rating.elo = elo_of(moments.mean);
    rating.error = margin_of(moments) * ELO_PER_LOGIT / (moments.mean * (1 - moments.mean));
    return rating;
}

EloDifference rate_match_warily(const MatchScore *score) {
    EloDifference rating = rate_match(score);
    const Moments seen = moments_of(score, 0), wary = moments_of(score, PRIOR_PAIRS);
    if (rating.games > 0 && rating.share > 0 && rating.share < 1 && seen.variance < 1e-12)
        rating.error = margin_of(wary) * ELO_PER_LOGIT / (wary.mean * (1 - wary.mean));
    return rating;
}

bool match_shows_gain(const MatchScore *score) {
    const Moments moments = moments_of(score, PRIOR_PAIRS);
    return moments.mean - margin_of(moments) > 0.5;
}

EloText elo_text(EloDifference rating, int decimals) {
    EloText result = {"unknown after so few games"};
    if (rating.share > 0 && rating.share < 1 && rating.games > 0)
        snprintf(result.text, sizeof result.text, "%+.*f +/- %.*f", decimals, rating.elo, decimals,
                 rating.error);
    // A bound on the other side of zero would read as the opposite of the result.
    else if (rating.games > 0 && (rating.elo > 0) == (rating.share == 1))
        snprintf(result.text, sizeof result.text, "%+.*f or %s", decimals, rating.elo,
                 rating.share == 1 ? "more" : "less");
    return result;
}

// The mean of many pairs is nearly normal, so the ratio is that of two bell curves.
double log_likelihood_ratio(const MatchScore *score, Hypotheses hypotheses) {
    const Moments moments = moments_of(score, PRIOR_PAIRS);
    const double low = share_at(hypotheses.low), high = share_at(hypotheses.high);
    return moments.pairs * (high - low) * (moments.mean - (low + high) / 2) / moments.variance;
}

TestResult sequential_test(const MatchScore *score, Hypotheses hypotheses) {
    const double ratio = log_likelihood_ratio(score, hypotheses);
    return ratio >= DECISIVE_LOG_LIKELIHOOD    ? HIGH_ACCEPTED
           : ratio <= -DECISIVE_LOG_LIKELIHOOD ? LOW_ACCEPTED
                                               : UNDECIDED;
}
