// Plays one game of a match under the referee.
#pragma once

#include "bench/match/book.h"
#include "search/searcher.h"
#include "search/skill/skill.h"

// Another engine, or else one of Tura's levels.
typedef struct {
    const Entrant *entrant;
    UciClient *client;

    Rating level;
    Searcher *searcher;
} Seat;

typedef struct {
    Move move;
    Score score; // for the mover, or NO_SCORE
    Depth depth;
    Microseconds elapsed;
} PlayedMove;

typedef struct {
    int64_t number; // from 0. The first player has White in the even ones.
    char names[COLOR_COUNT][sizeof((Entrant *)0)->name];
    Rating level; // if one played
    Position start;
    int book_plies, plies;
    PlayedMove moves[MAX_UCI_PLIES];
    Termination termination; // NOT_OVER if it was called off
    GameResult result;
    char reason[160]; // such as "White mates"
} PlayedGame;

// The engines must be running, and one that forfeits is ended. Sets all but the game's number.
void play_engine_game(const Terms *terms, const Seat seats[COLOR_COUNT], const Opening *opening,
                      const atomic_bool *is_called_off, PlayedGame *played);

static inline Color first_player_color(const PlayedGame *played) {
    return played->number % 2 == 0 ? WHITE : BLACK;
}

// Of the first player: 0, 1 or 2.
static inline int half_points_won(const PlayedGame *played) {
    return (int)(first_player_color(played) == WHITE ? played->result
                                                     : WHITE_WINS - played->result);
}
