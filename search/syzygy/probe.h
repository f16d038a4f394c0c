// The result of a position, and its distance to zeroing, from the tables.
//
// The answer is unknown if the position has castling rights or too many pieces, or if a table that
// it needs, its own or one that a capture leads to, is missing or damaged. `tablebases` may be
// NULL. The halfmove clock is taken to be zero, so a search should probe just after it was reset.
#pragma once

#include "search/syzygy/tablebases.h"

Wdl probe_wdl(Tablebases *tablebases, const Position *position);

// Much slower, and meant for the root. A side that is mated gets -1.
Dtz probe_dtz(Tablebases *tablebases, const Position *position);

// The distance for the side that has just moved to `after`, counted from before that move.
Dtz probe_dtz_of_move(Tablebases *tablebases, const Position *after);
