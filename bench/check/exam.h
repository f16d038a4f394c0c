// The engine under examination, and the steps that probes are made of. Each step looks out for the
// faults that may show anywhere, such as a crash or an illegal line.
#pragma once

#include "bench/check/finding.h"
#include "bench/client/uci_client.h"
#include "engine/notation/move_text.h"

// For what a sound engine does at once. It is long, since the machine may be busy.
#define AMPLE_SECONDS 3.0

// What has come of the last `go`.
typedef struct {
    Microseconds started, elapsed;
    bool is_over, is_ready; // it has said `bestmove`; `readyok`
    bool is_cut_short;      // by exam_stop
    char best[16], ponder[16];
    Move move; // once it is judged; NO_MOVE unless it is legal
    bool has_score;
    Score score; // the last exact one, or NO_SCORE
    Line line;   // the last that it gave, as far as that is legal
    Depth depth;
    int64_t nodes;
    char unreadable[240], illegal[240]; // the first such info line
    char culprit[16];                   // the illegal move in that
} Answer;

typedef struct {
    bool has_begun; // it had something to try, in spite of the faults found before
    bool has_failed, has_crashed;
} ProbeOutcome;

typedef struct {
    Words command;
    double timeout; // seconds for `uciok` and `readyok`
    Microseconds started;
    UciClient client;
    Status status; // fails if the engine cannot be run

    bool offers_ponder, offers_chess960;
    const char *option; // a check box that is on for the present probe, or NULL
    Microseconds lag;   // that `isready` took after the last search
    Game game;          // that it was last told
    Answer answer;

    bool is_found[FINDING_COUNT];
    int faults, remarks;
    bool is_greeted;     // it has once answered `isready`
    bool is_out_of_time; // so the rest is left out
    ProbeOutcome probe;  // of the present one
} Exam;

// Prints the finding with the dialogue, unless it has been printed before.
void exam_report(Exam *exam, Finding finding, const char *format, ...) PRINTF_LIKE(3, 4);

// Reports a reply that Tura understands, but that other clients would wait for in vain.
void exam_judge_keyword(Exam *exam, Reply reply);

// As uci_hear, but such a reply, or an engine that goes away, is reported.
Hearing exam_hear(Exam *exam, Microseconds deadline, Reply *reply);

// Starts the engine and sends `uci`.
bool exam_launch(Exam *exam);

// Sends `isready`, and returns whether the engine is still in working order.
bool exam_synchronise(Exam *exam);

// Begins a new game and a new dialogue, on a new process if need be. False if the probe must end.
bool exam_begin(Exam *exam);

// Sends the position: NULL is `startpos`. The moves must be legal.
void exam_set_position(Exam *exam, const char *fen, const char *moves);

void exam_go(Exam *exam, const char *limits);

// Reads until the best move, `readyok`, or so many seconds have passed.
Hearing exam_listen(Exam *exam, double seconds);

// Ends the search, by `stop` if that works. Returns whether there is a best move.
bool exam_stop(Exam *exam);

// Judges the best move and all that led to it, and blames one that is not legal on `suspect`.
// Returns whether it is legal.
bool exam_judge(Exam *exam, Finding suspect);

// A short search, by whichever limit the engine obeys, which is then judged.
bool exam_search(Exam *exam, Depth depth, Finding suspect);
