// An engine with the options that its user chose, put to work on games or problems.
#pragma once

#include "bench/client/offer.h"
#include "bench/client/uci_client.h"
#include "bench/client/uci_game.h"

typedef struct {
    const char *command; // as for words_add_command
    OptionValues options;

    // Set by entrant_examine.
    char name[80]; // the engine's own, or else its command
    bool offers_chess960;
    char setup[SENT_BYTES / 2]; // the lines that set its options
} Entrant;

// Runs the engine once. Fails if it does not speak UCI, or lacks or refuses one of the options: it
// would otherwise play on, and something else would be measured.
Status entrant_examine(Entrant *entrant);

// Starts the engine unless it is running. A failure leaves it ended.
Status entrant_start(const Entrant *entrant, UciClient *client);

typedef struct {
    Hearing hearing;
    char word[16]; // after `bestmove`
    Move move;     // NO_MOVE unless that is a legal move
    Score score;   // the last that it gave, or NO_SCORE
    Depth depth;
    char pv[6 * MAX_PLY]; // that came with that score
    int64_t nodes;
    Microseconds elapsed;
} Thought;

// Sends `ucinewgame`, and waits until the engine is ready.
Hearing entrant_new_game(UciClient *client);

typedef struct {
    char text[160];
} GoText;

// For the limits of depth, nodes and time for one move.
GoText go_text(const Limits *limits);

// Sends the game and `go`, and waits so long for the best move.
Thought entrant_think(UciClient *client, const UciGame *told, const GoText *go,
                      Microseconds patience);

// How long a search that has no limit of time may take before it counts as a hang.
double usual_timeout(int64_t nodes);

// On standard output: what was said since the last search began, and how to get there.
void entrant_print_dialogue(const Entrant *entrant, const UciClient *client);
