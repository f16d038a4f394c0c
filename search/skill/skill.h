// Playing below full strength: the lower the rating, the fewer nodes and the worse the judgement.
// No clock is involved, so the strength is the same on any machine that is not short of time.
#pragma once

#include "search/limits.h"

typedef int Rating;

enum { WEAKEST_ELO = 600, STRONGEST_ELO = 3200, FULL_SKILL_LEVEL = 20 };

// For a level below FULL_SKILL_LEVEL.
Rating elo_of_level(int level);

// Adds to the limits what makes a search of `position` play at `elo`. A new seed gives a new game.
void limit_strength(Limits *limits, Rating elo, const Position *position, uint64_t seed);
