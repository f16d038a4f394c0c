#include "eval/odds.h"

#include "engine/arithmetic.h"
#include "eval/material.h"

const OddsModel BUILT_IN_ODDS = {{200, 150, 100, 100}, {80, 80, 100, 120}};

Phase phase_of(const Position *position) {
    Score total = 0;
    for (PieceType type = PAWN; type < KING; type++)
        total += piece_value(type) * count_squares(position->by_type[type]);
    return min_int(total / piece_value(PAWN), OPENING_PHASE);
}

static double at_phase(const double knots[ODDS_KNOTS], Phase phase) {
    const double place = (double)phase * (ODDS_KNOTS - 1) / OPENING_PHASE;
    const int below = min_int((int)place, ODDS_KNOTS - 2);
    return knots[below] + (place - below) * (knots[below + 1] - knots[below]);
}

// The engine links no maths library, so e^x is taken as (1 + x/n)^n for a large n.
static double logistic(double x) {
    enum { SQUARINGS = 20, SATURATED = 30 };
    if (x > SATURATED || x < -SATURATED)
        return x > 0;
    double power = 1 + x / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        power *= power;
    return power / (1 + power);
}

Odds odds_of(const OddsModel *model, Score score, Phase phase) {
    const double midpoint = at_phase(model->midpoint, phase),
                 spread = at_phase(model->spread, phase);
    const double win = logistic((score - midpoint) / spread),
                 loss = logistic((-score - midpoint) / spread);
    return (Odds){win, 1 - win - loss, loss};
}
