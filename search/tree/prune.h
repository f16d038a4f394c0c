// Forward pruning of nodes that are not worth a full search. Each rule is a bet, and none may ever
// claim a mate that it has not searched.
#pragma once

#include "search/tree/mate_threats.h"
#include "search/tree/node.h"
#include "search/tree/quiesce.h"

enum { MOST_NULL_EVAL_PLIES = 3, PROBCUT_REDUCTION = 4 };

// The margin grows with the depth, and where the evaluation has been wrong in such positions. It
// shrinks if things have been going our way.
static inline Score reverse_futility_margin(const Node *node) {
    const Params *params = node->params;
    return max_int(params->RFP_BASE + params->RFP_MARGIN * node->depth +
                       params->RFP_SQUARE_16THS * node->depth * node->depth / 16 +
                       abs(node->frame->correction) * params->RFP_UNCERTAINTY_WEIGHT / 100 -
                       node->improving * params->RFP_IMPROVING_BASE,
                   params->RFP_LEAST_BASE);
}

// Reverse futility pruning (RFP): so far above beta that a few plies are unlikely to bring the
// score back down.
static inline bool reverse_futility_applies(const Node *node) {
    return node->depth <= node->params->RFP_MAX_DEPTH && !node->frame->was_pv &&
           node->estimate - reverse_futility_margin(node) >= node->beta &&
           !is_cornered_prey(node->params, node->frame, node->beta);
}

// Razoring: so far below alpha that only a capture could help.
static inline bool razoring_applies(const Node *node) {
    const Params *params = node->params;
    return node->depth <= params->RAZOR_MAX_DEPTH && !is_hunter(params, node->alpha) &&
           node->estimate + params->RAZOR_MARGIN * node->depth <= node->alpha;
}

// With only pawns, zugzwang is common, and passing would be better than any real move.
static inline bool has_non_pawns(const Position *position) {
    return non_pawn_pieces(position, position->side) != 0;
}

// The deeper the node, the more a pass would save, so the smaller a chance is worth the try.
static inline Score null_move_margin(const Node *node) {
    const Params *params = node->params;
    return params->NULL_EVAL_BASE - params->NULL_EVAL_MARGIN * node->depth;
}

static inline bool null_move_applies(const Worker *worker, const Node *node) {
    const Frame *frame = node->frame;
    return node->kind == CUT_NODE && node->depth >= node->params->NULL_MIN_DEPTH &&
           node->estimate >= node->beta && frame->eval >= node->beta + null_move_margin(node) &&
           frame[-1].move != NO_MOVE && frame->ply >= worker->null_move_min_ply &&
           has_non_pawns(&frame->position);
}

static inline Depth null_move_reduction(const Node *node) {
    const Params *params = node->params;
    return (params->NULL_BASE_REDUCTION + params->NULL_DEPTH_REDUCTION * node->depth) /
               PLY_FRACTIONS +
           min_int((node->estimate - node->beta) / params->NULL_EVAL_PER_PLY, MOST_NULL_EVAL_PLIES);
}

// Null move pruning: if we stay above beta even after passing, a real move will almost surely do as
// well.
static inline bool try_null_move(Worker *worker, Node *node, Score *score) {
    Frame *frame = node->frame;
    const Depth depth = node->depth - null_move_reduction(node);
    make_null_move(worker, frame);
    *score = null_window_search(worker, node, opposite_kind(node->kind), node->beta, depth);
    if (*score < node->beta)
        return false;
    if (is_win(*score))
        *score = node->beta;
    if (node->depth < node->params->NULL_VERIFY_DEPTH || worker->null_move_min_ply > 0)
        return true;

    // A deep zugzwang would be costly to miss, so confirm it with real moves.
    worker->null_move_min_ply = frame->ply + 1 + depth * 3 / 4;
    const Score verified =
        search(worker, frame, ALL_NODE, node->beta - 1, node->beta, depth, NO_MOVE);
    worker->null_move_min_ply = 0;
    return verified >= node->beta;
}

// ProbCut: a capture that beats beta by a margin in a shallow search will beat beta in a deep one.
static NEVER_INLINE bool try_probcut(Worker *worker, const Node *node, Score *score) {
    Frame *frame = node->frame;
    const Score target = node->beta + node->params->PROBCUT_BASE;
    const Depth depth = node->depth - PROBCUT_REDUCTION;
    if (is_win(target) ||
        (node->entry.bound != NO_BOUND && node->entry.depth > depth && node->entry.score < target))
        return false;
    Picker picker;

    picker_start(&picker, node->params, &frame->position, frame->threats, &worker->history,
                 &frame->recent, node->entry.move, NO_MOVE);
    picker.skip_quiets = true;
    for (Move move; (move = picker_next(&picker)) != NO_MOVE && picker.stage != BAD_NOISY;) {
        if (!see_at_least(&frame->position, move, target - frame->eval))
            continue;
        make_move(worker, frame, move);
        *score = -quiesce(worker, frame + 1, -target, 1 - target, false);
        if (*score >= target)
            *score = null_window_search(worker, node, opposite_kind(node->kind), target, depth);
        unmake_move(worker);
        if (worker->stopped)
            return true;
        if (*score >= target) {
            tt_store(&worker->tt, &frame->position, frame->ply,
                     (TtEntry){move, *score, depth + 1, LOWER_BOUND, node->frame->was_pv});
            return true;
        }
    }
    return false;
}

// The same bet, on a shallow search that the TT remembers.
static inline bool tt_is_far_above_beta(const Node *node) {
    const TtEntry *entry = &node->entry;
    return (entry->bound & LOWER_BOUND) &&
           entry->depth >= max_int(node->depth - PROBCUT_REDUCTION, 1) &&
           entry->score >= node->beta + node->params->PROBCUT_TT_BASE &&
           !is_decisive(entry->score) && !is_hunter(node->params, -node->beta);
}

static ALWAYS_INLINE bool try_pruning(Worker *worker, Node *node, Score *score) {
    if (node->kind == PV_NODE || node->excluded != NO_MOVE || is_decisive(node->beta) ||
        is_decisive(node->alpha) || node->frame->is_tied_down)
        return false;
    if (tt_is_far_above_beta(node)) {
        *score = node->beta + node->params->PROBCUT_TT_BASE;
        return true;
    }
    if (in_check(&node->frame->position))
        return false;
    if (reverse_futility_applies(node)) {
        *score = blend(node->estimate, node->beta, node->params->RFP_BLEND);
        return true;
    }
    if (razoring_applies(node)) {
        *score = quiesce(worker, node->frame, node->alpha, node->beta, false);
        if (*score <= node->alpha)
            return true;
    }
    if (null_move_applies(worker, node) && try_null_move(worker, node, score))
        return true;
    return node->depth >= node->params->PROBCUT_MIN_DEPTH && try_probcut(worker, node, score);
}
