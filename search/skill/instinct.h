// How natural a move looks to a person, before any calculation. The rules are a beginner's lessons:
// take, check, threaten, develop, castle, go forward, and leave nothing where it can be taken.
#pragma once

#include "engine/position.h"
#include "eval/score.h"

// In centipawns that a club player would give up to play it. Negative for an odd-looking move.
Score appeal_of(const Position *position, Move move);

// What experience adds to the lessons: how much less a quiet move is worth to such a player because
// the policy would think of others first. Zero for other moves, and if `policy` is NULL.
Score oddness_of(const int16_t *policy, const Position *position, Move move);

// One of the moves that everybody knows for the first few plies, or NO_MOVE after them.
Move customary_move(const Position *position, uint64_t seed);
