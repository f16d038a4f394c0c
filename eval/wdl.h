// The chances of a win, a draw and a loss that go with a score.
//
// The chance of a win is a logistic curve of the score, and that of a loss is its mirror image.
// Both the curve's middle and its steepness depend on how much material is left.
#pragma once

#include "engine/position.h"
#include "eval/score.h"

// The material of both sides together in pawns, up to that of the start position.
typedef int Phase;
enum { OPENING_PHASE = 78, ODDS_KNOTS = 6 };

// Each quantity is given at a few phases from 0 to OPENING_PHASE, and interpolated. A network
// carries the model that `tura-train odds` fitted to its games, or else one that is all zero.
typedef struct {
    double midpoint[ODDS_KNOTS]; // the lead that wins every second game
    double spread[ODDS_KNOTS];   // the centipawns that multiply the odds of a win by e
} OddsModel;

// For the side to move. They add up to 1.
typedef struct {
    double win, draw, loss;
} Odds;

// What stands in for a model that was never fitted.
extern const OddsModel USUAL_ODDS;

static inline bool odds_are_fitted(const OddsModel *model) {
    return model->midpoint[0] > 0;
}

Phase phase_of(const Position *position);
double odds_midpoint(const OddsModel *model, Phase phase);
Odds odds_of(const OddsModel *model, Score score, Phase phase);

// A side that cannot force mate has no chance of winning, unless the score says that it has been
// found to.
Odds odds_in(const OddsModel *model, const Position *position, Score score);

// On this scale +1.00 wins every second game, whatever the network, and a decided game's score
// grows slowly. It is the one that players know from other engines.
Score on_common_scale(const OddsModel *model, const Position *position, Score score);

// What a user is told. Without a fitted model it is the score itself, so a material count stays
// exact.
static inline Score shown_score(const OddsModel *model, const Position *position, Score score) {
    return odds_are_fitted(model) ? on_common_scale(model, position, score) : score;
}
