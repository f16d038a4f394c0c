// The conditions of play, and the flags by which `match` and `rate` set them.
#pragma once

#include "bench/client/entrant.h"
#include "bench/games/referee.h"

enum { MOST_GAMES = 1000000000, MOST_CONCURRENCY = MAX_CHILDREN / 2 };

typedef struct {
    const char *time_control; // as typed, or NULL
    Pace pace;                // only its clock
    Limits limits;            // of depth, nodes and time, for each move
    Milliseconds margin;      // by which a move may be late
    double timeout;           // seconds for a move that has no limit of time
    bool adjudicates, is_chess960;
    int most_plies;

    int64_t games, concurrency; // 0 if not given
    int64_t threads;            // the most that an engine is given
    const char *book, *pgn;     // NULL for none
    bool shuffles;
    int64_t seed;
} Terms;

// Rows for a table of Flags.
// clang-format off
#define TERMS_FLAGS(terms)                                                                         \
    {"--tc", .text = &(terms)->time_control},                                                      \
    {"--movetime", .integer = &(terms)->limits.move_time.value, .lowest = 1, .highest = 1e9},      \
    {"--nodes", .integer = &(terms)->limits.nodes.value, .lowest = 1, .highest = 1e15},            \
    {"--depth", .integer = &(terms)->limits.depth.value, .lowest = 1, .highest = MAX_DEPTH},       \
    {"--margin", .integer = &(terms)->margin, .highest = 1e9},                                     \
    {"--timeout", .real = &(terms)->timeout, .lowest = 0.001, .highest = 1e6},                     \
    {"--games", .integer = &(terms)->games, .lowest = 1, .highest = MOST_GAMES},                   \
    {"--concurrency", .integer = &(terms)->concurrency, .lowest = 1, .highest = MOST_CONCURRENCY}, \
    {"--book", .text = &(terms)->book},                                                            \
    {"--shuffle", .is_on = &(terms)->shuffles},                                                    \
    {"--seed", .integer = &(terms)->seed, .highest = 9e18},                                        \
    {"--pgn", .text = &(terms)->pgn}
// clang-format on

#define USUAL_TIME_CONTROL "2+0.02"

#define TERMS_USAGE                                                                                \
    "  --tc CLOCK         [MOVES/]SECONDS[+INCREMENT]; " USUAL_TIME_CONTROL                        \
    " if no limit is given.\n"                                                                     \
    "  --movetime MS      Milliseconds for each move.\n"                                           \
    "  --nodes N          Nodes for each move, such as 10k.\n"                                     \
    "  --depth N          Plies for each move.\n"                                                  \
    "  --timeout SECONDS  With no limit of time, when a search counts as a hang (30).\n"           \
    "  --concurrency N    Games at once (as many as the cores can carry).\n"                       \
    "  --book FILE        Openings as EPD, or as PGN if so named. Without it, Tura makes some.\n"  \
    "  --shuffle          Take the book's openings in random order.\n"                             \
    "  --seed N           Makes the same random choices again.\n"                                  \
    "  --pgn FILE         Add the games to this file.\n"

// With a fresh seed.
Terms terms_preset(void);

// Checks what the flags have set, and fills in what they have not, but for the number of games.
Status terms_resolve(Terms *terms);

// Sets what the terms need of the engine, and examines it. Unless told otherwise, no more games are
// played at once than leave a core for each of its threads.
Status terms_admit(Terms *terms, Entrant *entrant);

// Games at once.
int terms_concurrency(const Terms *terms);

// For instance "2+0.02" or "5000 nodes a move".
typedef struct {
    char text[200];
} TermsText;
TermsText terms_text(const Terms *terms);

static inline Variant terms_variant(const Terms *terms) {
    return terms->is_chess960 ? CHESS960 : ORDINARY_CHESS;
}
