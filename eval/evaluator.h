// The evaluation: material, plus a learned correction if the evaluator has a network.
#pragma once

#include "eval/accumulators.h"
#include "eval/bare_king.h"
#include "eval/material.h"

// The network may say anything of material that it never saw. This keeps the count in charge there.
enum { MAX_CORRECTION = 1500 };

// `position` has the board of the last push, with either side to move.
static inline Score evaluator_correction(Evaluator *evaluator, const Position *position) {
    if (evaluator_is_exact(evaluator))
        return 0;
    if (UNLIKELY(is_bare_king_ending(position)))
        return bare_king_correction(position);
    return clamp_int(network_correction(evaluator, position), -MAX_CORRECTION, MAX_CORRECTION);
}

static inline Score evaluator_score(Evaluator *evaluator, const Position *position) {
    return clamp_int(material_balance(position) + evaluator_correction(evaluator, position),
                     -MAX_EVAL, MAX_EVAL);
}
