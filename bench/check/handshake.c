#include "bench/check/probes.h"

#include "bench/cli/output.h"
#include "bench/client/offer.h"

typedef struct {
    char name[81];
    char bad_line[200];
    Status flaw;
    char presets[SENT_BYTES / 4]; // a command for each option, which sets its default
} Greeting;

static void take_offer(Exam *exam, Reply reply, Greeting *greeting) {
    Offer offer;
    const Status status = offer_parse(reply.rest, &offer);
    exam->offers_ponder |= text_is(offer.name, "Ponder");
    exam->offers_chess960 |= text_is(offer.name, "UCI_Chess960");
    if (!status.ok && greeting->flaw.ok) {
        greeting->flaw = status;
        snprintf(greeting->bad_line, sizeof greeting->bad_line, "%.*s", (int)reply.line.length,
                 reply.line.start);
    }
    // A button or a file's name might make it write something.
    if (!status.ok || offer.type == PUSH_BUTTON || offer.type == TEXT_FIELD)
        return;
    const size_t length = strlen(greeting->presets);
    if (!string_append(greeting->presets, sizeof greeting->presets,
                       "%ssetoption name %.*s value %.*s", length ? "\n" : "",
                       (int)offer.name.length, offer.name.start, (int)offer.preset.length,
                       offer.preset.start))
        greeting->presets[length] = '\0';
}

// What a program has printed and not flushed comes out when it exits.
static void report_silence(Exam *exam) {
    uci_send(&exam->client, "quit");
    uci_hang_up(&exam->client);
    if (uci_await(&exam->client, UCI_OK, seconds_from_now(AMPLE_SECONDS)) == ANSWERED)
        exam_report(exam, NO_FLUSH, "uciok came only after quit, %g s later (--timeout).",
                    exam->timeout);
    else
        exam_report(exam, NO_UCIOK, "None came within %g s (--timeout).", exam->timeout);
}

bool probe_handshake(Exam *exam) {
    Greeting greeting = {.flaw = success()};
    if (!exam_launch(exam))
        return false;
    const Microseconds deadline = seconds_from_now(exam->timeout);
    for (Reply reply = {0}; reply.kind != UCI_OK;) {
        const Hearing hearing = uci_hear(&exam->client, deadline, &reply);
        if (hearing == WENT_AWAY)
            exam->status = failure("%.200s %s before it answered uci", exam->command.bytes,
                                   exam->client.ending.text);
        if (hearing == STAYED_SILENT)
            report_silence(exam);
        if (hearing != ANSWERED)
            return false;
        exam_judge_keyword(exam, reply);
        if (reply.kind == ID_NAME)
            snprintf(greeting.name, sizeof greeting.name, "%.*s", QUOTED(text_trim(reply.rest)));
        if (reply.kind == OPTION_LINE)
            take_offer(exam, reply, &greeting);
    }
    print_line("Checking %s", greeting.name[0] ? greeting.name : exam->command.bytes);
    if (!greeting.name[0])
        exam_report(exam, NO_NAME, "It belongs before uciok.");
    if (!greeting.flaw.ok)
        exam_report(exam, BAD_OPTION_LINE, "In '%s', %s.", greeting.bad_line, greeting.flaw.cause);
    if (exam_synchronise(exam) && greeting.presets[0]) {
        uci_send(&exam->client, "%s", greeting.presets);
        exam_synchronise(exam);
    }
    // Every probe begins with a new game.
    return exam_begin(exam);
}

// Any GUI may send stop just after the search has ended, or a command of its own.
void probe_idle_commands(Exam *exam) {
    static const char *const COMMANDS[] = {"stop", "", "debug off", "no such command"};
    for (int i = 0; i < COUNT_OF(COMMANDS) && exam_begin(exam); i++) {
        uci_send(&exam->client, "%s", COMMANDS[i]);
        exam_synchronise(exam);
    }
}

static bool exits(Exam *exam) {
    const Microseconds deadline = seconds_from_now(AMPLE_SECONDS);
    Hearing hearing;
    for (Reply reply; (hearing = uci_hear(&exam->client, deadline, &reply)) == ANSWERED;) {
    }
    uci_kill(&exam->client);
    return hearing == WENT_AWAY;
}

void probe_quit(Exam *exam) {
    if (!exam_begin(exam))
        return;
    uci_send(&exam->client, "quit");
    if (!exits(exam))
        exam_report(exam, NO_QUIT, "It was still there after %g s.", AMPLE_SECONDS);
    if (!exam_begin(exam))
        return;
    uci_hang_up(&exam->client);
    if (!exits(exam))
        exam_report(exam, OUTLIVES_INPUT, "It was still there %g s after the end of these lines.",
                    AMPLE_SECONDS);
}
