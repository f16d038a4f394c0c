// The evaluation: material, plus a correction if the evaluator has a network. The correction is the
// network's, except in the endings that a rule knows better.
#pragma once

#include "eval/endings/endings.h"
#include "eval/material.h"
#include "eval/nnue/accumulators.h"

// The network may say anything of material that it never saw. This keeps the count in charge there.
enum { MAX_CORRECTION = 1500 };

// `position` has the board of the last push, with either side to move.
static inline Score evaluator_correction(Evaluator *evaluator, const Position *position,
                                         const AttackMap *attacks) {
    if (evaluator_is_exact(evaluator))
        return 0;
    Verdict verdict = {NO_VERDICT};
    if (UNLIKELY(may_be_known_ending(position))) {
        verdict = ending_verdict(position);
        if (verdict.kind == SETTLED)
            return verdict.score - material_balance(position);
    }
    const Score correction = clamp_int(network_correction(evaluator, position, attacks),
                                       -MAX_CORRECTION, MAX_CORRECTION);
    if (UNLIKELY(verdict.kind == CAPPED)) {
        const Score material = material_balance(position);
        return capped_score(material + correction, verdict.score) - material;
    }
    return correction;
}

static inline Score evaluator_score_mapped(Evaluator *evaluator, const Position *position,
                                           const AttackMap *attacks) {
    return clamp_int(material_balance(position) +
                         evaluator_correction(evaluator, position, attacks),
                     -MAX_EVAL, MAX_EVAL);
}

// For a caller that has no other use for the attacks.
static inline Score evaluator_score(Evaluator *evaluator, const Position *position) {
    AttackMap attacks;
    map_attacks(position, &attacks);
    return evaluator_score_mapped(evaluator, position, &attacks);
}
