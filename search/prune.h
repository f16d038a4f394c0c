// Forward pruning: nodes and moves that are not worth a full search. Each rule is a bet, and none
// may ever claim a mate.
#pragma once

#include "search/hunt.h"
#include "search/node.h"
#include "search/quiesce.h"

enum { MOST_NULL_EVAL_PLIES = 3, PROBCUT_REDUCTION = 4 };

// So far above beta that a few plies are unlikely to bring the score back down. It takes less if
// things have been going our way, and more if the evaluation has been wrong in such positions.
static inline bool reverse_futility_applies(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    const bool opponent_lost_ground = frame[-1].eval != NO_SCORE && frame->eval > -frame[-1].eval;
    const Score margin = params->RFP_BASE + params->RFP_MARGIN * node->depth +
                         params->RFP_SQUARE_16THS * node->depth * node->depth / 16 -
                         node->improving * params->RFP_IMPROVING_BASE -
                         opponent_lost_ground * params->RFP_WORSENING_BASE +
                         frame->doubt * params->RFP_DOUBT_WEIGHT / 100;
    return node->depth <= params->RFP_MAX_DEPTH && !frame->was_pv &&
           node->estimate - max_int(margin, params->RFP_LEAST_BASE) >= node->beta &&
           !is_cornered_prey(params, frame, node->beta);
}

// So far below alpha that only a capture could help.
static inline bool razoring_applies(const Node *node) {
    const Params *params = node->params;
    return node->depth <= params->RAZOR_MAX_DEPTH && !is_hunter(params, node->alpha) &&
           node->estimate + params->RAZOR_BASE + params->RAZOR_MARGIN * node->depth <= node->alpha;
}

// With only pawns, zugzwang is common, and passing would be better than any real move.
static inline bool has_officers(const Position *position) {
    return officers_of(position, position->side) != 0;
}

static inline bool null_move_applies(const Worker *worker, const Node *node) {
    const Frame *frame = node->frame;
    return node->kind == CUT_NODE && node->depth >= node->params->NULL_MIN_DEPTH &&
           node->estimate >= node->beta &&
           frame->eval >= node->beta + node->params->NULL_EVAL_BASE -
                              node->params->NULL_EVAL_MARGIN * node->depth &&
           frame[-1].move != NO_MOVE && frame->ply >= worker->no_passing_before_ply &&
           has_officers(&frame->position);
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
    step_past(worker, frame);
    *score = probe_child(worker, node, opposite_kind(node->kind), node->beta, depth);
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
        if (!exchange_wins_at_least(&frame->position, move, target - frame->eval))
            continue;
        step_into(worker, frame, move);
        *score = -quiesce(worker, frame + 1, -target, 1 - target, false);
        if (*score >= target)
            *score = probe_child(worker, node, opposite_kind(node->kind), target, depth);
        step_back(worker);
        if (worker->stopped)
            return true;
        if (*score >= target) {
            table_store(&worker->table, &frame->position, frame->ply,
                        (Entry){move, *score, depth + 1, LOWER_BOUND, node->frame->was_pv});
            return true;
        }
    }
    return false;
}

// The same bet, on a shallow search that the table remembers.
static inline bool table_is_far_above_beta(const Node *node) {
    const Entry *entry = &node->entry;
    return (entry->bound & LOWER_BOUND) &&
           entry->depth >= max_int(node->depth - PROBCUT_REDUCTION, 1) &&
           entry->score >= node->beta + node->params->PROBCUT_TABLE_BASE &&
           !is_decisive(entry->score) && !is_hunter(node->params, -node->beta);
}

