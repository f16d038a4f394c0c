// Known endings: where a rule of endgame theory, or what was learned from the tablebases, is
// sharper than the network. docs/endings.md lists them, and how often each is right.
#pragma once

#include "engine/base/arithmetic.h"
#include "engine/position.h"
#include "eval/endings/verdict.h"

// Every rule needs a side with no more pieces than this, its king included.
enum { FEW_PIECES = 3 };

// All that the rules cost in other positions.
static inline bool may_be_known_ending(const Position *position) {
    return min_int(count_squares(position->by_color[WHITE]),
                   count_squares(position->by_color[BLACK])) <= FEW_PIECES;
}

// Whether the side to move has a lone rook or queen, and without it would be stalemated.
bool has_desperado(const Position *position);

// The search must not prune this side's checks, though they give its piece away. Nothing else can
// tell whether they draw: the king may escape them, or the capture may lift the stalemate.
static inline bool plays_for_stalemate(const Position *position) {
    return UNLIKELY(count_squares(position->by_color[position->side]) <= FEW_PIECES) &&
           has_desperado(position);
}

Verdict ending_verdict(const Position *position);

static inline bool is_known_ending(const Position *position) {
    return UNLIKELY(may_be_known_ending(position)) && ending_verdict(position).kind != NO_VERDICT;
}

// NULL if no rule applies.
const char *ending_rule_name(const Position *position);

// Whether a rule takes the network's place, so that there is nothing to train. Not so under a cap.
bool ending_overrides_network(const Position *position);

// False if the side's material cannot force mate: a bare king, a lone minor piece, bishops of one
// colour, or two knights with no enemy pawn to lift the stalemate. A king that its own pieces hem
// in can still be mated, so a mate that the search has found counts for more than this.
bool side_can_win(const Position *position, Color color);
