// Says in words what kind of move a move is, and why one is not legal.
#pragma once

#include "bench/perft/line.h"

typedef struct {
    char text[120];
} Explanation;

// For instance "under-promotion to a knight".
Explanation explain_legal_move(const Position *position, Move move);

// The moves that are not legal, but that a generator would list if it forgot one condition.
void list_tempting_moves(const PerftStage *stage, MoveList *tempting);

// `move` is in lower-case coordinates, and is not how any legal move is written. For instance "en
// passant, but it exposes the king".
Explanation explain_illegal_move(const PerftStage *stage, Variant variant, MoveText move);
