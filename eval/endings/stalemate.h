// Draws by stalemate, which a search that stops at a quiet position would overlook.
#pragma once

#include "engine/position.h"

// Whether the side to move is stalemated or can force that: nothing of it can move but one rook or
// queen, and that can give check. Such a desperado checks for ever, or is taken. If the king can
// escape the checks, the search finds the position where they end.
bool can_claim_stalemate(const Position *position);
