// Plays games side by side until an organiser has seen enough, and keeps their score.
#pragma once

#include "bench/match/engine_game.h"

// From the first player's side.
typedef struct {
    int64_t games;
    int64_t by_half_points[3];
    int64_t forfeits[2][TERMINATION_COUNT]; // of the first player, and of the second
} Standings;

typedef struct {
    char text[120];
    double share_done;
} Outlook;

// Its functions are called from any thread, but one at a time.
typedef struct {
    const Terms *terms;
    const OpeningBook *book;
    const Entrant *players[2]; // without the second, the first meets Tura's levels
    void *context;
    Rating (*choose_level)(void *context);
    // Returns whether play goes on. If not, the games in progress are called off.
    bool (*take_game)(void *context, const PlayedGame *played);
    Outlook (*look_ahead)(void *context, const Standings *standings);
} Organiser;

// Shows progress and each forfeit, and at last the standings. An interrupt ends it like the last
// game; the caller passes that on. Even after a failure, the standings hold what was played.
Status arena_run(const Organiser *organiser, Standings *standings);

int64_t count_forfeits(const Standings *standings, int player);
