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

// Each quantity is given at a few phases from 0 to OPENING_PHASE, and interpolated.
typedef struct {
    double midpoint[ODDS_KNOTS]; // the lead that wins every second game
    double spread[ODDS_KNOTS];   // the centipawns that multiply the odds of a win by e
} OddsModel;

// For the side to move. They add up to 1.
typedef struct {
    double win, draw, loss;
} Odds;

// What `tura-train odds` fitted to games of the built-in network.
extern const OddsModel BUILT_IN_ODDS;

Phase phase_of(const Position *position);
double odds_midpoint(const OddsModel *model, Phase phase);
Odds odds_of(const OddsModel *model, Score score, Phase phase);

// By the built-in model. A side that cannot force mate has no chance of winning, unless the score
// says that it has been found to.
Odds odds_in(const Position *position, Score score);
