// The distinct positions after some number of plies, each with the number of lines that reach it.
//
// Positions are kept whole, so no two are ever confused. They are the same if the pieces, the
// castling rights and the legal en-passant captures are. All lives in one block of fixed size: the
// list for the present ply at the front, and behind it the hash set in which the next is gathered.
#pragma once

#include "bench/perft/count/perft.h"

// Four bits for each square, one in each plane.
typedef struct {
    Bitboard planes[4];
    uint64_t lines; // 0 in an empty slot; sticks at UINT64_MAX
} CensusEntry;

typedef struct {
    CensusEntry *entries;
    size_t count, room; // in entries
    int ply;
    Color side;
    const PerftSettings *settings; // for the size and for progress
} Census;

// Starts with `root` alone, in `table_megabytes` or one megabyte, whichever is more.
Status census_create(Census *census, const Position *root, const PerftSettings *settings);
void census_destroy(Census *census);

// The move counters are those of a new game.
Position census_position(const Census *census, size_t index);

// Moves on by one ply. If that does not fit, returns false and changes nothing.
bool census_advance(Census *census);

// Puts the entries in an order that depends on the positions alone.
void census_sort(Census *census);

// The number of distinct positions at `ply`, which is beyond the census's own. What does not fit is
// counted in several passes; too many of those are refused. Advances the census if there is room.
Status census_count(Census *census, int ply, uint64_t *distinct);
