#pragma once

#include "engine/attacks.h"
#include "engine/pawn_bitbase.h"
#include "engine/zobrist.h"

// Fills the constant tables. Call it before anything else, and before starting threads.
static inline void engine_init(void) {
    attacks_init();
    zobrist_init();
    pawn_bitbase_init();
}