static ALWAYS_INLINE bool try_pruning(Worker *worker, Node *node, Score *score) {
    if (node->kind == PV_NODE || node->excluded != NO_MOVE || is_decisive(node->beta) ||
        is_decisive(node->alpha))
        return false;
    if (table_is_far_above_beta(node)) {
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

// With good ordering, a quiet move this far down the list is hardly ever the best, unless it is
// still well thought of. The sum is in hundredths of a move.
static inline bool enough_moves_tried(const Node *node, const Candidate *candidate) {
    const Params *params = node->params;
    const int percent = node->improving ? params->LATE_MOVE_IMPROVING : params->LATE_MOVE_STAGNANT;
    return 100 * node->move_count >
           (params->LATE_MOVE_BASE + node->depth * node->depth) * percent +
               params->LATE_MOVE_EXTRA +
               candidate->priority * params->LATE_MOVE_PRIORITY / HISTORY_LIMIT;
}

// The most that a quiet move is likely to reach, when searched to `depth`.
static inline Score quiet_hope(const Node *node, const Candidate *candidate, Depth depth) {
    const Params *params = node->params;
    return node->frame->eval + params->FUTILITY_BASE + params->FUTILITY_MARGIN * depth +
           candidate->priority * params->FUTILITY_PRIORITY / HISTORY_LIMIT +
           node->frame->doubt * params->FUTILITY_DOUBT_WEIGHT / 100;
}

static inline bool quiet_moves_are_futile(const Node *node, Score hope, Depth depth) {
    return depth <= node->params->FUTILITY_MAX_DEPTH && !in_check(&node->frame->position) &&
           hope <= node->alpha;
}

// A capture that loses material is no way to catch up.
static inline bool bad_capture_is_futile(const Node *node) {
    const Params *params = node->params;
    return node->depth <= params->NOISY_FUTILITY_MAX_DEPTH && !in_check(&node->frame->position) &&
           node->frame->eval + params->NOISY_FUTILITY_MARGIN * node->depth <= node->alpha;
}

static inline bool history_condemns(const Node *node, const Candidate *candidate) {
    return node->depth <= node->params->HISTORY_PRUNE_MAX_DEPTH &&
           candidate->history < -node->params->HISTORY_PRUNE_MARGIN * node->depth;
}

// The quiet moves still to come are thought even less of.
static inline bool priority_condemns(const Node *node, const Candidate *candidate) {
    const Params *params = node->params;
    return candidate->priority < deficit(node) * params->PRIORITY_PRUNE_DEFICIT -
                                     node->frame->was_pv * params->PRIORITY_PRUNE_PV -
                                     params->PRIORITY_PRUNE_BASE -
                                     params->PRIORITY_PRUNE_MARGIN * node->depth;
}

static inline bool loses_more_than(const Node *node, Move move, Score allowance) {
    return contains(node->frame->threats, move_to(move)) &&
           !exchange_wins_at_least(&node->frame->position, move, -allowance);
}

static inline bool capture_loses_too_much(const Node *node, const Candidate *candidate) {
    const Params *params = node->params;
    const Score allowance = params->SEE_NOISY_MARGIN * node->depth +
                            merit_as_score(candidate->history, params->SEE_HISTORY_WEIGHT);
    return !exchange_wins_at_least(&node->frame->position, candidate->move, -max_int(allowance, 0));
}

// A sacrifice with check is what the hunt is about, and how a stalemate is forced. Short of those
// it must be affordable.
static inline bool check_loses_too_much(const Node *node, Move move) {
    return !is_hunter(node->params, node->alpha) && !plays_for_stalemate(&node->frame->position) &&
           loses_more_than(node, move, node->params->SEE_CHECK_MARGIN * node->depth);
}

static ALWAYS_INLINE bool try_pruning_quiet_move(Node *node, const Candidate *candidate,
                                                 Picker *picker) {
    const Params *params = node->params;
    // The depth that the move would really be searched to.
    const Depth depth =
        max_int(node->depth - (candidate->reduction - earned_depth(params, candidate) *
                                                          params->PRUNE_EARNED_WEIGHT / 100) /
                                  PLY_FRACTIONS,
                0);
    if (enough_moves_tried(node, candidate) || priority_condemns(node, candidate)) {
        picker->skip_quiets = true;
        return true;
    }
    const Score hope = quiet_hope(node, candidate, depth);
    if (quiet_moves_are_futile(node, hope, depth)) {
        // The move was not refuted, so the node's upper bound must allow for it.
        if (!is_decisive(hope))
            node->best_score = max_int(node->best_score, hope);
        // The rest are no better, unless this is the killer, which comes out of turn.
        picker->skip_quiets = picker->stage == QUIETS;
        return true;
    }
    return history_condemns(node, candidate) ||
           loses_more_than(node, candidate->move, params->SEE_QUIET_MARGIN * depth * depth);
}

// Even with its victim for nothing, we would be well short of alpha. A victim is worth half as much
// again as it counts, since the correction goes with it.
static inline bool try_pruning_good_capture(Node *node, Move move) {
    const Params *params = node->params;
    const Position *position = &node->frame->position;
    if (node->depth > params->NOISY_FUTILITY_MAX_DEPTH || in_check(position) ||
        is_promotion(move) || is_hunter(params, node->alpha))
        return false;
    const Score hope = node->frame->eval + piece_value(captured_type(position, move)) * 3 / 2 +
                       params->CAPTURE_FUTILITY_BASE +
                       params->CAPTURE_FUTILITY_MARGIN * node->depth;
    if (hope > node->alpha)
        return false;
    node->best_score = max_int(node->best_score, hope);
    return true;
}

// May also tell the picker to skip the quiet moves that remain.
static ALWAYS_INLINE bool try_pruning_move(Node *node, const Candidate *candidate, Picker *picker) {
    // Only a search of very few nodes gains by overlooking a move at the root.
    if (is_root(node) && node->depth > node->params->ROOT_PRUNE_MAX_DEPTH)
        return false;
    // Until some move is known to escape mate, skipping one could make the mate a false one.
    if (is_loss(node->best_score))
        return false;
    if (is_kept_check(picker, candidate->move))
        return check_loses_too_much(node, candidate->move);
    if (candidate->is_quiet)
        return try_pruning_quiet_move(node, candidate, picker);
    if (picker->stage == BAD_NOISY)
        return bad_capture_is_futile(node) || capture_loses_too_much(node, candidate);
    return try_pruning_good_capture(node, candidate->move);
}
