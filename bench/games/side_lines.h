// Side lines: a few plies played on from positions that a search meets inside its tree.
//
// The search asks the network mostly about positions that no game would reach, after odd moves and
// doubtful sacrifices. A network that has seen only games is least sure just there, and the search
// is drawn to its mistakes.
#pragma once

#include "bench/games/take_back.h"
#include "engine/base/random.h"

enum { MAX_SIDE_LINES = 32, SIDE_LINE_PLIES = 6 };

typedef struct {
    int count;
    GameRecord records[MAX_SIDE_LINES];
} SideLines;

// Together they have about as many positions as the game.
void play_side_lines(Searcher *player, const GameRecord *record, int64_t nodes, Random *random,
                     SideLines *lines);
