#include "bench/perft/diff/dialect_trial.h"

#include "engine/base/real.h"

#include <string.h>

// In seconds. An engine may count on a thread of its own, which `quit` would cut short, so that
// word is held back for a moment. A program that never exits is waited for on every run, so
// briefly.
static const double MOMENT = 0.05, FOR_ONE_THAT_EXITS = 1.5, FOR_ONE_THAT_STAYS = 0.25;

// How long lines that are already printed may take to read, and a program to obey `quit`.
enum { BACKLOG_MICROSECONDS = 100000, EXIT_MICROSECONDS = 1000000 };

static Microseconds after(double seconds) {
    return clock_now() + (Microseconds)(seconds * 1e6);
}

// The clock is read too, because a program that prints without end never makes a read wait.
static ReadOutcome hear(TestedEngine *tested, Microseconds deadline, Text *line) {
    const ReadOutcome outcome = process_read_line(tested->process, deadline, line);
    return outcome == READ_LINE && clock_now() > deadline + BACKLOG_MICROSECONDS ? READ_TIMED_OUT
                                                                                 : outcome;
}

static ReadOutcome hear_greeting(TestedEngine *tested, Microseconds deadline,
                                 Microseconds *answered) {
    ReadOutcome outcome;
    for (Text line; (outcome = hear(tested, deadline, &line)) == READ_LINE;) {
        for (Text word; (word = text_take_word(&line)).length > 0;) {
            tested->knows_uci |= text_is(word, "uciok");
            tested->knows_isready |= text_is(word, "readyok");
            tested->knows_chess960 |= text_is(word, "UCI_Chess960");
            if (is_greeting(word))
                *answered = clock_now();
            if (text_is(word, "readyok"))
                return outcome;
        }
    }
    return outcome;
}

Status trial_greet(TestedEngine *tested, double seconds, Patience *patience, bool *was_silent) {
    const Microseconds started = clock_now(), deadline = after(seconds);
    const Status status = tested_start(tested, NULL, 0);
    if (!status.ok)
        return status;
    Microseconds answered = 0;
    tested_send(tested, "uci\nisready");
    hear_greeting(tested, after(MOMENT), &answered);
    tested_hang_up(tested);
    ReadOutcome outcome = READ_LINE;
    while (outcome == READ_LINE)
        outcome =
            hear_greeting(tested, answered ? answered + EXIT_MICROSECONDS : deadline, &answered);
    const bool exits = outcome == READ_ENDED;
    *was_silent = !answered && !exits;
    const Microseconds ready = answered ? answered : exits ? clock_now() : started;
    *patience =
        (Patience){(double)(ready - started) / 1e6,
                   clamp_real(tested->timeout, 0, exits ? FOR_ONE_THAT_EXITS : FOR_ONE_THAT_STAYS)};
    child_end(&tested->process, 0);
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
static ReadOutcome listen(TestedEngine *tested, Microseconds deadline, bool awaits_total,
                          Sample *sample, Conduct *conduct) {
    Transcript *heard = &sample->heard;
    ReadOutcome outcome = READ_LINE;
    for (Text line; !conduct->searched && (outcome = hear(tested, deadline, &line)) == READ_LINE;) {
        if (is_greeting(line))
            heard->count = 0;
        else if (line.length > 0 && heard->count < MAX_HEARD_LINES)
            heard->lines[heard->count++] = heard_line(line);
        conduct->searched = output_line_of(line, (Style){0}).is_search;
        if (awaits_total && line_holds(line, sample->known.total))
            break;
    }
    return outcome;
}

Status trial_ask(TestedEngine *tested, Patience patience, const PerftLine *line, Sample *sample,
                 Conduct *conduct) {
    const Status status = tested_start(tested, line, sample->depth);
    if (!status.ok)
        return status;
    *conduct = (Conduct){0};
    sample->heard.count = 0;
    if (!tested->asking.as_arguments)
        tested_send(tested, question_text(&tested->asking, line, sample->depth).text);
    if (tested->knows_isready && strstr(tested->asking.template, "go "))
        listen(tested, after(2 * patience.startup + MOMENT), true, sample, conduct);
    tested_hang_up(tested);
    const ReadOutcome outcome =
        listen(tested, after(3 * patience.startup + patience.answer), false, sample, conduct);
    conduct->timed_out = outcome == READ_TIMED_OUT;
    conduct->ending = child_end(&tested->process, outcome == READ_ENDED ? after(1) : 0);
    return status;
}
