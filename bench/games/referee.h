// Keeps the clocks of a game and says when it is over, and plays such games between two searchers.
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
    int64_t period;  // if set, `clock` is given again after so many moves
    bool is_elastic; // hard choices get more than `nodes`, and easy ones fewer
} Pace;

typedef struct {
    Microseconds left;
    int64_t moves_made;
} ChessClock;

// Takes the time of a move off the clock, down to zero, and adds what the move earns.
void chess_clock_press(ChessClock *clock, Pace pace, Microseconds spent);

// When the scores of both players end a game, for so many plies in a row. Zeroed, they never do.
typedef struct {
    Score win_score, draw_score;
    int win_plies, draw_plies;
    int win_min_pieces; // unless the score is a proven one
    int draw_min_clock, draw_min_move;
    bool trusts_endings; // a position that a rule of the endings judges is settled sooner
} Adjudication;

typedef enum {
    NOT_OVER,
    BY_THE_LAWS,
    BY_SCORES,
    BY_LENGTH,
    // The forfeits.
    BY_CRASH,
    BY_HANG,
    BY_ILLEGAL_MOVE,
    BY_FLAG,
    TERMINATION_COUNT
} Termination;

typedef struct {
    Game game;
    Pace pace;
    Adjudication adjudication;
    int plies_left; // until the game is drawn for its length
    ChessClock clocks[COLOR_COUNT];
    // For how many plies in a row the scores have pointed to each result, and a rule of the endings
    // has judged the position.
    int streaks[WHITE_WINS + 1], settled_plies;
    Termination termination;
    GameResult result; // once it is over
} Referee;

Referee referee_start(const Game *game, Pace pace, Adjudication adjudication, int most_plies);

// The move must be legal. The score is the mover's, or NO_SCORE.
void referee_take_move(Referee *referee, Move move, Score score, Microseconds spent);

void referee_forfeit(Referee *referee, Color loser, Termination termination);

// Roughly, to size a TT by.
int64_t nodes_per_move(Pace pace);

Limits limits_of_pace(Pace pace, ChessClock clock);

void record_move(const Variation *best, GameRecord *record);

// One searcher may take both colours. Nobody loses on time: a clock stops at zero.
void play_game(Searcher *const players[COLOR_COUNT], const Position *start, Pace pace,
               bool adjudicate_wins, GameRecord *record);
