#include "bench/train/tune/spsa.h"

#include <math.h>

// Spall's exponents for how the pushes and the moves shrink, and the share of the run by which the
// moves are held back at first.
#define PUSH_DECAY 0.101
#define MOVE_DECAY 0.602
#define SETTLING_SHARE 0.1

void spsa_include(Spsa *spsa, const Parameter *parameter) {
    for (int i = 0; i < spsa->count; i++)
        if (spsa->tuned[i].parameter == parameter)
            return;
    spsa->tuned[spsa->count++] = (TunedValue){parameter, parameter_get(&spsa->base, parameter)};
}

static double progress_of(const Spsa *spsa) {
    return fmin((double)(spsa->trials_done + 1) / (double)spsa->trials_planned, 1);
}

static double within_range(const Parameter *parameter, double value) {
    return fmin(fmax(value, parameter->lowest), parameter->highest);
}

void spsa_propose(const Spsa *spsa, Random *random, Params sets[2]) {
    enum { FRACTIONS = 1024 };
    const double steps = spsa->spread / pow(progress_of(spsa), PUSH_DECAY);
    sets[0] = sets[1] = spsa->base;
    for (int i = 0; i < spsa->count; i++) {
        const Parameter *parameter = spsa->tuned[i].parameter;
        const double push = (random_below(random, 2) ? steps : -steps) * parameter->step;
        // Rounding at random lets a value that lies between two integers count as what it is.
        const double value =
            spsa->tuned[i].value + (double)random_below(random, FRACTIONS) / (double)FRACTIONS;
        parameter_set(&sets[0], parameter, (int)within_range(parameter, floor(value + push)));
        parameter_set(&sets[1], parameter, (int)within_range(parameter, floor(value - push)));
    }
}

void spsa_learn(Spsa *spsa, const Params sets[2], double lead) {
    const double progress = progress_of(spsa);
    const double gain = spsa->rate * pow(progress, 2 * PUSH_DECAY) *
                        pow((SETTLING_SHARE + 1) / (SETTLING_SHARE + progress), MOVE_DECAY);
    for (int i = 0; i < spsa->count; i++) {
        TunedValue *tuned = &spsa->tuned[i];
        const double push = (parameter_get(&sets[0], tuned->parameter) -
                             parameter_get(&sets[1], tuned->parameter)) /
                            2.0;
        tuned->value = within_range(tuned->parameter, tuned->value + gain * push * lead);
    }
    spsa->trials_done++;
}

Params spsa_result(const Spsa *spsa) {
    Params params = spsa->base;
    for (int i = 0; i < spsa->count; i++)
        parameter_set(&params, spsa->tuned[i].parameter, (int)lround(spsa->tuned[i].value));
    return params;
}
