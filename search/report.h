// What a search tells its caller. It prints nothing itself.
#pragma once

#include "engine/position.h"
#include "eval/score.h"
#include "search/limits.h"

typedef struct {
    int length;
    Move moves[MAX_PLY];
} Line;

// A move, with the line that the search expects to follow it. The line is empty if there is no
// legal move. It stops where the game would, and if the score is a mate it ends in that mate.
typedef struct {
    Score score;
    Depth depth;
    int selective_depth; // the furthest ply reached
    Line line;
    bool is_lower_bound; // the search ended when it knew only that the move scores at least this
} Variation;

typedef struct {
    uint64_t nodes;
    Microseconds elapsed;
    int tt_permille;
    uint64_t tablebase_hits;
    bool is_known_draw; // by the tablebases
} Progress;

// Called on the thread that started the search. Any function may be NULL.
typedef struct {
    void *context;
    // `rank` counts from 1. The last call with rank 1 gives the variation that the search returns.
    void (*on_variation)(void *context, int rank, const Variation *variation,
                         const Progress *progress);
    // Only once the search has run for a few seconds. `number` counts from 1.
    void (*on_root_move)(void *context, Depth depth, Move move, int number);
    // With one in every few dozen of the positions that the leading thread enters.
    void (*on_glimpse)(void *context, const Position *position);
} Observer;

typedef struct {
    Variation best;
    uint64_t nodes;
    bool has_no_mate; // it is proved that the mate which the limits ask for does not exist
    Microseconds elapsed;
} SearchResult;

static inline Move first_move(const Variation *variation) {
    return variation->line.length > 0 ? variation->line.moves[0] : NO_MOVE;
}

static inline void line_join(Line *line, Move first, const Line *rest) {
    line->moves[0] = first;
    for (int i = 0; i < rest->length; i++)
        line->moves[i + 1] = rest->moves[i];
    line->length = rest->length + 1;
}
