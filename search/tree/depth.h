// How deep each move is searched: forced moves further, unpromising ones less far.
#pragma once

#include "engine/movegen.h"
#include "search/tree/node.h"

enum {
    MANY_CUTOFFS = 3,
    EARLY_MOVES = 3,
    // The table's entry may be this much shallower than the node, and still name a singular move.
    SINGULAR_DEPTH_SLACK = 3,
    NOT_SINGULAR_REDUCTION = 2,
    MOST_TELLING_WORTH = 500,
    MOST_TELLING_PLY = 16,
    USUAL_PLY = 7,
    USUAL_PIECES = 21,
};

static inline int base_reduction(const Worker *worker, const Node *node) {
    return worker->reductions[min_int(node->depth, REDUCTION_RANGE - 1)]
                             [min_int(node->move_count, REDUCTION_RANGE - 1)];
}

// In PLY_FRACTIONS, by what the move itself promises. It has been played.
static inline int reduction_of_move(const Node *node, const Candidate *candidate) {
    const Params *params = node->params;
    const Frame *frame = node->frame, *parent = frame - 1;
    int reduction = candidate->reduction - earned_depth(params, candidate);
    reduction -=
        (min_int(candidate->worth, MOST_TELLING_WORTH) - USUAL_WORTH) * params->REDUCE_WORTH / 100;
    // A low priority says less if no policy gave it.
    reduction -= candidate->is_ranked_by_rule * params->REDUCE_NO_POLICY;
    // A sacrifice that survived pruning needs depth to show its point.
    reduction -= candidate->is_sacrifice * params->REDUCE_SACRIFICE;
    reduction -= in_check(&frame[1].position) * params->REDUCE_CHECK;
    // The policy makes the first move the best so often that its nearest rivals need little more
    // depth than the rest.
    reduction += (node->move_count <= EARLY_MOVES) * params->REDUCE_EARLY;
    if (!candidate->is_quiet)
        return reduction - params->REDUCE_NOISY;
    // A step within the opponent's reach forces matters.
    reduction -= contains(frame->threats, move_to(candidate->move)) * params->REDUCE_CONTACT;
    // A capture is seldom answered by a quiet move.
    return reduction +
           (parent->move != NO_MOVE && !parent->move_is_quiet) * params->REDUCE_AFTER_NOISY;
}

// By what searches have shown of the node's other moves.
static inline int reduction_by_rivals(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    const TtEntry *entry = &node->entry;
    // Each best move so far has made a still better one less likely.
    int reduction = node->alpha_raises * params->REDUCE_RAISED_ALPHA;
    reduction += node->singularity * params->REDUCE_SINGULAR;
    reduction += failed_before(node) * params->REDUCE_FAILED_BEFORE / 100;
    // It was on the main line once, but its score has been left behind.
    reduction += (frame->was_pv && entry->bound != NO_BOUND && entry->score <= node->alpha) *
                 params->REDUCE_FALLEN_PV;
    // If a capture is best here, a quiet move rarely is.
    reduction += (entry->move != NO_MOVE && is_noisy(&frame->position, entry->move)) *
                 params->REDUCE_NOISY_TABLE_MOVE;
    // The opponent has been refuting our moves with ease.
    return reduction + (frame[1].cutoffs >= MANY_CUTOFFS) * params->REDUCE_MANY_CUTOFFS;
}

// By how much the node matters, and how it stands.
static inline int reduction_of_node(const Node *node) {
    const Params *params = node->params;
    const Frame *frame = node->frame;
    int reduction = !frame->was_pv * params->REDUCE_OFF_PV;
    reduction -= (node->kind == PV_NODE) * params->REDUCE_PV;
    reduction += (node->kind == CUT_NODE) * params->REDUCE_CUT_NODE;
    reduction -= abs(frame->correction) * params->REDUCE_DOUBT;
    reduction += deficit(node) * params->REDUCE_DEFICIT / 100;
    reduction += !node->improving * params->REDUCE_NOT_IMPROVING;
    // A move that came late in its own list usually has an answer.
    reduction -= per_doubling(params->REDUCE_LATE_PARENT, frame[-1].move_number);
    // An oversight far from the root seldom changes the choice there.
    reduction += (min_int(frame->ply, MOST_TELLING_PLY) - USUAL_PLY) * params->REDUCE_PLY;
    // A full board has more moves to spread the nodes over.
    return reduction +
           (count_squares(occupied_squares(&frame->position)) - USUAL_PIECES) * params->REDUCE_MEN;
}

