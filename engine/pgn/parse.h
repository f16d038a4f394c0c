// Splits PGN in memory into games and what stands between them.
//
// There is one rule for a token that makes no sense: from there to the end of its line of play, the
// text becomes a comment.
#pragma once

#include "engine/pgn/pgn.h"

typedef enum {
    PGN_NOTHING,
    PGN_GAME,
    PGN_PROSE,      // text between games; a title becomes its game's first comment instead
    PGN_UNREADABLE, // a game with a fault, or of another variant
    PGN_OVERFLOW    // more of a game that was unreadable for its size
} PgnEntryKind;

// Start with all zero, use it again and again, and destroy its game at last.
typedef struct {
    PgnEntryKind kind;
    Text source;
    PgnGame game;        // for PGN_GAME, or if it is salvaged
    Status fault;        // for PGN_UNREADABLE
    const char *culprit; // where in the source the fault is
    bool is_salvaged;    // it is unreadable as a whole, but `game` has the moves before each fault
    bool may_continue;   // text after the end of what was given could still belong to it
} PgnEntry;

// Reads the first entry of `text`. The next one is after its source.
void pgn_parse(Text text, PgnEntry *entry);
