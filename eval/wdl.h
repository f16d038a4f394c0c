// The chances of a win, a draw and a loss that go with a score.
//
// The chance of a win is a logistic curve of the score, and that of a loss is its mirror image.
// Both the curve's middle and its steepness depend on how much material is left.
#pragma once

#include "engine/position.h"
#include "eval/score.h"

// The material of both sides together in pawns, up to that of the start position.
typedef int Phase;
enum { OPENING_PHASE = 78, WDL_KNOTS = 6 };

// Each quantity is given at a few phases from 0 to OPENING_PHASE, and interpolated. A network
// carries the model that `tura-train calibrate` fitted to its games, or else one that is all zero.
typedef struct {
    double midpoint[WDL_KNOTS]; // the lead that wins every second game
    double spread[WDL_KNOTS];   // the centipawns that multiply the odds of a win by e
} WdlModel;

// For the side to move. They add up to 1.
typedef struct {
    double win, draw, loss;
} WdlChances;

// What stands in for a model that was never fitted.
extern const WdlModel USUAL_WDL_MODEL;

static inline bool wdl_is_fitted(const WdlModel *model) {
    return model->midpoint[0] > 0;
}

Phase phase_of(const Position *position);
WdlChances wdl_chances(const WdlModel *model, Score score, Phase phase);

// A side that cannot force mate has no chance of winning, unless the score says that it has been
// found to.
WdlChances wdl_in(const WdlModel *model, const Position *position, Score score);

// What a user is told. On this scale +1.00 wins every second game, whatever the network, and a
// decided game's score grows slowly. It is the one that players know from other engines. Without a
// fitted model it is the score itself, so a material count stays exact.
Score shown_score(const WdlModel *model, const Position *position, Score score);
