// Pruning of quiet moves. One sum does the work of late move pruning, futility pruning, history
// pruning and SEE pruning.
//
// Several weak signs tell whether a move will raise alpha: how far behind the node is, how many
// moves have failed, what the policy and the histories think of this one. As log-odds they add up,
// and the sum prunes better than a limit on each sign does. It is the move's worth: the logarithm
// of what a search of it may gain, over what that costs.
#pragma once

#include "search/tree/move_picker.h"
#include "search/tree/node.h"

// Where a difference of scores has half of the weight that it can have.
enum { HALFWAY_DEFICIT = 80, HALFWAY_LEAD = 160 };

// From -weight to weight, which a growing difference nears ever more slowly.
static inline Worth saturated(int weight, Score difference, Score halfway) {
    return weight * difference / (halfway + abs(difference));
}

// `weight` times the binary logarithm of a count from 1 to 65535, to a quarter: the highest bit of
// the fourth power tells that.
static inline Worth per_doubling(int weight, int count) {
    const uint64_t square = (uint64_t)count * (uint64_t)count;
    return weight * last_square(square * square | 1) / 4;
}

// What the node's quiet moves have in common.
static inline Worth worth_of_node(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    // The more depth is left, the more a missed move would spoil, while one that fails is still
    // refuted in a node or two.
    Worth worth = params->QUIET_BASE + params->QUIET_DEPTH * node->depth +
                  per_doubling(params->QUIET_LOG_DEPTH, node->depth);
    // Futility: a quiet move seldom makes up a deficit.
    if (!in_check(&frame->position))
        worth -= saturated(params->QUIET_DEFICIT, node->alpha - frame->eval, HALFWAY_DEFICIT);
    worth += (node->kind == PV_NODE) * params->QUIET_PV + frame->was_pv * params->QUIET_WAS_PV;
    worth += node->improving * params->QUIET_IMPROVING;
    // Lopsided scores swing more.
    return worth + saturated(params->QUIET_LEAD, abs(node->alpha), HALFWAY_LEAD);
}

// Of a move that comes after so many others have failed.
static inline Worth worth_of_turn(const Node *node, int move_number) {
    return node->worth - per_doubling(node->params->QUIET_LATENESS, move_number);
}

// No later move of the picker's list has more. A policy finds most moves unlikely, and without one
// they are so all the same.
static inline Worth worth_of_priority(const Node *node, const Picker *picker, int priority) {
    return worth_of_turn(node, node->move_count) +
           priority * node->params->QUIET_PRIORITY / HISTORY_LIMIT -
           (!picker->policy && picker->stage == QUIETS) * node->params->QUIET_NO_POLICY;
}

// The policy learns from games, where the last move was a good one. In the tree it mostly was not,
// so a check, or a step within the opponent's reach, does better than the policy thinks.
static inline Worth worth_of_forcing(const Node *node, const Picker *picker, Move move) {
    const Frame *frame = node->frame;
    return may_give_check(&picker->checks, &frame->position, move) * node->params->QUIET_CHECK +
           contains(frame->threats, move_to(move)) * node->params->QUIET_CONTACT;
}
