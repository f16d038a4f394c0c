// What a search is asked to do, and how its caller steers it meanwhile.
#pragma once

#include "engine/base/arithmetic.h"
#include "engine/move.h"
#include "engine/os/clock.h"
#include "search/skill/handicap.h"

#include <stdatomic.h>

// In plies.
typedef int Depth;
enum { MAX_DEPTH = 128 };

// Zero is a value like any other: a clock at zero does not mean "no limit".
typedef struct {
    bool given;
    int64_t value;
} Limit;

// What the latest moves cost on the clock, beyond the time that they were searched for.
typedef struct {
    Microseconds usual, worst;
} Lag;

// All the limits that are given apply together. With none, the search ends at MAX_DEPTH.
typedef struct {
    Limit clock; // of the side to move, in milliseconds, as are `increment` and `move_time`
    Limit increment;
    Limit moves_to_go;
    Limit move_time;
    Limit depth;
    Limit nodes;
    Limit soft_nodes;  // no new iteration starts after this many
    Limit usual_nodes; // the same, but more for a hard choice and fewer for an easy one
    Limit mate;        // ends at a mate in this many moves or fewer, or at proof that there is none
    Milliseconds overhead; // the least that a move is taken to lose on its way to the clock
    Lag lag;
    int64_t nodes_per_second; // if set, time is told by the nodes, the same on any machine
    bool may_ponder;          // between this move and the next
    int lines;                // how many of the best moves get a score and a line; 0 means 1
    MoveList root_moves;      // legal moves to choose among; empty means all
    Handicap handicap;        // with one, the search uses a single thread and no tablebases
} Limits;

// Owned by the caller, so a flag that is set before the search starts cannot be lost.
typedef struct {
    atomic_bool stop;
    atomic_bool pondering; // time runs, but cannot end the search until this is cleared
} Control;

static inline Limit limit_of(int64_t value) {
    return (Limit){true, value};
}

// Over a year, and small enough that the time manager's products do not overflow.
#define LONGEST_TIME (INT64_C(1) << 35)

// Zero for a time that is negative or not given.
static inline Microseconds microseconds_of(Limit milliseconds) {
    return milliseconds.given ? clamp_int64(milliseconds.value, 0, LONGEST_TIME) * 1000 : 0;
}
