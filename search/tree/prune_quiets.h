// What searching a quiet move is worth: the logarithm of what it may gain over what it costs.
//
// Many weak signs tell whether a move will raise alpha: how far behind the node is, how many moves
// have failed, what the policy and the histories think of this one. As log-odds they add up, and
// one sum prunes better than a limit on each sign does. It is made in steps, so that the search can
// give up as soon as it knows enough: the node, the move's turn, its rank, its traits.
#pragma once

#include "search/tree/move_picker.h"
#include "search/tree/node.h"

// Where a difference of scores has half of the weight that it can have.
enum { HALFWAY_DEFICIT = 80, HALFWAY_LEAD = 160 };

// From -100 to 100, which a growing difference nears ever more slowly.
static inline int saturated(Score difference, Score halfway) {
    return 100 * difference / (halfway + abs(difference));
}

static inline Worth worth_of_evaluation(const Node *node) {
    const Params *params = node->params;
    if (in_check(&node->frame->position))
        return params->WORTH_IN_CHECK;
    return -(params->WORTH_EVAL_DEFICIT *
                 saturated(node->alpha - node->frame->eval, HALFWAY_DEFICIT) +
             params->WORTH_ESTIMATE_DEFICIT *
                 saturated(node->alpha - node->estimate, HALFWAY_DEFICIT)) /
           100;
}

// What the node's quiet moves have in common. The more depth is left, the more a missed move would
// spoil, while one that fails is still refuted in a node or two.
static inline Worth worth_of_node(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    Worth worth = params->WORTH_BASE + params->WORTH_DEPTH * node->depth +
                  per_doubling(params->WORTH_LOG_DEPTH, node->depth) + worth_of_evaluation(node);
    worth += (node->kind == PV_NODE) * params->WORTH_PV;
    worth += (node->kind == CUT_NODE) * params->WORTH_CUT_NODE;
    worth += node->improving * params->WORTH_IMPROVING;
    // Where the search has been before, it has probably found what there is to find.
    worth -= frame->was_pv * params->WORTH_WAS_PV;
    worth -= failed_before(node) * params->WORTH_FAILED_BEFORE / 100;
    worth -= node->alpha_raises * params->WORTH_RAISED_ALPHA;
    // A move that came late in its own list usually has an answer.
    worth += per_doubling(params->WORTH_LATE_PARENT, frame[-1].move_number);
    // The evaluation has been wrong in such positions.
    worth += abs(frame->correction) * params->WORTH_DOUBT / 100;
    // Lopsided scores swing more.
    return worth + saturated(abs(node->alpha), HALFWAY_LEAD) * params->WORTH_LEAD / 100;
}

// Of a move that comes after so many others have failed.
static inline Worth worth_of_turn(const Node *node, int move_number) {
    return node->worth - per_doubling(node->params->WORTH_LATENESS, move_number);
}

// No later move of the picker's list has more.
static inline Worth worth_of_rank(const Node *node, const Candidate *candidate) {
    return worth_of_turn(node, node->move_count) +
           candidate->priority * node->params->WORTH_PRIORITY / HISTORY_LIMIT;
}

// The policy learns from games, where the last move was a good one. In the tree it mostly was not,
// and forcing answers do better than the policy thinks.
static inline Worth worth_of_traits(const Node *node, const Picker *picker, Move move) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    const Square from = move_from(move), to = move_to(move);
    const bool goes_back = from == move_to(frame[-2].move) && to == move_from(frame[-2].move);
    const HistoryScore as_reply = frame->recent.after[0]->of[piece_on(&frame->position, from)][to];
    return may_give_check(&picker->checks, &frame->position, move) * params->WORTH_CHECK +
           contains(frame->threats, from) * params->WORTH_FLIGHT +
           contains(frame->threats, to) * params->WORTH_CONTACT +
           (picker->stage != QUIETS) * params->WORTH_KILLER +
           as_reply * params->WORTH_REPLY / HISTORY_LIMIT - goes_back * params->WORTH_RETURN;
}
