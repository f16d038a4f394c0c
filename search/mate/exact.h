// An exact prover for "mate in N". Unlike the ordinary search it prunes nothing, so it sees quiet
// key moves and zugzwang, and when it finds no mate there is none.
#pragma once

#include "engine/base/status.h"
#include "engine/game.h"
#include "search/report.h"

enum { MAX_MATE_MOVES = MAX_PLY / 2 };

typedef struct {
    int moves;                  // mate in this many or fewer; more than MAX_MATE_MOVES means that
    const MoveList *root_moves; // legal first moves to choose among; NULL or empty means all
    // Asked about once in a thousand nodes, for the stop flag and any limits. May be NULL.
    bool (*should_stop)(void *context, uint64_t nodes);
    void *context;
} MateQuery;

typedef enum { MATE_FOUND, NO_MATE, MATE_SEARCH_STOPPED } MateOutcome;

typedef struct {
    MateOutcome outcome;
    // For MATE_FOUND, the shortest mate against the longest defence, with its score and depth.
    Variation best;
    uint64_t nodes;
} MateResult;

// The defender escapes by the fifty-move rule, or by a third repetition of a position of the game.
// Fails only for want of memory.
Status mate_prove(const Game *game, const MateQuery *query, MateResult *result);
