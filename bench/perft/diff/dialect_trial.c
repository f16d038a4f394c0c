#include "bench/perft/diff/dialect_trial.h"

#include "engine/base/real.h"

#include <string.h>

// In seconds. An engine may count on a thread of its own, which `quit` would cut short, so that
// word is held back for a moment. A program that never exits is waited for on every run, so
// briefly.
static const double MOMENT = 0.05, FOR_ONE_THAT_EXITS = 1.5, FOR_ONE_THAT_STAYS = 0.25;

// How long a program may take to obey `quit`.
enum { EXIT_MICROSECONDS = 1000000 };

static Hearing hear_greeting(TestedEngine *tested, Microseconds deadline, Microseconds *answered) {
    Hearing hearing;
    for (Reply reply; (hearing = uci_hear(&tested->client, deadline, &reply)) == ANSWERED;) {
        for (Text word; (word = text_take_word(&reply.line)).length > 0;) {
            tested->knows_uci |= text_is(word, "uciok");
            tested->knows_isready |= text_is(word, "readyok");
            tested->knows_chess960 |= text_is(word, "UCI_Chess960");
            if (is_greeting(reply_of(word)))
                *answered = clock_now();
            if (text_is(word, "readyok"))
                return hearing;
        }
    }
    return hearing;
}

Status trial_greet(TestedEngine *tested, double seconds, Patience *patience, bool *was_silent) {
    const Microseconds started = clock_now(), deadline = seconds_from_now(seconds);
    const Status status = tested_start(tested, NULL, 0);
    if (!status.ok)
        return status;
    Microseconds answered = 0;
    uci_send(&tested->client, "uci\nisready");
    hear_greeting(tested, seconds_from_now(MOMENT), &answered);
    tested_hang_up(tested);
    Hearing hearing = ANSWERED;
    while (hearing == ANSWERED)
        hearing =
            hear_greeting(tested, answered ? answered + EXIT_MICROSECONDS : deadline, &answered);
    const bool exits = hearing == WENT_AWAY;
    *was_silent = !answered && !exits;
    const Microseconds ready = answered ? answered : exits ? clock_now() : started;
    *patience =
        (Patience){(double)(ready - started) / 1e6,
                   clamp_real(tested->timeout, 0, exits ? FOR_ONE_THAT_EXITS : FOR_ONE_THAT_STAYS)};
    uci_kill(&tested->client);
    return status;
}

// Some programs print a NUL where a move has no promotion letter.
static HeardLine heard_line(Text line) {
    HeardLine kept = {""};
    for (size_t i = 0; i < line.length && i + 1 < sizeof kept.text; i++)
        kept.text[i] = (char)(line.start[i] ? line.start[i] : ' ');
    return kept;
}

// Stops early at a search, and if `awaits_total`, at the right total.
static Hearing listen(TestedEngine *tested, Microseconds deadline, bool awaits_total,
                      Sample *sample, Conduct *conduct) {
    Transcript *heard = &sample->heard;
    Hearing hearing = ANSWERED;
    for (Reply reply; !conduct->searched &&
                      (hearing = uci_hear(&tested->client, deadline, &reply)) == ANSWERED;) {
        const Text line = reply.line;
        if (is_greeting(reply))
            heard->count = 0;
        else if (line.length > 0 && heard->count < MAX_HEARD_LINES)
            heard->lines[heard->count++] = heard_line(line);
        conduct->searched = output_line_of(line, (Style){0}).is_search;
        if (awaits_total && line_holds(line, sample->known.total))
            break;
    }
    return hearing;
}

Status trial_ask(TestedEngine *tested, Patience patience, const PerftLine *line, Sample *sample,
                 Conduct *conduct) {
    const Status status = tested_start(tested, line, sample->depth);
    if (!status.ok)
        return status;
    *conduct = (Conduct){0};
    sample->heard.count = 0;
    if (!tested->asking.as_arguments)
        uci_send(&tested->client, "%s", question_text(&tested->asking, line, sample->depth).text);
    if (tested->knows_isready && strstr(tested->asking.template, "go "))
        listen(tested, seconds_from_now(2 * patience.startup + MOMENT), true, sample, conduct);
    tested_hang_up(tested);
    const Hearing hearing = listen(tested, seconds_from_now(3 * patience.startup + patience.answer),
                                   false, sample, conduct);
    conduct->timed_out = hearing == STAYED_SILENT;
    uci_kill(&tested->client);
    conduct->ending = tested->client.ending;
    return status;
}
