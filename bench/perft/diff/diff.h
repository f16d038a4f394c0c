// Finds where another program's perft goes wrong.
#pragma once

#include "bench/perft/count/perft.h"
#include "bench/perft/diff/tested_engine.h"

typedef enum {
    NO_DIFFERENCE,
    WRONG_MOVES, // it lists other moves than the legal ones, or if it lists none, another number
    WRONG_COUNT, // its count under `move` is wrong, yet right once it is told to play that move
    WRONG_TOTAL, // the count under each move is right, but its total is not their sum
    LEFT_OVER    // it is wrong after other questions, and right when started afresh
} DifferenceKind;

enum { NONE_MISPLAYED = -1 };

typedef struct {
    DifferenceKind kind;
    PerftLine line; // to the position where it shows
    int depth;      // that was asked for there
    Division ours;
    Answer theirs;
    Move move;     // for WRONG_COUNT
    int misplayed; // for WRONG_MOVES: the index in `line` of a move that it plays wrongly
} Difference;

// Compares the counts at one depth, and follows a move whose count differs until the cause shows.
// Try the depths in rising order to find the shortest way to a fault.
Status diff_find(Perft *perft, TestedEngine *tested, const PerftLine *line, int depth,
                 Difference *difference);

// The same, for a caller who will not ask whether an earlier question is to blame.
Status diff_follow(Perft *perft, TestedEngine *tested, const PerftLine *line, int depth,
                   Difference *difference);

enum { NOT_LEGAL = -1 };

// The index in `ours` of the move that is written so.
int diff_find_legal(const Difference *difference, MoveText move);
