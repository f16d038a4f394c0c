// Seeded games and positions for property tests. The same seed gives the same on every machine.
#pragma once

#include "engine/base/random.h"
#include "engine/notation/fen.h"

enum { MAX_RANDOM_PLIES = 200 };

// It ends early at mate or stalemate, and plays on through other draws.
typedef struct {
    int length;
    Move moves[MAX_RANDOM_PLIES];
    Position positions[MAX_RANDOM_PLIES + 1]; // before each move, and then the last
} RandomGame;

// For CHESS960, each side has a back rank of its own.
Position random_start(Random *random, Variant variant);

// Favours castling, en passant and promotion. NO_MOVE if there is no legal move.
Move random_move(Random *random, const Position *position);

// `plies` is at most MAX_RANDOM_PLIES.
void random_game(Random *random, const Position *start, int plies, RandomGame *game);

// Scattered pieces, rich in pins, checks, en passant, promotions and Chess960 castling. Legal to
// the engine, though perhaps no game reaches it.
Position random_position(Random *random);

// The same with material that no game has: up to a full board, and often mostly of one piece.
Position random_odd_position(Random *random);

// One of all the above: an ordinary or Chess960 start, or a scattered or odd position.
Position random_any_start(Random *random);
