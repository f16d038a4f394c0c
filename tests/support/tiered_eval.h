// The evaluator's arithmetic as each CPU tier compiles it, so that tests reach all.
#pragma once

#include "engine/os/tier.h"
#include "eval/evaluator.h"

typedef struct {
    void (*start)(Evaluator *evaluator, const Network *network, const Position *position);
    Score (*score)(Evaluator *evaluator, const Position *position);
    Logit (*rate)(const int16_t *weights, const Position *position, const Move *moves, int count,
                  Logit *logits);
} TieredEvaluator;

DECLARE_TIERED(const TieredEvaluator, tiered_evaluator);
