// The inline parts of engine/ as each CPU tier compiles them, so that tests reach all.
#pragma once

#include "engine/movegen.h"
#include "engine/os/tier.h"
#include "engine/play.h"

typedef struct {
    void (*list_moves)(const Position *position, MoveSelection selection, MoveList *list);
    int (*count_moves)(const Position *position);
    bool (*is_legal)(const Position *position, Move move, Bitboard threats);
    Bitboard (*threats)(const Position *position);
    BoardChange (*play)(const Position *before, Move move, Position *after);
} TieredLaws;

DECLARE_TIERED(const TieredLaws, tiered_laws);
