// What a finished node leaves behind in the histories and the transposition table.
#pragma once

#include "search/tree/node.h"
#include "search/tree/stack.h"

enum { LEAST_PV_HEIR_DEPTH = 4 };

static inline void remember_failure(Node *node, const Candidate *candidate) {
    FailedMoves *failed = candidate->is_quiet ? node->failed_quiet : node->failed_noisy;
    if (failed->count < MAX_FAILED)
        failed->moves[failed->count++] = candidate->move;
}

// Near the horizon the first move mostly cuts off, and most others would have too. Such nodes are
// so many that they would drown what the deeper ones have learned.
static inline bool was_easy(const Node *node) {
    return node->move_count == 1 && node->depth <= node->params->HISTORY_EASY_DEPTH;
}

// Rewards the best move, and penalises those that were tried in vain.
static inline void learn_from_best_move(Worker *worker, const Node *node, int percent) {
    History *history = &worker->history;
    const Frame *frame = node->frame;
    const Position *position = &frame->position;
    // A cut-off that the evaluation did not expect teaches more.
    const Depth depth = node->depth + (frame->eval <= node->alpha);
    const int bonus = history_bonus(node->params, depth) * percent / 100;
    if (is_noisy(position, node->best_move)) {
        history_add(capture_history(history, position, frame->threats, node->best_move), bonus);
    } else if (!was_easy(node)) {
        reward_quiet(history, &frame->recent, position, frame->threats, node->best_move, bonus);
        for (int i = 0; i < node->failed_quiet->count; i++)
            reward_quiet(history, &frame->recent, position, frame->threats,
                         node->failed_quiet->moves[i], -bonus);
    }
    for (int i = 0; i < node->failed_noisy->count; i++)
        history_add(
            capture_history(history, position, frame->threats, node->failed_noisy->moves[i]),
            -bonus);
}

// We could not refute the opponent's move. A quiet one is better than it looked if we expected to,
// and if it left us well below our evaluation.
static inline void learn_from_fail_low(Worker *worker, const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame, *parent = frame - 1;
    const bool is_surprise =
        frame->eval != NO_SCORE && node->best_score < frame->eval - params->HISTORY_SURPRISE_BASE;
    const int percent = (node->kind != ALL_NODE) * params->HISTORY_FAIL_LOW_WEIGHT +
                        is_surprise * params->HISTORY_SURPRISE_WEIGHT;
    if (parent->move_is_quiet && percent > 0)
        reward_quiet(&worker->history, &parent->recent, &parent->position, parent->threats,
                     parent->move,
                     min_int(history_bonus(params, node->depth) * percent / 100, HISTORY_LIMIT));
}

// The TT move has cut off again, though without a search.
static inline void learn_from_tt_cutoff(Worker *worker, const Node *node) {
    const Frame *frame = node->frame;
    const Move move = node->entry.move;
    if (node->entry.score >= node->beta && move != NO_MOVE && !is_noisy(&frame->position, move) &&
        contains(frame->position.by_color[frame->position.side], move_from(move)))
        reward_quiet(&worker->history, &frame->recent, &frame->position, frame->threats, move,
                     history_bonus(node->params, node->depth));
}

// A reduced move surprised, and the last look has confirmed it or not. The move has been played.
static inline void learn_from_re_search(Worker *worker, const Node *node,
                                        const Candidate *candidate, Score score) {
    const Frame *frame = node->frame;
    const int bonus = history_bonus(node->params, node->depth) * (score > node->alpha ? 1 : -1);
    if (candidate->is_quiet)
        reward_continuations(&worker->history, &frame->recent, &frame->position, frame->threats,
                             candidate->move, bonus);
}

// A quiet move that raises the evaluation is worth trying early, before any search has said so.
static inline void learn_from_eval_change(Worker *worker, const Frame *frame) {
    const Frame *parent = frame - 1;
    if (!parent->move_is_quiet || parent->eval == NO_SCORE)
        return;
    const Params *params = &worker->params;
    const Score gain = -frame->eval - parent->eval + params->TEMPO_ALLOWANCE;
    history_add(
        butterfly_history(&worker->history, parent->position.side, parent->threats, parent->move),
        clamp_int(gain * params->EVAL_GAIN_WEIGHT, -params->EVAL_GAIN_MAX, params->EVAL_GAIN_MAX));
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
        corrections_learn(node->params, &frame->corrections, node->best_score - frame->eval,
                          node->depth);
}

static ALWAYS_INLINE void record_result(Worker *worker, const Node *node) {
    Frame *frame = node->frame;
    const Bound bound = node->best_score >= node->beta ? LOWER_BOUND
                        : node->best_move != NO_MOVE   ? EXACT
                                                       : UPPER_BOUND;
    if (bound == LOWER_BOUND) {
        frame->cutoffs++;
        if (!is_noisy(&frame->position, node->best_move))
            frame->killer = node->best_move;
        learn_from_best_move(worker, node, 100);
    } else if (bound == EXACT) {
        learn_from_best_move(worker, node, node->params->HISTORY_EXACT_WEIGHT);
    } else if (node->excluded == NO_MOVE) {
        learn_from_fail_low(worker, node);
        // The move that led here may well join the principal variation.
        frame->was_pv |= frame[-1].was_pv && node->depth >= LEAST_PV_HEIR_DEPTH;
    }
    // With some moves left out, the score is not the position's.
    if (node->excluded != NO_MOVE ||
        (is_root(node) && (worker->root.settled > 0 || !worker->root.has_all_moves)))
        return;
    learn_eval_error(node, bound);
    tt_store(&worker->tt, &frame->position, frame->ply,
             (TtEntry){node->best_move, node->best_score, min_int(node->depth, MAX_PLY), bound,
                       node->frame->was_pv});
}
