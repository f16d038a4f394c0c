// An advantage that nothing comes of fades as the fifty-move draw nears.
#pragma once

#include "engine/game.h"
#include "eval/score.h"
#include "search/params.h"

static inline Score faded(const Params *params, const Position *position, Score eval) {
    return eval - eval * min_int(position->halfmove_clock, FIFTY_MOVES) / params->FIFTY_MOVE_FADE;
}
