// What a finished node leaves behind in the histories and the table.
#pragma once

#include "search/node.h"
#include "search/walk.h"

static inline void remember_failure(Node *node, const Candidate *candidate) {
    FailedMoves *failed = candidate->is_quiet ? node->failed_quiet : node->failed_noisy;
    if (failed->count < MAX_FAILED)
        failed->moves[failed->count++] = candidate->move;
}

// Rewards the move that cut off, and penalises those that were tried before it in vain.
static inline void learn_from_cutoff(Worker *worker, const Node *node) {
    Frame *frame = node->frame;
    const Position *position = &frame->position;
    History *history = &worker->history;
    // A cut-off that the evaluation did not expect teaches more.
    const int bonus = history_bonus(node->depth + (frame->eval <= node->alpha));
    if (is_noisy(position, node->best_move)) {
        merit_add(noisy_merit(history, position, frame->threats, node->best_move), bonus);
    } else {
        frame->killer = node->best_move;
        reward_quiet(history, &frame->recent, position, frame->threats, node->best_move, bonus);
        for (int i = 0; i < node->failed_quiet->count; i++)
            reward_quiet(history, &frame->recent, position, frame->threats,
                         node->failed_quiet->moves[i], -bonus);
    }
    for (int i = 0; i < node->failed_noisy->count; i++)
        merit_add(noisy_merit(history, position, frame->threats, node->failed_noisy->moves[i]),
                  -bonus);
}

// We expected to refute the opponent's quiet move and could not, so it is better than it looked.
static inline void learn_from_fail_low(Worker *worker, const Node *node) {
    const Frame *parent = node->frame - 1;
    if (parent->move_is_quiet && node->kind != ALL_NODE)
        reward_quiet(&worker->history, &parent->recent, &parent->position, parent->threats,
                     parent->move, history_bonus(node->depth) / 2);
}

// A quiet move that raises the evaluation is worth trying early, before any search has said so.
static inline void learn_from_eval_change(Worker *worker, const Frame *frame) {
    const Frame *parent = frame - 1;
    if (!parent->move_is_quiet || parent->eval == NO_SCORE)
        return;
    const Score gain = -frame->eval - parent->eval + TEMPO_ALLOWANCE;
    merit_add(quiet_merit(&worker->history, parent->position.side, parent->threats, parent->move),
              clamp_int(gain * EVAL_GAIN_WEIGHT, -EVAL_GAIN_MAX, EVAL_GAIN_MAX));
}

// Captures are the search's business, not the evaluation's, and a bound says nothing if it lies on
// the wrong side of the evaluation.
static inline void learn_eval_error(const Node *node, Bound bound) {
    const Frame *frame = node->frame;
    // Where a rule of the endings errs, its neighbours with the same pawns do not.
    if (in_check(&frame->position) || is_known_ending(&frame->position) ||
        (node->best_move != NO_MOVE && is_noisy(&frame->position, node->best_move)))
        return;
    if (bound & (node->best_score > frame->eval ? LOWER_BOUND : UPPER_BOUND))
        corrections_learn(&frame->corrections, node->best_score - frame->eval, node->depth);
}

static ALWAYS_INLINE void record_result(Worker *worker, const Node *node) {
    Frame *frame = node->frame;
    const Bound bound = node->best_score >= node->beta ? LOWER_BOUND
                        : node->best_move != NO_MOVE   ? EXACT
                                                       : UPPER_BOUND;
    if (bound == LOWER_BOUND) {
        frame->cutoffs++;
        learn_from_cutoff(worker, node);
    } else if (bound == UPPER_BOUND && node->excluded == NO_MOVE) {
        learn_from_fail_low(worker, node);
    }
    // With some moves left out, the score is not the position's.
    if (node->excluded != NO_MOVE ||
        (is_root(node) && (worker->root.settled > 0 || !worker->root.has_all_moves)))
        return;
    learn_eval_error(node, bound);
    table_store(&worker->table, &frame->position, frame->ply,
                (Entry){node->best_move, node->best_score, min_int(node->depth, MAX_PLY), bound,
                        node->frame->was_pv});
}
