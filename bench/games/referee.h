// Plays one game between two searchers, and ends it early once the result is plain.
#pragma once

#include "bench/games/game_file.h"
#include "search/searcher.h"

// How long the players think: on the clock if `clock` is set, and else about `nodes` a move.
typedef struct {
    int64_t nodes;
    Milliseconds clock, increment;
    // If set, the clock counts nodes at this rate. Load then cannot disturb a game, and speed does
    // not count.
    int64_t nodes_per_second;
    int64_t period; // if set, `clock` is given again after so many moves
    // No thread ponders. Instead, a player who foresaw the last move thinks free of charge for as
    // long as that took.
    bool ponders;
    bool is_elastic; // hard choices get more than `nodes`, and easy ones fewer
} Pace;

typedef struct {
    Microseconds left;
    int64_t moves_made;
} ChessClock;

// Takes the time of a move off the clock, down to zero, and adds what the move earns.
void chess_clock_press(ChessClock *clock, Pace pace, Microseconds spent);

// Roughly, to size a table by.
int64_t nodes_per_move(Pace pace);

// One searcher may take both colours. Nobody loses on time: a clock stops at zero. Returns how much
// longer White thought than Black.
Microseconds play_game(Searcher *const players[COLOR_COUNT], const Position *start, Pace pace,
                       bool adjudicate_wins, GameRecord *record);

// Play is broken off at the first of these that is reached.
typedef struct {
    int plies;
    int piece_count;   // left on the board
    Score score;       // for either side
    GameResult result; // to record
} LineEnd;

// The player keeps what it has learned.
void play_line(Searcher *player, const Position *start, Pace pace, LineEnd end, GameRecord *record);
