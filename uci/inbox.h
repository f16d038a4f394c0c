// The meeting point of the thread that reads commands and the thread that carries them out.
//
// Commands wait here in order. The few that cannot wait for a search to end (stop, ponderhit,
// isready, quit) act on arrival. A `stop` or `ponderhit` belongs to the `go` before it, even if
// that `go` has not started yet, so neither can be lost or reach the wrong search.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"
#include "search/limits.h"

typedef struct Inbox Inbox;

// NULL if there is no memory.
Inbox *inbox_create(void);
void inbox_destroy(Inbox *inbox);

// For the reading thread.

// Waits while the inbox is full. Of a line that was too long, only the first word is kept. Returns
// false after `quit`.
bool inbox_deliver(Inbox *inbox, Text line, bool too_long);

// No more input will come.
void inbox_close(Inbox *inbox);

// For a thread that does nothing else. Answers each `isready` that cannot wait for a search, until
// inbox_take has returned false. Were the reader to write, a full pipe would make it deaf to
// `quit`.
void inbox_answer_pings(Inbox *inbox);

// For the working thread.

// Waits for the next command, which stays valid until the next call. Returns false when there will
// be none.
bool inbox_take(Inbox *inbox, Text *line, bool *too_long);

// How long the GUI's clock has run for the command just taken: since it arrived, or since its
// `ponderhit`. Time behind an earlier search or count is left out: only a script sends a `go` so
// early, and it keeps no clock.
Microseconds inbox_time_on_clock(Inbox *inbox);

typedef struct {
    bool is_search; // otherwise a count or a benchmark, which `quit` lets finish
    bool ponders;
    bool is_endless; // nothing but `stop` is sure to end it
} Task;

// Declares that the command just taken runs for a while. The flags steer it until the next take.
const Control *inbox_begin(Inbox *inbox, Task task);

// Waits until the protocol allows a best move: for `stop`, or with `until_stop` false, also for
// pondering to be over. Every search ends with this call.
void inbox_hold(Inbox *inbox, bool until_stop);
