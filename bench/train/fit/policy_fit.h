// Teaches a network's policy to guess the quiet moves that were played in a dataset.
//
// The moves of one game do not give each other away as its scores do, so the games are read
// straight from their chunks, with no shuffling of positions.
#pragma once

#include "bench/train/fit/dataset.h"
#include "bench/train/fit/policy_gradient.h"
#include "engine/base/random.h"

typedef struct {
    const int16_t *start; // a network's policy; NULL starts from random weights
    ThreadPool *pool;
    Random random;
} PolicyLesson;

// On the held-out games.
typedef struct {
    PolicyTally before, after;
} PolicyReport;

// The dataset's chunks must be in random order. `policy` gets the weights.
Status fit_policy(PolicyLesson *lesson, const Dataset *dataset, int16_t *policy,
                  PolicyReport *report);
