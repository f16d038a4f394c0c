// The evaluation: material, plus a positional score if the evaluator has a network. That score is
// the NNUE's, except in the endings that a rule knows better.
#pragma once

#include "eval/endings/endings.h"
#include "eval/material.h"
#include "eval/nnue/accumulators.h"

// The network may say anything of material that it never saw. This keeps the count in charge there.
enum { MAX_POSITIONAL = 1500 };

// `position` has the board of the last push, with either side to move.
static inline Score evaluator_positional(Evaluator *evaluator, const Position *position,
                                         const AttackMap *attacks) {
    if (evaluator_is_material_only(evaluator))
        return 0;
    Verdict verdict = {NO_VERDICT};
    if (UNLIKELY(may_be_known_ending(position))) {
        verdict = ending_verdict(position);
        if (verdict.kind == SETTLED)
            return verdict.score - material_balance(position);
    }
    const Score positional =
        clamp_int(nnue_evaluate(evaluator, position, attacks), -MAX_POSITIONAL, MAX_POSITIONAL);
    if (UNLIKELY(verdict.kind != NO_VERDICT)) {
        const Score material = material_balance(position);
        return capped_score(material + positional, verdict) - material;
    }
    return positional;
}

static inline Score evaluator_score_mapped(Evaluator *evaluator, const Position *position,
                                           const AttackMap *attacks) {
    return clamp_int(material_balance(position) +
                         evaluator_positional(evaluator, position, attacks),
                     -MAX_EVAL, MAX_EVAL);
}

// For a caller that has no other use for the attacks.
static inline Score evaluator_score(Evaluator *evaluator, const Position *position) {
    AttackMap attacks;
    map_attacks(position, &attacks);
    return evaluator_score_mapped(evaluator, position, &attacks);
}
