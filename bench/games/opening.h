// Where the games that Tura plays against itself start.
#pragma once

#include "engine/base/random.h"
#include "search/searcher.h"

typedef enum {
    // For training. A network knows only what it has seen, so these add Chess960 starts and random
    // endings, some of them lopsided, to the ones below.
    VARIED_OPENINGS,
    // For matches: some random plies from the ordinary start. With one side ahead, fewer pairs of
    // games are both drawn.
    UNBALANCED_OPENINGS,
    // Few random plies, and nobody is much better.
    BALANCED_OPENINGS,
    // As in ordinary play: moves that the judge's policy likes.
    NATURAL_OPENINGS,
    // The same, but longer.
    MIDDLEGAME_OPENINGS,
    // A few natural moves from a start of Chess960.
    CHESS960_OPENINGS,
} OpeningKind;

// The game is not over. The judge forgets all.
Position choose_opening(OpeningKind kind, Searcher *judge, Random *random);
