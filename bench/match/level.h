// Tura at one of its levels, as an opponent within this process.
#pragma once

#include "engine/base/random.h"
#include "search/searcher.h"

// On the scale of UCI_Elo.
typedef int Level;

typedef struct {
    Level weakest, strongest;
} LevelRange;

LevelRange level_range(void);

// Searches as the engine does with that UCI_Elo, when it has time enough.
SearchResult level_think(Searcher *searcher, Level level, const Game *game, Random *random);
