// King and pawn against king, solved exactly at start-up.
#pragma once

#include "engine/piece.h"
#include "engine/square.h"

#include <stdbool.h>

// Needs the attack tables.
void pawn_bitbase_init(void);

// Whether White, who has the pawn, wins. The position must be legal.
bool lone_pawn_wins(Square white_king, Square pawn, Square black_king, Color side_to_move);
