// Late move reductions (LMR) and internal iterative reductions (IIR): what is unlikely to matter is
// searched less deep.
#pragma once

#include "search/tree/node.h"

enum { MANY_CUTOFFS = 3, MOST_SURPLUS = 100, MOST_DEFICIT = 150 };

// How far the node seems to be below alpha, or above it if negative.
static inline Score deficit(const Node *node) {
    return in_check(&node->frame->position) || is_decisive(node->alpha)
               ? 0
               : clamp_int(node->alpha - node->estimate, -MOST_SURPLUS, MOST_DEFICIT);
}

// What the move has in its favour, in PLY_FRACTIONS. It has been played.
static inline int lmr_credit(const Node *node, const Candidate *candidate) {
    const Params *params = node->params;
    const int credit = in_check(&node->frame[1].position) * params->LMR_CHECK;
    if (candidate->is_quiet)
        return credit + candidate->priority * params->LMR_PRIORITY / HISTORY_LIMIT;
    return credit + params->LMR_NOISY +
           candidate->priority * params->LMR_NOISY_HISTORY / HISTORY_LIMIT;
}

// How unlikely any late move of the node is to matter, in PLY_FRACTIONS.
static inline int lmr_of_node(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    const TtEntry *entry = &node->entry;
    // An oversight costs most on the principal variation, and where that has been before.
    int reduction = !frame->was_pv * params->LMR_OFF_PV - (node->kind == PV_NODE) * params->LMR_PV;
    reduction -= is_root(node) * params->LMR_ROOT;
    // But not if its score has been left behind since.
    reduction += (frame->was_pv && entry->bound != NO_BOUND && entry->score <= node->alpha) *
                 params->LMR_FALLEN_PV;
    // If the cut-off fails to come, the parent searches this node again anyway.
    reduction += (node->kind == CUT_NODE) * params->LMR_CUT_NODE;
    // The more a move must gain, the less likely it is to.
    reduction += deficit(node) * params->LMR_DEFICIT / 100;
    reduction += !node->improving * params->LMR_NOT_IMPROVING;
    // The evaluation has been wrong in such positions, so the search must look for itself.
    reduction -= abs(frame->correction) * params->LMR_UNCERTAINTY;
    // Each best move so far has made a still better one less likely.
    reduction += node->alpha_raises * params->LMR_RAISED_ALPHA;
    // If a capture is best here, a quiet move rarely is.
    reduction += (entry->move != NO_MOVE && is_noisy(&frame->position, entry->move)) *
                 params->LMR_NOISY_TT_MOVE;
    // The opponent has been refuting our moves with ease.
    return reduction + (frame[1].cutoffs >= MANY_CUTOFFS) * params->LMR_MANY_CUTOFFS;
}

// In PLY_FRACTIONS. It grows with the logarithms of the depth and of the move's number. The move
// has been played.
static inline int late_move_reduction(const Worker *worker, const Node *node,
                                      const Candidate *candidate) {
    return worker->reductions[min_int(node->depth, REDUCTION_RANGE - 1)]
                             [min_int(node->move_count, REDUCTION_RANGE - 1)] +
           lmr_of_node(node) - lmr_credit(node, candidate);
}

// The last move was reduced before its evaluation was known. It gets a ply back if it turns out to
// have gained, and all of them if it ties the opponent down. It loses one more if it has lost much.
static inline Depth reduction_adjustment(const Node *node) {
    const Frame *frame = node->frame, *parent = frame - 1;
    if (parent->reduction <= 0 || node->excluded != NO_MOVE || frame->eval == NO_SCORE ||
        parent->eval == NO_SCORE)
        return 0;
    if (frame->is_tied_down)
        return parent->reduction;
    const Score loss = frame->eval + parent->eval;
    if (loss < 0)
        return parent->reduction >= node->params->LMR_REGAIN_PLIES;
    return -(node->depth >= 2 && !frame->was_pv && loss > node->params->LMR_LOSS_BASE);
}

// Internal iterative reduction: with no TT move the ordering is poor. A shallower
// search is cheaper, and leaves a move for the next visit.
static inline bool iir_applies(const Node *node) {
    return node->depth >= node->params->IIR_MIN_DEPTH && node->entry.move == NO_MOVE &&
           node->kind != ALL_NODE && !is_root(node) && node->excluded == NO_MOVE;
}
