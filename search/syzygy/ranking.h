// Narrows the moves at the root to those that the tables approve. The search picks among the rest,
// which keeps the play natural: the shortest way to a zeroing move is often to give up the queen.
#pragma once

#include "engine/game.h"
#include "search/syzygy/tablebases.h"

typedef struct {
    // With the clock and the repetitions of the game taken into account. If it is WDL_UNKNOWN, the
    // moves were left alone.
    Wdl result;
    // Any choice among the moves, turn after turn, gets the result, so the search need not probe.
    // False where files are missing: the moves may then bring a win no closer, or leave the tables.
    bool is_sure;
    // The result is a win or a loss, but no distance says that it comes before the fifty-move rule.
    bool may_be_drawn;
    int probes; // moves that were looked up
} RootVerdict;

// `moves` are the legal moves to choose among; empty means all. At least one is kept, in order.
// Without `fifty_move_rule`, a cursed win counts as a win and a blessed loss as a loss.
RootVerdict keep_best_root_moves(Tablebases *tablebases, const Game *game, bool fifty_move_rule,
                                 MoveList *moves);
