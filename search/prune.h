// Forward pruning: nodes and moves that are not worth a full search. Each rule is a bet, and none
// may ever claim a mate.
#pragma once

#include "search/hunt.h"
#include "search/node.h"
#include "search/quiesce.h"

// So far above beta that a few plies are unlikely to bring the score back down.
static inline bool reverse_futility_applies(const Node *node) {
    const Score margin = max_int(RFP_MARGIN * (node->depth - node->improving), RFP_MARGIN / 3);
    return node->depth <= RFP_MAX_DEPTH && !node->frame->was_pv &&
           node->estimate - margin >= node->beta && !is_cornered_prey(node->frame, node->beta);
}

// So far below alpha that only a capture could help.
static inline bool razoring_applies(const Node *node) {
    return node->depth <= RAZOR_MAX_DEPTH && !is_hunter(node->alpha) &&
           node->estimate + RAZOR_MARGIN * node->depth <= node->alpha;
}

// With only pawns, zugzwang is common, and passing would be better than any real move.
static inline bool has_officers(const Position *position) {
    return position->by_color[position->side] & ~position->by_type[PAWN] & ~position->by_type[KING];
}

static inline bool null_move_applies(const Worker *worker, const Node *node) {
    const Frame *frame = node->frame;
    return node->depth >= NULL_MIN_DEPTH && node->estimate >= node->beta &&
           frame->eval >= node->beta + NULL_EVAL_BASE - NULL_EVAL_MARGIN * node->depth &&
           frame[-1].move != NO_MOVE && frame->ply >= worker->no_passing_before_ply &&
           has_officers(&frame->position);
}

// If we stay above beta even after passing, a real move will almost surely do as well.
static inline bool try_null_move(Worker *worker, Node *node, Score *score) {
    Frame *frame = node->frame;
    const Depth depth = node->depth -
                        (NULL_BASE_REDUCTION + NULL_DEPTH_REDUCTION * node->depth) / PLY_FRACTIONS -
                        min_int((node->estimate - node->beta) / NULL_EVAL_PER_PLY, 3);
    step_past(worker, frame);
    *score = probe_child(worker, node, opposite_kind(node->kind), node->beta, depth);
    if (*score < node->beta)
        return false;
    if (is_win(*score))
        *score = node->beta;
    if (node->depth < NULL_VERIFY_DEPTH || worker->no_passing_before_ply > 0)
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
    const Score target = node->beta + PROBCUT_BASE - node->improving * PROBCUT_BASE / 4;
    const Depth depth = node->depth - 4;
    if (is_win(target) ||
        (node->entry.bound != NO_BOUND && node->entry.depth > depth && node->entry.score < target))
        return false;
    Picker picker;

    picker_start(&picker, &frame->position, frame->threats, &worker->history, &frame->recent,
                 node->entry.move, NO_MOVE);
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

static ALWAYS_INLINE bool try_pruning(Worker *worker, Node *node, Score *score) {
    if (node->kind == PV_NODE || node->excluded != NO_MOVE || in_check(&node->frame->position) ||
        is_decisive(node->beta) || is_decisive(node->alpha))
        return false;
    if (reverse_futility_applies(node)) {
        *score = (node->estimate + node->beta) / 2;
        return true;
    }
    if (razoring_applies(node)) {
        *score = quiesce(worker, node->frame, node->alpha, node->beta, false);
        if (*score <= node->alpha)
            return true;
    }
    if (null_move_applies(worker, node) && try_null_move(worker, node, score))
        return true;
    return node->depth >= PROBCUT_MIN_DEPTH && try_probcut(worker, node, score);
}

// With good ordering, a quiet move this far down the list is hardly ever the best.
static inline bool enough_moves_tried(const Node *node) {
    return node->move_count > (LATE_MOVE_BASE + node->depth * node->depth) >> !node->improving;
}

// No quiet move is likely to gain what is missing to alpha.
static inline bool quiet_moves_are_futile(const Node *node, Depth depth) {
    return depth <= FUTILITY_MAX_DEPTH && !in_check(&node->frame->position) &&
           node->frame->eval + FUTILITY_BASE + FUTILITY_MARGIN * depth <= node->alpha;
}

static inline bool history_condemns(const Node *node, const Candidate *candidate) {
    return node->depth <= HISTORY_PRUNE_MAX_DEPTH &&
           candidate->history < -HISTORY_PRUNE_MARGIN * node->depth;
}

static ALWAYS_INLINE bool move_can_be_pruned(const Node *node, const Candidate *candidate,
                                             Picker *picker) {
    const Frame *frame = node->frame;
    // Until some move is known to escape mate, skipping one could make the mate a false one.
    if (is_root(node) || is_loss(node->best_score) || is_kept_check(picker, candidate->move))
        return false;
    if (!candidate->is_quiet)
        return picker->stage == BAD_NOISY &&
               !exchange_wins_at_least(&frame->position, candidate->move,
                                       -SEE_NOISY_MARGIN * node->depth);

    // The depth that the move would really be searched to.
    const Depth depth = max_int(node->depth - candidate->reduction / PLY_FRACTIONS +
                                    candidate->history / REDUCE_HISTORY_PER_PLY,
                                0);
    if (enough_moves_tried(node) || quiet_moves_are_futile(node, depth)) {
        // The rest are no better, unless this is the killer, which comes out of turn.
        picker->skip_quiets = picker->stage == QUIETS || enough_moves_tried(node);
        return true;
    }
    return history_condemns(node, candidate) ||
           (contains(frame->threats, move_to(candidate->move)) &&
            !exchange_wins_at_least(&frame->position, candidate->move,
                                    -SEE_QUIET_MARGIN * depth * depth));
}
