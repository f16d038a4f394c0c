#include "tests/support/tiered_eval.h"

static void start(Evaluator *evaluator, const Network *network, const Position *position) {
    evaluator_start(evaluator, network, position);
}

static Score score(Evaluator *evaluator, const Position *position) {
    return evaluator_score(evaluator, position);
}

const TieredEvaluator TIERED(tiered_evaluator) = {start, score, policy_logits};
