// Forward pruning of nodes that are not worth a full search. Each rule is a bet, and none may ever
// claim a mate.
#pragma once

#include "search/tree/mate_threats.h"
#include "search/tree/node.h"
#include "search/tree/quiesce.h"

enum { MOST_NULL_EVAL_PLIES = 3, PROBCUT_REDUCTION = 4 };

// Beyond these, the signs say no more.
enum { MOST_TELLING_REDUCTION = 3, MOST_THREATENED = 2 };

// How much the evaluation may overstate things: more if it has been wrong in such positions, above
// all to our cost, or if our pieces are attacked.
static inline Score evaluation_risk(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    const Bitboard threatened =
        frame->threats & non_pawn_pieces(&frame->position, frame->position.side);
    return (abs(frame->correction) * params->RFP_DOUBT_WEIGHT -
            frame->correction * params->RFP_CORRECTION_WEIGHT) /
               100 +
           count_up_to(MOST_THREATENED, threatened) * params->RFP_THREATENED;
}

// What else speaks for a cut-off: things have been going our way, the opponent's move was not
// thought much of, or the table knows a good answer to it.
static inline Score cutoff_evidence(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame, *parent = frame - 1;
    const Move answer = node->entry.move;
    Score evidence = node->improving * params->RFP_IMPROVING_BASE;
    evidence +=
        (parent->eval != NO_SCORE && frame->eval > -parent->eval) * params->RFP_WORSENING_BASE;
    evidence += per_doubling(params->RFP_LATE_PARENT, parent->move_number);
    evidence +=
        clamp_int(parent->reduction, 0, MOST_TELLING_REDUCTION) * params->RFP_REDUCED_PARENT;
    if (answer != NO_MOVE)
        evidence += params->RFP_TABLE_MOVE +
                    is_capture(&frame->position, answer) * params->RFP_TABLE_CAPTURE;
    return evidence - (node->kind == ALL_NODE) * params->RFP_ALL_NODE;
}

static inline Score reverse_futility_margin(const Node *node) {
    const Params *params = node->params;
    return max_int(params->RFP_BASE + params->RFP_MARGIN * node->depth +
                       params->RFP_SQUARE_16THS * node->depth * node->depth / 16 +
                       evaluation_risk(node) - cutoff_evidence(node),
                   params->RFP_LEAST_BASE);
}

// So far above beta that a few plies are unlikely to bring the score back down.
static inline bool reverse_futility_applies(const Node *node) {
    return node->depth <= node->params->RFP_MAX_DEPTH && !node->frame->was_pv &&
           node->estimate >= node->beta &&
           node->estimate - reverse_futility_margin(node) >= node->beta &&
           !is_cornered_prey(node->params, node->frame, node->beta);
}

// So far below alpha that only a capture could help.
static inline bool razoring_applies(const Node *node) {
    const Params *params = node->params;
    return node->depth <= params->RAZOR_MAX_DEPTH && !is_hunter(params, node->alpha) &&
           node->estimate + params->RAZOR_BASE + params->RAZOR_MARGIN * node->depth <= node->alpha;
}

// With only pawns, zugzwang is common, and passing would be better than any real move.
static inline bool has_non_pawns(const Position *position) {
    return non_pawn_pieces(position, position->side) != 0;
}

// The deeper the node, the more a pass would save, so the smaller a chance is worth the try.
static inline Score null_move_margin(const Node *node) {
    const Params *params = node->params;
    return params->NULL_EVAL_BASE - params->NULL_EVAL_MARGIN * node->depth -
           node->improving * params->NULL_IMPROVING_BASE;
}

static inline bool null_move_applies(const Worker *worker, const Node *node) {
    const Frame *frame = node->frame;
    return node->kind == CUT_NODE && node->depth >= node->params->NULL_MIN_DEPTH &&
           node->estimate >= node->beta && frame->eval >= node->beta + null_move_margin(node) &&
           frame[-1].move != NO_MOVE && frame->ply >= worker->no_passing_before_ply &&
           has_non_pawns(&frame->position);
}

// If we stay above beta even after passing, a real move will almost surely do as well.
static inline bool try_null_move(Worker *worker, Node *node, Score *score) {
    Frame *frame = node->frame;
    const Depth depth =
        node->depth -
        (node->params->NULL_BASE_REDUCTION + node->params->NULL_DEPTH_REDUCTION * node->depth) /
            PLY_FRACTIONS -
        min_int((node->estimate - node->beta) / node->params->NULL_EVAL_PER_PLY,
                MOST_NULL_EVAL_PLIES);
    make_null_move(worker, frame);
    *score = null_window_search(worker, node, opposite_kind(node->kind), node->beta, depth);
    if (*score < node->beta)
        return false;
    if (is_win(*score))
        *score = node->beta;
    if (node->depth < node->params->NULL_VERIFY_DEPTH || worker->no_passing_before_ply > 0)
        return true;

    // A deep zugzwang would be costly to miss, so confirm it with real moves.
    worker->no_passing_before_ply = frame->ply + 1 + depth * 3 / 4;
    const Score verified =
        search(worker, frame, ALL_NODE, node->beta - 1, node->beta, depth, NO_MOVE);
    worker->no_passing_before_ply = 0;
    return verified >= node->beta;
}

// ProbCut: a capture that beats beta by a margin in a shallow search will beat beta in a deep one.
static NEVER_INLINE bool try_probcut(Worker *worker, const Node *node, Score *score) {
    Frame *frame = node->frame;
    const Score target = node->beta + node->params->PROBCUT_BASE -
                         node->improving * node->params->PROBCUT_IMPROVING_BASE;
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

// The same bet, on a shallow search that the table remembers.
static inline bool tt_is_far_above_beta(const Node *node) {
    const TtEntry *entry = &node->entry;
    return (entry->bound & LOWER_BOUND) &&
           entry->depth >= max_int(node->depth - PROBCUT_REDUCTION, 1) &&
           entry->score >= node->beta + node->params->PROBCUT_TABLE_BASE &&
           !is_decisive(entry->score) && !is_hunter(node->params, -node->beta);
}

static ALWAYS_INLINE bool try_pruning(Worker *worker, Node *node, Score *score) {
    if (node->kind == PV_NODE || node->excluded != NO_MOVE || is_decisive(node->beta) ||
        is_decisive(node->alpha) || node->frame->is_tied_down)
        return false;
    if (tt_is_far_above_beta(node)) {
        *score = node->beta + node->params->PROBCUT_TABLE_BASE;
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
