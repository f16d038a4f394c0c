// What a finished node leaves behind in the histories and the table.
#pragma once

#include "search/tree/node.h"
#include "search/tree/stack.h"

static inline void remember_failure(Node *node, const Candidate *candidate) {
    FailedMoves *failed = candidate->is_quiet ? node->failed_quiet : node->failed_noisy;
    if (failed->count < MAX_FAILED)
        failed->moves[failed->count++] = candidate->move;
}

// Rewards the best move, the more so the later it came. Those that were tried in vain are
// penalised, and the first of them most.
static inline void learn_from_best_move(Worker *worker, const Node *node, int percent) {
    enum { MOST_LATENESS = 4 };
    const Params *params = node->params;
    Frame *frame = node->frame;
    // A cut-off that the evaluation did not expect teaches more.
    const Depth depth = node->depth + (frame->eval <= node->alpha);
    const int lateness = min_int(node->failed_quiet->count, MOST_LATENESS);
    const int malus = history_malus(params, depth) * percent / 100;
    const int bonus = min_int(history_bonus(params, depth) * percent / 100 *
                                  (100 + lateness * params->HISTORY_LATE_WEIGHT) / 100,
                              HISTORY_LIMIT);
    if (is_noisy(&frame->position, node->best_move)) {
        history_add(
            capture_history(&worker->history, &frame->position, frame->threats, node->best_move),
            bonus);
    } else {
        reward_quiet(&worker->history, &frame->recent, &frame->position, frame->threats,
                     node->best_move, bonus);
        for (int i = 0; i < node->failed_quiet->count; i++)
            reward_quiet(&worker->history, &frame->recent, &frame->position, frame->threats,
                         node->failed_quiet->moves[i],
                         malus * 100 / (100 + i * params->HISTORY_MALUS_FADE));
    }
    for (int i = 0; i < node->failed_noisy->count; i++)
        history_add(capture_history(&worker->history, &frame->position, frame->threats,
                                    node->failed_noisy->moves[i]),
                    malus);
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
    if (!parent->move_is_quiet && parent->move != NO_MOVE)
        history_add(
            capture_history(&worker->history, &parent->position, parent->threats, parent->move),
            history_bonus(params, node->depth) * params->HISTORY_CAPTURE_WEIGHT / 100);
}

// The table's move has cut off again, though without a search.
static inline void learn_from_tt_cutoff(Worker *worker, const Node *node) {
    const Frame *frame = node->frame;
    const Move move = node->entry.move;
    if (node->entry.score >= node->beta && move != NO_MOVE && !is_noisy(&frame->position, move) &&
        contains(frame->position.by_color[frame->position.side], move_from(move)))
        reward_quiet(&worker->history, &frame->recent, &frame->position, frame->threats, move,
                     history_bonus(node->params, node->depth) * node->params->HISTORY_TABLE_WEIGHT /
                         100);
}

// A reduced move surprised, and a deeper look has confirmed it or not. The move has been played.
static inline void learn_from_retry(const Node *node, const Candidate *candidate, Score score) {
    const Frame *frame = node->frame;
    const Params *params = node->params;
    const int bonus = score > node->alpha ? history_bonus(params, node->depth)
                                          : history_malus(params, node->depth);
    if (candidate->is_quiet)
        reward_continuations(&frame->recent, piece_on(&frame->position, move_from(candidate->move)),
                             move_to(candidate->move), bonus * params->HISTORY_RETRY_WEIGHT / 100);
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
