// Another program, asked for its counts. dialect.h finds out how.
#pragma once

#include "bench/client/uci_client.h"
#include "bench/perft/diff/answer.h"
#include "bench/perft/diff/question.h"

typedef struct {
    const char *command; // a program, with any arguments; it must outlive the engine under test
    double timeout;      // seconds that it may take over any one line that is awaited

    Asking asking;
    Layout layout;
    bool knows_uci, knows_isready, knows_chess960;
    bool stays;          // it answers question after question; otherwise it is started for each
    bool needs_nudging;  // it flushes its output only when it answers `isready`
    Ending usual_ending; // after an answer and `quit`

    UciClient client;
    Variant variant;    // that the process is set to
    int greetings_due;  // `uciok` and `readyok`, before which nothing is an answer
    char last_line[81]; // that it printed
} TestedEngine;

// Starts the program, with the question as arguments if that is how it is asked, and greets it.
Status tested_start(TestedEngine *tested, const PerftLine *line, int depth);

// Sends `quit` and ends its input, after which even a program that never flushes has printed all.
void tested_hang_up(TestedEngine *tested);

static inline bool is_greeting(Reply reply) {
    return reply.kind == UCI_OK || reply.kind == READY_OK;
}

// Starts the program if need be. One that hangs or dies is ended, and the failure says which.
Status tested_divide(TestedEngine *tested, const PerftLine *line, int depth, Answer *answer);

// The next question starts it afresh. May be called again, and after a failure.
void tested_end(TestedEngine *tested);
