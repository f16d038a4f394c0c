// Forward pruning of single moves, by futility and by static exchange evaluation (SEE). As for
// whole nodes, each rule is a bet.
#pragma once

#include "search/tree/mate_threats.h"
#include "search/tree/prune_quiets.h"

static inline bool may_prune_moves(const Node *node) {
    // Only a search of very few nodes gains by overlooking a move at the root.
    if (is_root(node) && node->depth > node->params->ROOT_PRUNE_MAX_DEPTH)
        return false;
    if (node->frame[-1].is_tied_down)
        return false;
    // Until some move is known to escape mate, skipping one could make the mate a false one.
    return !is_loss(node->best_score);
}

// The moves that are skipped were not refuted, so the node's upper bound must allow for them.
static inline void allow_for_quiet_moves(Node *node) {
    const Score futility = node->frame->eval + node->params->QUIET_HOPE_BASE;
    if (!in_check(&node->frame->position) && futility <= node->alpha)
        node->best_score = max_int(node->best_score, futility);
}

// Call it before each move is picked. Listing the quiet moves costs as much as searching two, so
// they may be skipped unseen.
static ALWAYS_INLINE void appraise_quiet_moves(Node *node, Picker *picker) {
    if (!may_prune_moves(node))
        return;
    if (!node->has_worth) {
        node->has_worth = true;
        node->worth = worth_of_node(node);
        picker_find_checks(picker);
    }
    if (picker->stage <= LIST_QUIETS &&
        worth_of_turn(node, node->move_count + 1) + node->params->QUIET_UNLISTED < 0) {
        picker->skip_quiets = true;
        allow_for_quiet_moves(node);
    }
}

// Checks are how the better side forces matters, and the evaluation cannot judge them.
static inline bool keeps_checks(const Node *node) {
    return node->alpha >= node->params->KEEP_CHECKS_SCORE ||
           plays_for_stalemate(&node->frame->position);
}

// Checks, and sacrifices with check, are what the hunt is about, and how a stalemate is forced.
static inline bool is_unprunable_check(const Node *node, const Picker *picker, Move move) {
    return is_kept_check(picker, move) &&
           (is_hunter(node->params, node->alpha) || plays_for_stalemate(&node->frame->position));
}

static inline bool loses_more_than(const Node *node, Move move, Score allowance) {
    return contains(node->frame->threats, move_to(move)) &&
           !see_at_least(&node->frame->position, move, -allowance);
}

static ALWAYS_INLINE bool try_pruning_quiet_move(Node *node, const Candidate *candidate,
                                                 Picker *picker) {
    const Worth of_priority = worth_of_priority(node, picker, candidate->priority);
    const Worth worth = of_priority + worth_of_forcing(node, picker, candidate->move);
    if (worth >= node->params->QUIET_LOSING ||
        (worth >= 0 && !loses_more_than(node, candidate->move, 0)))
        return false;
    // The rest are no better, unless this is the killer, which comes out of turn.
    picker->skip_quiets |= picker->stage == QUIETS && of_priority < 0;
    allow_for_quiet_moves(node);
    return true;
}

// A capture that loses material is no way to catch up.
static inline bool bad_capture_is_futile(const Node *node) {
    const Params *params = node->params;
    return node->depth <= params->NOISY_FUTILITY_MAX_DEPTH && !in_check(&node->frame->position) &&
           node->frame->eval + params->NOISY_FUTILITY_MARGIN * node->depth <= node->alpha;
}

// Futility pruning of captures: even with its victim for nothing, we would be well short of alpha.
// A victim is worth half as much again as it counts, since its positional value goes with it.
static inline bool try_pruning_good_capture(Node *node, const Candidate *candidate) {
    const Params *params = node->params;
    const Position *position = &node->frame->position;
    if (node->depth > params->NOISY_FUTILITY_MAX_DEPTH || in_check(position) ||
        is_promotion(candidate->move) || is_hunter(params, node->alpha))
        return false;
    const Score futility =
        node->frame->eval + piece_value(captured_type(position, candidate->move)) * 3 / 2 +
        params->CAPTURE_FUTILITY_BASE + params->CAPTURE_FUTILITY_MARGIN * node->depth;
    if (futility > node->alpha)
        return false;
    node->best_score = max_int(node->best_score, futility);
    return true;
}

// May also tell the picker to skip the quiet moves that remain.
static ALWAYS_INLINE bool try_pruning_move(Node *node, const Candidate *candidate, Picker *picker) {
    if (!may_prune_moves(node) || is_unprunable_check(node, picker, candidate->move))
        return false;
    if (candidate->is_quiet)
        return try_pruning_quiet_move(node, candidate, picker);
    if (is_kept_check(picker, candidate->move))
        return loses_more_than(node, candidate->move, node->params->SEE_CHECK_MARGIN * node->depth);
    if (candidate->is_bad_capture)
        return bad_capture_is_futile(node) ||
               !see_at_least(&node->frame->position, candidate->move,
                             -node->params->SEE_NOISY_MARGIN * node->depth);
    return try_pruning_good_capture(node, candidate);
}
