// Plays many games on many threads: for training data, for a match or for tuning. The games of the
// last two can be kept as training data as well.
#pragma once

#include "bench/games/elo.h"
#include "bench/games/opening.h"
#include "bench/games/referee.h"

#include <stdio.h>

typedef struct {
    const Network *network; // NULL is material alone
    const Params *params;   // only in a match; NULL is the defaults
} Player;

// Chooses both players' parameters for each pair of games, and hears how many more games the first
// won than it lost. The calls come from any thread, but one at a time.
typedef struct {
    void *context;
    void (*before_pair)(void *context, Random *random, Params params[2]);
    Status (*after_pair)(void *context, const Params params[2], double lead);
} Coach;

typedef struct {
    Player players[2]; // the second plays only in a match
    bool is_match;
    bool is_like_self_play; // a quick match searches as self-play does, and not by `params`
    bool is_focused;        // quick self-play has side lines, and most varied games end early
    const Coach *coach;     // may be NULL; only in a match
    const char *folder;     // gets a new file of games; NULL keeps none
    Pace pace;
    OpeningKind openings;
    // It ends at the first of these that is reached. 0 is no limit.
    int64_t games, positions, seconds;
    const Hypotheses *test; // may be NULL; a match also ends when this is decided
    int64_t threads;
    int64_t seed;
    FILE *log; // NULL for silence
} PlaySettings;

typedef struct {
    int64_t games, positions;
    MatchScore score; // of the first player
    TestResult test_result;
} PlayTotals;

// Each game is written whole as soon as it ends, so a kill loses only those in progress.
Status play_games(const PlaySettings *settings, PlayTotals *totals);
