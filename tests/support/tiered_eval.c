#include "tests/support/tiered_eval.h"

static void start(Evaluator *evaluator, const Network *network, const Position *position) {
    evaluator_set_network(evaluator, network);
    evaluator_start(evaluator, position);
}

static Score score(Evaluator *evaluator, const Position *position) {
    return evaluator_score(evaluator, position);
}

const TieredEvaluator TIERED(tiered_evaluator) = {start, score, policy_logits};
