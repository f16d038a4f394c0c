#include "eval/wdl.h"

#include "engine/base/arithmetic.h"
#include "engine/base/real.h"
#include "eval/endings/endings.h"
#include "eval/material.h"

#include <stdlib.h>

enum {
    CLEARLY_WON = 300,
    // With less material, fortresses raise the midpoint, and a plain win would look small.
    LEAST_SCALED_PHASE = 14,
};

// Fitted to the network of Tura 0.1.0.
const WdlModel USUAL_WDL_MODEL = {{855, 285, 227, 147, 103, 63}, {196, 40, 60, 67, 75, 76}};

Phase phase_of(const Position *position) {
    Score total = 0;
    for (PieceType type = PAWN; type < KING; type++)
        total += piece_value(type) * count_squares(position->by_type[type]);
    return min_int(total / piece_value(PAWN), OPENING_PHASE);
}

// Closer together in the ending, where each exchange changes the chances most.
static const Phase KNOT_PHASES[WDL_KNOTS] = {0, 7, 14, 26, 48, OPENING_PHASE};

static double at_phase(const double knots[WDL_KNOTS], Phase phase) {
    int above = 1;
    while (KNOT_PHASES[above] < phase)
        above++;
    const Phase from = KNOT_PHASES[above - 1];
    const double share = (double)(phase - from) / (KNOT_PHASES[above] - from);
    return knots[above - 1] + share * (knots[above] - knots[above - 1]);
}

static double logistic(double x) {
    enum { SATURATED = 30 };
    if (x > (double)SATURATED || x < -SATURATED)
        return x > 0;
    const double power = exponential(x);
    return power / (1 + power);
}

// A large lead fails, in a fortress for instance, more often than a plain logistic curve allows.
static double chance_of_winning(Score lead, double midpoint, double spread) {
    const double steep_up_to = 2.5, slope_beyond = 0.3, log_odds = (lead - midpoint) / spread;
    return logistic(
        log_odds <= steep_up_to ? log_odds : steep_up_to + (log_odds - steep_up_to) * slope_beyond);
}

WdlChances wdl_chances(const WdlModel *model, Score score, Phase phase) {
    model = wdl_is_fitted(model) ? model : &USUAL_WDL_MODEL;
    const double midpoint = at_phase(model->midpoint, phase),
                 spread = at_phase(model->spread, phase);
    const double win = chance_of_winning(score, midpoint, spread),
                 loss = chance_of_winning(-score, midpoint, spread);
    return (WdlChances){win, 1 - win - loss, loss};
}

WdlChances wdl_in(const WdlModel *model, const Position *position, Score score) {
    const WdlChances wdl = wdl_chances(model, score, phase_of(position));
    const double win = is_win(score) || side_can_win(position, position->side) ? wdl.win : 0;
    const double loss =
        is_loss(score) || side_can_win(position, opponent(position->side)) ? wdl.loss : 0;
    return (WdlChances){win, 1 - win - loss, loss};
}

Score shown_score(const WdlModel *model, const Position *position, Score score) {
    if (is_decisive(score) || !wdl_is_fitted(model))
        return score;
    const Phase phase = max_int(phase_of(position), LEAST_SCALED_PHASE);
    const Score lead = (Score)(abs(score) * 100 / at_phase(model->midpoint, phase));
    // Short of what shows a win by the tablebases.
    const Score size =
        min_int(min_int(lead, (lead + CLEARLY_WON) / 2), SHOWN_KNOWN_WIN - MAX_PLY - 1);
    return score < 0 ? -size : size;
}
