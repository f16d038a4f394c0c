#include "bench/games/elo.h"

#include <math.h>

// A clean sweep would be infinite.
static double elo_of(double share) {
    share = fmin(fmax(share, 0.001), 0.999);
    return 400 * log10(share / (1 - share));
}

Rating rate_match(const MatchScore *score) {
    double pairs = 0, sum = 0, sum_of_squares = 0;
    for (int half_points = 0; half_points <= 4; half_points++) {
        const double count = (double)score->pairs_by_half_points[half_points],
                     share = half_points / 4.0;
        pairs += count;
        sum += count * share;
        sum_of_squares += count * share * share;
    }
    if (pairs == 0)
        return (Rating){.share = 0.5};
    const double mean = sum / pairs;
    const double margin = 1.96 * sqrt(fmax(sum_of_squares / pairs - mean * mean, 0) / pairs);
    return (Rating){(int64_t)(2 * pairs), mean, elo_of(mean),
                    (elo_of(mean + margin) - elo_of(mean - margin)) / 2};
}
