// What it costs to be wrong about a position.
#pragma once

#include <math.h>

// Which errors count most. Both are measured in expected shares of the point.
typedef struct {
    // The loss grows with this power of the error. A search is misled by a few large errors more
    // than by many small ones, so over 2 plays better, although it needs more games.
    double power;
    // An error this far from an even score counts half; 0 counts all alike. Games are decided while
    // they are still close.
    double reach;
} Emphasis;

static const Emphasis SQUARED_ERROR = {2, 0};

// An error of this size costs the same at every power, which keeps the loss on one scale.
static const float USUAL_ERROR = 1 / 16.0F;

enum { LOSS_POINTS = 3 };

typedef struct {
    float power, inverse_reach;
    // The loss is the integral of the slope from the target to the guess. These shares of that way
    // each stand for an equal part of it.
    float points[LOSS_POINTS];
} LossRule;

typedef struct {
    float value, slope; // the slope is by the guess
} Loss;

static inline LossRule loss_rule(Emphasis emphasis) {
    LossRule rule = {(float)emphasis.power, emphasis.reach > 0 ? (float)(1 / emphasis.reach) : 0};
    for (int i = 0; i < LOSS_POINTS; i++)
        rule.points[i] = (float)pow((i + 0.5) / LOSS_POINTS, 1 / emphasis.power);
    return rule;
}

static inline float closeness(const LossRule *rule, float share) {
    const float lead = (share - 0.5F) * rule->inverse_reach;
    return 1 / (1 + lead * lead);
}

static inline Loss guess_loss(const LossRule *rule, float guess, float target) {
    const float error = guess - target;
    const float stressed = error * powf(fabsf(error) / USUAL_ERROR, rule->power - 2);
    float weight = 0;
    for (int i = 0; i < LOSS_POINTS; i++)
        weight += closeness(rule, target + rule->points[i] * error);
    return (Loss){stressed * error * (weight / LOSS_POINTS),
                  rule->power * stressed * closeness(rule, guess)};
}
