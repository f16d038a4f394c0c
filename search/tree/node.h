// The state of one node of the main search.
#pragma once

#include "search/worker.h"

// What a node is expected to turn out as.
typedef enum {
    PV_NODE,  // its exact score is wanted: the window is open
    CUT_NODE, // some move will reach beta; the window is null
    ALL_NODE, // no move will
} NodeKind;

// Of searching a move, in hundredths of a natural logarithm: see prune_quiets.h. One that is worth
// less than nothing is skipped.
typedef int Worth;

// Of the moves that are searched, and so assumed of one that was not appraised.
enum { USUAL_WORTH = 200 };

// Only this many failed moves of a kind are remembered for their penalty.
enum { MAX_FAILED = 32 };

typedef struct {
    int count;
    Move moves[MAX_FAILED];
} FailedMoves;

typedef struct {
    const Params *params;
    Frame *frame;
    NodeKind kind;
    Score alpha, beta;
    Depth depth;
    Move excluded; // set while testing whether the table's move is the only good one

    TtEntry entry;

    Score estimate; // the static evaluation, or the table's score if that knows better
    bool improving; // the evaluation has risen since this side's last turn, or is well over beta

    Worth worth;    // what its quiet moves have in common
    bool has_worth; // it is up to date

    int move_count; // the current move and pruned ones included
    int alpha_raises;
    Depth singularity; // the plies that the table's move got for being the only good one
    Score best_score;
    Score ceiling;  // the most that the tablebases allow
    Move best_move; // NO_MOVE until one raises alpha
    FailedMoves *failed_quiet, *failed_noisy;
} Node;

// A move that is being considered.
typedef struct {
    Move move;
    bool is_quiet;
    bool is_sacrifice;      // a noisy move that seems to lose material
    bool is_ranked_by_rule; // a quiet move, where there is no policy
    int history;
    int priority;  // with which the picker ranked a quiet move
    int reduction; // in PLY_FRACTIONS, by depth and move number alone
    Worth worth;
} Candidate;

// `weight` times the binary logarithm of a count from 1 to 65535, to a quarter: the highest bit of
// the fourth power tells that.
static inline int per_doubling(int weight, int count) {
    const uint64_t square = (uint64_t)count * (uint64_t)count;
    return weight * last_square(square * square | 1) / 4;
}

// What a move's record and its promise add to its depth, in PLY_FRACTIONS.
static inline int earned_depth(const Params *params, const Candidate *candidate) {
    const int weight = candidate->is_quiet ? params->REDUCE_HISTORY : params->REDUCE_NOISY_HISTORY;
    return (candidate->history * weight + candidate->priority * params->REDUCE_PRIORITY) /
           HISTORY_LIMIT;
}

// How far the node seems to be below alpha, or above it if negative. The more a move must gain, the
// less likely it is to.
static inline Score deficit(const Node *node) {
    enum { MOST_SURPLUS = 100, MOST_DEFICIT = 150 };
    return in_check(&node->frame->position) || is_decisive(node->alpha)
               ? 0
               : clamp_int(node->alpha - node->estimate, -MOST_SURPLUS, MOST_DEFICIT);
}

// In per cent of the node's depth, how deep an earlier search found no move better than alpha.
static inline int failed_before(const Node *node) {
    const TtEntry *entry = &node->entry;
    return entry->bound == UPPER_BOUND && entry->score <= node->alpha
               ? 100 * min_int(entry->depth, node->depth) / node->depth
               : 0;
}

static inline bool is_root(const Node *node) {
    return node->frame->ply == 0;
}

// What the child of a null-window search is expected to be.
static inline NodeKind opposite_kind(NodeKind kind) {
    return kind == CUT_NODE ? ALL_NODE : CUT_NODE;
}

// The recursion, defined in alphabeta.c. Scores are fail-soft: they may lie outside the window.
static Score search(Worker *worker, Frame *frame, NodeKind kind, Score alpha, Score beta,
                    Depth depth, Move excluded);

// Searches the next frame to learn only whether it scores `threshold` or more for this one.
static inline Score null_window_search(Worker *worker, const Node *node, NodeKind kind,
                                       Score threshold, Depth depth) {
    return -search(worker, node->frame + 1, kind, -threshold, 1 - threshold, depth, NO_MOVE);
}
