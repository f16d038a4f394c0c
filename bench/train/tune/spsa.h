// Tunes many numbers at once from noisy comparisons, by simultaneous perturbation (SPSA).
//
// Each trial pushes every number up or down at random, and compares that set with the opposite one.
// All the numbers then move a little towards the winner. For any one of them, the pushes of the
// others average out as noise.
#pragma once

#include "engine/base/random.h"
#include "search/params.h"

typedef struct {
    const Parameter *parameter;
    double value;
} TunedValue;

typedef struct {
    Params base; // for those that are not tuned
    TunedValue tuned[PARAMETER_COUNT];
    int count;
    double spread; // how far the last trials push, in each parameter's steps
    double rate;   // how far a won game then moves a value, as a share of the push
    int64_t trials_done, trials_planned;
} Spsa;

// Starts it from its value in `base`.
void spsa_include(Spsa *spsa, const Parameter *parameter);

void spsa_propose(const Spsa *spsa, Random *random, Params sets[2]);

// `lead` is how many more games the first set won than it lost.
void spsa_learn(Spsa *spsa, const Params sets[2], double lead);

Params spsa_result(const Spsa *spsa);
