// Plays one game between two searchers, and ends it early once the result is plain.
#pragma once

#include "bench/games/game_file.h"
#include "engine/base/random.h"
#include "search/searcher.h"

// A random opening that a quick search finds still worth playing.
Position choose_opening(Searcher *judge, Random *random);

// One searcher may take both colours. Each move gets about `nodes` nodes.
void play_game(Searcher *const players[COLOR_COUNT], const Position *start, int64_t nodes,
               bool adjudicate_wins, GameRecord *record);
