// The state of one node of the main search.
#pragma once

#include "search/worker.h"

// What a node is expected to turn out as.
typedef enum {
    PV_NODE,  // its exact score is wanted: the window is open
    CUT_NODE, // some move will reach beta; the window is null
    ALL_NODE, // no move will
} NodeKind;

// Of searching a quiet move: see prune_quiets.h. One that is worth less than nothing is skipped.
typedef int Worth;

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
    Move excluded; // set while testing whether the TT move is the only good one

    TtEntry entry;

    Score estimate; // the static evaluation, or the TT score if that knows better
    bool improving; // the evaluation has risen since this side's last turn, or reaches beta

    Worth worth;    // what its quiet moves have in common
    bool has_worth; // it is up to date

    int move_count; // the current move and pruned ones included
    int alpha_raises;
    Score best_score;
    Score ceiling;  // the most that the tablebases allow
    Move best_move; // NO_MOVE until one raises alpha
    FailedMoves *failed_quiet, *failed_noisy;
} Node;

// A move that is being considered.
typedef struct {
    Move move;
    bool is_quiet;
    bool is_bad_capture; // a noisy move that seems to lose material
    int priority;        // a quiet move's rank in the picker, or a noisy one's capture history
} Candidate;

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
