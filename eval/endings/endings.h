// Known endings: where a rule of endgame theory is sharper than the network. docs/endings.md lists
// the rules and how often each is right.
#pragma once

#include "engine/base/arithmetic.h"
#include "engine/position.h"
#include "eval/endings/stalemate.h"
#include "eval/endings/verdict.h"

// Every rule needs a side with no more pieces than this, its king included.
enum { FEW_PIECES = 3 };

// All that the rules cost in other positions.
static inline bool may_be_known_ending(const Position *position) {
    return min_int(count_squares(position->by_color[WHITE]),
                   count_squares(position->by_color[BLACK])) <= FEW_PIECES;
}

// The search must not prune this side's checks, though they give its piece away.
static inline bool plays_for_stalemate(const Position *position) {
    return UNLIKELY(count_squares(position->by_color[position->side]) <= FEW_PIECES) &&
           can_claim_stalemate(position);
}

Verdict ending_verdict(const Position *position);

static inline bool is_known_ending(const Position *position) {
    return UNLIKELY(may_be_known_ending(position)) && ending_verdict(position).kind != NO_VERDICT;
}

// NULL if no rule applies.
const char *ending_rule_name(const Position *position);

// Whether a rule takes the network's place, so that there is nothing to train. Under a cap the
// network still judges the other side's chances, and should learn them: this is then false, though
// ending_rule_name gives a name.
bool ending_overrides_network(const Position *position);

// False if the side's material cannot force mate: a bare king, a lone minor piece, bishops of one
// colour, or two knights with no enemy pawn to lift the stalemate. A king that its own pieces hem
// in can still be mated, so a mate that the search has found counts for more than this.
bool side_can_win(const Position *position, Color color);
