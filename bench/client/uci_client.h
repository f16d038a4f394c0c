// The GUI's end of the protocol: starts an engine, sends it commands and reads its replies. No wait
// outlasts its deadline, whatever the engine does.
#pragma once

#include "bench/client/child.h"
#include "bench/client/reply.h"

enum { LINES_RECALLED = 4, SENT_BYTES = 1 << 15 };

// What has been said lately, for a report.
typedef struct {
    size_t length;
    char sent[SENT_BYTES]; // whole lines; the oldest go when it is full
    int64_t heard_count;
    char heard[LINES_RECALLED][200];
} Dialogue;

// Zeroed, it has no engine.
typedef struct {
    Process *process; // NULL while none runs
    Ending ending;    // of the last one
    bool is_deaf;     // it has stopped reading
    size_t unsent;    // so many bytes at the end of the dialogue
    Dialogue dialogue;
} UciClient;

typedef enum { ANSWERED, STAYED_SILENT, WENT_AWAY } Hearing;

// Begins a new dialogue, and sends nothing.
Status uci_launch(UciClient *client, const Words *command);

// One line or more, without the last line end. They leave together at the next uci_flush or
// uci_hear. An engine that does not read them shows that by not answering.
void uci_send(UciClient *client, const char *format, ...) PRINTF_LIKE(2, 3);
void uci_flush(UciClient *client, Microseconds deadline);

// The reply is valid until the next call. An engine that went away is ended, and `ending` says how.
Hearing uci_hear(UciClient *client, Microseconds deadline, Reply *reply);

// Passes over replies of other kinds.
Hearing uci_await(UciClient *client, ReplyKind kind, Microseconds deadline);

// Ends its input, after which even a program that never flushes has printed all.
void uci_hang_up(UciClient *client);

// Both may be called when none runs. The first sends `quit`, and gives it a second to obey.
void uci_quit(UciClient *client);
void uci_kill(UciClient *client);

void dialogue_clear(UciClient *client);

// On standard output: `opening` and the lines sent since, fit to paste, and the last lines heard.
void dialogue_print(const Dialogue *dialogue, const char *opening);

static inline Microseconds seconds_from_now(double seconds) {
    return clock_now() + (Microseconds)(seconds * 1e6);
}
