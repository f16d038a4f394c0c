// Fits the model of eval/wdl.h: how the games really ended after each score.
#pragma once

#include "bench/train/fit/dataset.h"
#include "eval/wdl.h"

// Scores beyond the range are left out. Their games are as good as decided, and soon adjudicated.
enum { TALLY_RANGE = 700, TALLY_STEP = 4, TALLY_SCORES = 2 * TALLY_RANGE / TALLY_STEP + 1 };

// How many positions of each phase and score the side to move went on to lose, draw and win.
typedef struct {
    uint32_t counts[OPENING_PHASE + 1][TALLY_SCORES][3];
} Tally;

// `half_points` is what the side to move got.
void tally_add(Tally *tally, Phase phase, Score score, int half_points);

// The likeliest model, given the tally and that chances change gradually with the material.
WdlModel fit_wdl_model(const Tally *tally);

// Fits a model to half of the games, and prints how it and `model` compare with the other half, by
// bands of scores. Then fits `model` anew to all of them.
Status report_wdl(const Dataset *dataset, WdlModel *model, FILE *out);
