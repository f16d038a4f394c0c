// What one line of another program's output holds, whoever printed it: perhaps a move, and numbers.
#pragma once

#include "bench/perft/count/count.h"
#include "engine/notation/move_text.h"

enum { MAX_FIGURES = 12 };

// Where a number stands in its line: a hash of the last word before it, and of how many numbers
// have come since that word. It is the same in every answer, whatever the numbers are.
typedef uint64_t Slot;

typedef struct {
    Count value;
    Slot slot;
    bool looks_like_total; // it is alone in its line, or follows a word such as "nodes"
} Figure;

typedef struct {
    MoveText move;   // the first; empty if there is none. Coordinates are written as in UCI.
    int before_move; // how many of the figures precede it
    Text after_move; // the rest of the line
    bool is_search;  // the line reports on a search, and its numbers are left out
    int count;
    Figure figures[MAX_FIGURES];
} OutputLine;

// Readings that would spoil the lines of a program that does not write so.
typedef struct {
    bool is_algebraic;     // "Nf3" and "d3" are moves
    bool groups_by_spaces; // "8 902" is one number
} Style;

OutputLine output_line_of(Text line, Style style);
