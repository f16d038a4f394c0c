// Lines of self-play in which a player may take a move back.
//
// What a network learns from a line is how the score drifts, and each blunder is noise in that. A
// very short search blunders often, but the search for the reply mostly shows it at once. Trying
// again only there costs much less than searching every move for longer.
#pragma once

#include "bench/games/referee.h"

// Play is broken off at the first of these that is reached.
typedef struct {
    int plies;
    int piece_count;   // left on the board
    Score score;       // for either side
    GameResult result; // to record
} LineEnd;

// A search has about `nodes`, or fewer on a full board. The player keeps what it has learned.
void play_line(Searcher *player, const Position *start, int64_t nodes, LineEnd end,
               GameRecord *record);
