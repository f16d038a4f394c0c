// What the tags of a game mean.
#pragma once

#include "engine/pgn/pgn.h"

// Sets the game's start from its FEN and Variant tags. On failure, `culprit` is the value at fault.
Status pgn_read_start(PgnGame *game, const char **culprit);

// Sets the game's result from its Result tag and from the marker after its moves, which may be
// empty. What the standard's four values cannot say, such as a forfeit, becomes a last comment.
Status pgn_read_result(PgnGame *game, Text marker);
