// The policy's loss on a game and its gradient, compiled once for each CPU tier. The loss of a move
// is minus the logarithm of the chance that the policy gave it.
#pragma once

#include "bench/games/game_file.h"
#include "engine/os/tier.h"
#include "eval/policy/policy.h"

#include <stdalign.h>

// The weights, laid out as a network's. Their gradient and its running averages have the same type.
typedef struct {
    alignas(CACHE_LINE) float values[POLICY_WEIGHT_COUNT];
} PolicyModel;

typedef struct {
    int64_t moves, guessed; // how many were rated, and how many of those the policy liked best
    double loss;
} PolicyTally;

typedef struct {
    PolicyModel weights, mean, square;
    int steps;
} PolicyAdam;

typedef struct {
    // Adds to the tally, and to the gradient unless that is NULL.
    Status (*study)(const PolicyModel *weights, const GameRecord *record, PolicyModel *gradient,
                    PolicyTally *tally);
    // Adds the gradients up, clears them, and takes one step of Adam.
    void (*step)(PolicyAdam *adam, PolicyModel *gradients, int gradient_count, float rate);
} PolicyKernel;

DECLARE_TIERED(const PolicyKernel, policy_kernel);
