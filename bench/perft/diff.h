// Finds where another program's perft goes wrong.
#pragma once

#include "bench/perft/rival.h"

typedef enum {
    NO_DIFFERENCE,
    WRONG_MOVES, // it lists other moves than the legal ones
    WRONG_COUNT, // its count under `move` is wrong, yet right once it is told to play that move
    WRONG_TOTAL  // its counts are right, but its total is not their sum
} DifferenceKind;

enum { NONE_MISPLAYED = -1 };

typedef struct {
    DifferenceKind kind;
    PerftLine line; // to the position where it shows
    int depth;      // that was asked for there
    Division ours;
    Answer theirs;
    int move;      // for WRONG_COUNT: an index into `ours`
    int misplayed; // for WRONG_MOVES: the index in `line` of a move that it plays wrongly
} Difference;

// Compares the counts at one depth, and follows a move whose count differs until the cause shows.
// Try the depths in rising order to find the shortest way to a fault.
Status diff_find(Perft *perft, Rival *rival, const PerftLine *line, int depth,
                 Difference *difference);

// Prints the position, the way there and what is wrong with it.
void diff_print(const Difference *difference, FILE *stream);
