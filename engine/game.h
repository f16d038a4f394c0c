// A game: the current position, as much of the past as the laws need, and the outcome.
#pragma once

#include "engine/position.h"

typedef enum {
    IN_PROGRESS,
    CHECKMATE,
    STALEMATE,
    DEAD_POSITION,
    FIFTY_MOVE_RULE,
    THREEFOLD_REPETITION
} Outcome;

// A plain value of fixed size, however long the game. Nothing before a capture or a pawn move can
// be repeated, and a hundred plies without either are a draw anyway.
typedef struct {
    Position position;
    int earlier_count;
    Key earlier[FIFTY_MOVES]; // keys of the positions before this one, oldest first
} Game;

void game_start(Game *game, const Position *position);

// The move must be legal. Play may go on after a draw, since nobody may have claimed it.
void game_play(Game *game, Move move);

// How often the game has had a position, the current one included.
int game_occurrences(const Game *game, Key key);

// CHECKMATE is a loss for the side to move, and outranks the fifty-move rule. The rest are draws.
Outcome game_outcome(const Game *game);

// For instance "White wins by checkmate" or "Draw by stalemate".
const char *game_outcome_text(const Game *game);
