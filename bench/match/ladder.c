#include "bench/match/ladder.h"

#include "engine/base/real.h"

// With fewer games, the spread of the results is itself too uncertain.
enum { FEWEST_GAMES = 20 };

// The question is asked after every game, so the usual two deviations would be reached by chance.
#define DEVIATIONS_BEYOND_THE_LADDER 3.0

// Over all games, if the player had a certain rating.
typedef struct {
    double surplus;         // the points won, less those to be expected
    double squared_surplus; // game by game. Draws make it smaller.
    double slope;           // of the expected points, for each logit of rating
} Totals;

static void add_games(Totals *totals, double count, double points, double expected) {
    totals->surplus += count * (points - expected);
    totals->squared_surplus += count * (points - expected) * (points - expected);
    totals->slope += count * expected * (1 - expected);
}

// A part of a draw in the middle of the ladder is imagined, so that a run of wins has a finite
// rating. The smaller it is, the faster the first games climb or fall.
#define IMAGINED_DRAWS 0.2

static Totals totals_at(const Ladder *ladder, Elo rating) {
    Totals totals = {0};
    add_games(&totals, IMAGINED_DRAWS, 0.5, share_at(rating - (WEAKEST_ELO + STRONGEST_ELO) / 2.0));
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const int64_t *games = ladder->by_half_points[i];
        if (games[0] + games[1] + games[2] == 0)
            continue;
        const double expected = share_at(rating - (WEAKEST_ELO + i * LEVEL_STEP));
        for (int half_points = 0; half_points < 3; half_points++)
            add_games(&totals, (double)games[half_points], half_points / 2.0, expected);
    }
    return totals;
}

void ladder_add(Ladder *ladder, Rating level, int half_points) {
    ladder->by_half_points[(level - WEAKEST_ELO) / LEVEL_STEP][half_points]++;
    ladder->games++;
}

// The rating at which the points won are those to be expected, which is the likeliest one.
static Elo likeliest_rating(const Ladder *ladder) {
    enum { REACH = 1000 };
    Elo low = WEAKEST_ELO - REACH, high = STRONGEST_ELO + REACH;
    while (high - low > 0.1) {
        const Elo middle = (low + high) / 2;
        *(totals_at(ladder, middle).surplus > 0 ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

// By how many deviations the results are better than those of a player of this rating.
static double lead_over(const Ladder *ladder, Rating rating) {
    const Totals totals = totals_at(ladder, rating);
    return totals.surplus / square_root(totals.slope);
}

Estimate ladder_estimate(const Ladder *ladder) {
    const Elo rating = likeliest_rating(ladder);
    const Totals totals = totals_at(ladder, rating);
    // A lost game's worth more, so that a run of draws does not look like certainty.
    const double deviation = square_root(totals.squared_surplus + 0.25) / totals.slope;
    Estimate estimate = {rating, DEVIATIONS_FOR_95_PERCENT * ELO_PER_LOGIT * deviation};
    if (ladder->games < FEWEST_GAMES)
        estimate.placing = TOO_FEW_GAMES;
    else if (lead_over(ladder, STRONGEST_ELO) > DEVIATIONS_BEYOND_THE_LADDER)
        estimate.placing = ABOVE_THE_LADDER;
    else if (lead_over(ladder, WEAKEST_ELO) < -DEVIATIONS_BEYOND_THE_LADDER)
        estimate.placing = BELOW_THE_LADDER;
    else
        estimate.placing = ON_THE_LADDER;
    return estimate;
}

// A game tells most when either side may win it.
Rating ladder_next_level(const Ladder *ladder) {
    const double steps = (likeliest_rating(ladder) - WEAKEST_ELO) / LEVEL_STEP;
    return WEAKEST_ELO + LEVEL_STEP * (int)clamp_real(steps + 0.5, 0, LEVEL_COUNT - 1);
}

bool estimate_is_final(Estimate estimate, Elo wanted_error) {
    return estimate.placing == ON_THE_LADDER ? estimate.error <= wanted_error
                                             : estimate.placing != TOO_FEW_GAMES;
}
