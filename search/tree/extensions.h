// Extensions: a move that is forced, or the only good one, is searched deeper.
#pragma once

#include "engine/movegen.h"
#include "search/tree/node.h"

enum {
    // The TT entry may be this much shallower than the node, and still name a singular move.
    SINGULAR_DEPTH_SLACK = 3,
    NEGATIVE_EXTENSION = 2,
    FIRST_CHECK_MAX_DEPTH = 5,
};

// Keeps chains of extensions from outgrowing the iteration.
static inline bool may_extend(const Worker *worker, const Node *node) {
    return node->frame->ply < 2 * worker->root_depth;
}

// A check with a single answer does not widen the tree, so it is free. One that is the node's first
// move is extended too, where the depth is too small to test it for singularity. The move has been
// played.
static inline bool extends_check(const Worker *worker, const Node *node) {
    const Position *after = &node->frame[1].position;
    return in_check(after) && may_extend(worker, node) &&
           ((node->move_count == 1 && node->depth <= FIRST_CHECK_MAX_DEPTH) ||
            count_legal_moves(after) <= 1);
}

static inline bool may_be_singular(const Worker *worker, const Node *node, Move move) {
    const TtEntry *entry = &node->entry;
    return node->depth >= node->params->SINGULAR_MIN_DEPTH && move == entry->move &&
           node->excluded == NO_MOVE && !is_root(node) && (entry->bound & LOWER_BOUND) &&
           entry->depth >= node->depth - SINGULAR_DEPTH_SLACK && !is_decisive(entry->score) &&
           may_extend(worker, node);
}

// Too shallow for the test below. But a move that cut off although the evaluation is well under
// beta has found something, and is probably the only one that does.
static inline bool is_low_depth_singular(const Worker *worker, const Node *node, Move move) {
    return node->depth < node->params->SINGULAR_MIN_DEPTH && node->kind == CUT_NODE &&
           move == node->entry.move && node->entry.bound == LOWER_BOUND &&
           node->frame->eval <= node->alpha - node->params->SINGULAR_SHALLOW_BASE &&
           may_extend(worker, node);
}

typedef struct {
    Depth extension;
    Score cutoff; // NO_SCORE unless the node can fail high at once
} Singularity;

// Singular extension: search the node without the TT move. If all others fall well short,
// everything hangs on that move. If another reaches beta too, the node is cut off (multi-cut).
static inline Singularity test_singularity(Worker *worker, const Node *node) {
    const Params *params = node->params;
    const bool is_pv = node->kind == PV_NODE;
    const Score singular_beta =
        node->entry.score - max_int(node->depth * params->SINGULAR_MARGIN_16THS / 16, 1);
    const NodeKind kind = node->kind == CUT_NODE ? CUT_NODE : ALL_NODE;
    const Score second_best = search(worker, node->frame, kind, singular_beta - 1, singular_beta,
                                     node->depth / 2 - 1, node->entry.move);
    if (second_best < singular_beta) {
        const bool twice = second_best < singular_beta - (is_pv ? params->SINGULAR_DOUBLE_PV
                                                                : params->SINGULAR_DOUBLE_BASE);
        const bool thrice = twice && !is_pv &&
                            second_best < singular_beta - params->SINGULAR_TRIPLE_BASE &&
                            !is_noisy(&node->frame->position, node->entry.move);
        return (Singularity){1 + twice + thrice, NO_SCORE};
    }
    if (second_best >= node->beta && !is_decisive(second_best))
        return (Singularity){0, second_best};
    // Not the only good move, so the others deserve more of the effort.
    return (Singularity){
        node->entry.score >= node->beta || node->kind == CUT_NODE ? -NEGATIVE_EXTENSION : 0,
        NO_SCORE};
}
