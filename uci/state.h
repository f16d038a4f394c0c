// Everything that the engine remembers between commands. It belongs to the working thread, but the
// reading thread shares `inbox` and `is_done`, and any searching thread may set `lacks_tablebases`.
#pragma once

#include "engine/notation/fen.h"
#include "engine/os/file.h"
#include "search/lag_meter.h"
#include "search/searcher.h"
#include "uci/inbox.h"

typedef enum { EVALUATION_LEARNED, EVALUATION_MATERIAL } Evaluation;

// The options' values. A check is 0 or 1, and a combo the index of its choice.
typedef struct {
    int hash_megabytes;
    int threads;
    int ponder;
    int lines;
    int overhead;
    int chess960;
    int evaluation;
    int cpu; // 0 for the best tier, or a Tier plus 1
    int analyses, shows_wdl;
    int limits_strength, elo, skill_level;
    int own_book, best_book_move;
    int probe_limit, probe_depth, fifty_move_rule;
    Path eval_file, book_file, syzygy_path, log_file;
} Settings;

typedef struct {
    Inbox *inbox;
    atomic_bool is_done; // with the last command
    Searcher *searcher;
    Network network;
    Tablebases *tablebases;
    atomic_bool lacks_tablebases; // a folder or file of SyzygyPath was left out
    Random random;
    Settings settings;
    Settings defaults; // as at the start, after the command line
    bool debug;
    Game game;
    LagMeter lag_meters[COLOR_COUNT]; // a GUI may let one engine play both sides
    Status position_status;           // a failure until the next good `position`
} State;

static inline Tier chosen_tier(const Settings *settings) {
    return settings->cpu == 0 ? tier_best() : (Tier)(settings->cpu - 1);
}

// A Chess960 position that was set before the option went off still needs its own notation.
static inline Variant notation_variant(const State *state) {
    return state->settings.chess960 ? CHESS960 : variant_of(&state->game.position);
}