// Late move reductions, in plies. The move has been played.
static inline Depth late_move_reduction(const Node *node, const Candidate *candidate) {
    const int reduction =
        reduction_of_move(node, candidate) + reduction_by_rivals(node) + reduction_of_node(node);
    return reduction / PLY_FRACTIONS - 1;
}

// The last move was reduced before its evaluation was known. It gets a ply back if it turns out to
// have gained, and all of them if it ties the opponent down. It loses one more if it has lost much.
static inline Depth depth_adjustment(const Node *node) {
    const Frame *frame = node->frame, *parent = frame - 1;
    if (parent->reduction <= 0 || node->excluded != NO_MOVE || frame->eval == NO_SCORE ||
        parent->eval == NO_SCORE)
        return 0;
    if (frame->is_tied_down)
        return parent->reduction;
    const Score loss = frame->eval + parent->eval;
    if (loss < 0)
        return parent->reduction >= node->params->HINDSIGHT_DEEPER_PLIES;
    return -(node->depth >= 2 && !frame->was_pv && loss > node->params->HINDSIGHT_SHALLOWER_BASE);
}

// Internal iterative reduction: with no move from the table the ordering is poor. A shallower
// search is cheaper, and leaves a move for the next visit.
static inline bool iir_applies(const Node *node) {
    return node->depth >= node->params->UNKNOWN_NODE_MIN_DEPTH && node->entry.move == NO_MOVE &&
           node->kind != ALL_NODE && !is_root(node) && node->excluded == NO_MOVE;
}

// Keeps chains of extensions from outgrowing the iteration.
static inline bool may_extend(const Worker *worker, const Node *node) {
    return node->frame->ply < 2 * worker->root_depth;
}

// A check with a single answer does not widen the tree, so it is free. The move has been played.
static inline bool has_forced_reply(const Worker *worker, const Node *node) {
    const Position *after = &node->frame[1].position;
    return in_check(after) && may_extend(worker, node) && count_legal_moves(after) <= 1;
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
static inline bool is_surprising_cutoff(const Worker *worker, const Node *node, Move move) {
    return node->depth < node->params->SINGULAR_MIN_DEPTH && node->kind == CUT_NODE &&
           move == node->entry.move && node->entry.bound == LOWER_BOUND &&
           node->frame->eval <= node->alpha - node->params->SURPRISE_BASE &&
           may_extend(worker, node);
}

typedef struct {
    Depth extension;
    Score cutoff; // NO_SCORE unless the node can fail high at once
} Singularity;

// Searches the node without the table's move. If all others fall well short, everything hangs on
// that move, and it is extended. If another reaches beta too, the node is as good as cut off.
static inline Singularity test_singularity(Worker *worker, const Node *node) {
    const Params *params = node->params;
    const bool is_pv = node->kind == PV_NODE;
    // A node that has left the main line has had its share of extensions.
    const Score bar = node->entry.score - params->SINGULAR_BASE -
                      (node->frame->was_pv && !is_pv) * params->SINGULAR_WAS_PV -
                      node->depth * params->SINGULAR_MARGIN_16THS / 16;
    const NodeKind kind = node->kind == CUT_NODE ? CUT_NODE : ALL_NODE;
    const Score rival =
        search(worker, node->frame, kind, bar - 1, bar, (node->depth - 1) / 2, node->entry.move);
    if (rival < bar) {
        const bool twice =
            rival < bar - (is_pv ? params->SINGULAR_DOUBLE_PV : params->SINGULAR_DOUBLE_BASE);
        const bool thrice = twice && !is_pv && rival < bar - params->SINGULAR_TRIPLE_BASE &&
                            !is_noisy(&node->frame->position, node->entry.move);
        return (Singularity){1 + twice + thrice, NO_SCORE};
    }
    if (rival >= node->beta && !is_decisive(rival))
        return (Singularity){0, rival};
    // Not the only good move, so the others deserve more of the effort.
    return (Singularity){
        node->entry.score >= node->beta || node->kind == CUT_NODE ? -NOT_SINGULAR_REDUCTION : 0,
        NO_SCORE};
}
