// How natural a move looks to a person, before any calculation. The rules are a beginner's lessons:
// take, check, threaten, develop, castle, go forward, and leave nothing where it can be taken.
#pragma once

#include "engine/position.h"
#include "eval/score.h"

// In centipawns that a club player would give up to play it. Negative for an odd-looking move.
Score appeal_of(const Position *position, Move move);

// One of the moves that everybody knows for the first few plies, or NO_MOVE after them.
Move customary_move(const Position *position, uint64_t seed);
