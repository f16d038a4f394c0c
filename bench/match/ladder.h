// A player's rating from games against levels, and the level that will tell most about it next.
#pragma once

#include "bench/games/elo.h"
#include "search/skill/skill.h"

enum { LEVEL_STEP = 25, LEVEL_COUNT = (STRONGEST_ELO - WEAKEST_ELO) / LEVEL_STEP + 1 };

// Zeroed, it has no games.
typedef struct {
    int64_t games;
    int64_t by_half_points[LEVEL_COUNT][3]; // against each level, from the weakest
} Ladder;

typedef enum { TOO_FEW_GAMES, ON_THE_LADDER, BELOW_THE_LADDER, ABOVE_THE_LADDER } Placing;

typedef struct {
    Elo rating;
    Elo error; // half the 95% interval
    Placing placing;
} Estimate;

// The level must be one that ladder_next_level gave.
void ladder_add(Ladder *ladder, Rating level, int half_points);

Estimate ladder_estimate(const Ladder *ladder);
Rating ladder_next_level(const Ladder *ladder);

// Whether the error is at most this, or the player is surely beyond the ladder.
bool estimate_is_final(Estimate estimate, Elo wanted_error);
