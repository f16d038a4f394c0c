#include "bench/perft/diff/tested_engine.h"

enum { FIRST_NUDGE_MICROSECONDS = 500 };

void tested_hang_up(TestedEngine *tested) {
    if (!tested->asking.as_arguments)
        uci_send(&tested->client, "quit");
    uci_hang_up(&tested->client);
}

void tested_end(TestedEngine *tested) {
    uci_quit(&tested->client);
}

Status tested_start(TestedEngine *tested, const PerftLine *line, int depth) {
    Words words = {0};
    Status status = words_add_command(&words, tested->command);
    if (status.ok && tested->asking.as_arguments)
        status = question_arguments(&tested->asking, line, depth, &words);
    if (status.ok)
        status = uci_launch(&tested->client, &words);
    tested->variant = ORDINARY_CHESS;
    tested->greetings_due = tested->knows_uci + tested->knows_isready;
    if (!status.ok || tested->asking.as_arguments)
        return status;
    if (tested->knows_uci)
        uci_send(&tested->client, "uci");
    if (tested->knows_isready)
        uci_send(&tested->client, "isready");
    return status;
}

// Ends the program at once, and says what it did wrong.
static Status dismiss(TestedEngine *tested, const char *complaint) {
    uci_kill(&tested->client);
    const bool spoke = tested->last_line[0] != '\0';
    return failure("%.100s %s%s%s%s", tested->command, complaint,
                   spoke ? "; it last printed '" : "", tested->last_line, spoke ? "'" : "");
}

static Status report_silence(TestedEngine *tested) {
    char complaint[80];
    snprintf(complaint, sizeof complaint, "printed no count within %g s (--timeout)",
             tested->timeout);
    return dismiss(tested, complaint);
}

// Without a total, the end of the output is the end of the answer, unless the program broke off.
static Status report_end(TestedEngine *tested) {
    const Ending ending = tested->client.ending;
    return !tested->layout.has_total && text_is(text_of(ending.text), tested->usual_ending.text)
               ? success()
               : dismiss(tested, ending.text);
}

// The count may not be done when the first nudge is answered, so more follow, ever more rarely.
static Hearing hear(TestedEngine *tested, Microseconds deadline, Microseconds *pause,
                    Reply *reply) {
    for (; tested->needs_nudging && clock_now() + *pause < deadline; *pause *= 2) {
        const Hearing hearing = uci_hear(&tested->client, clock_now() + *pause, reply);
        if (hearing != STAYED_SILENT)
            return hearing;
        uci_send(&tested->client, "isready");
        uci_flush(&tested->client, deadline);
    }
    return uci_hear(&tested->client, deadline, reply);
}

static Status read_answer(TestedEngine *tested, const PerftLine *line, int depth, Answer *answer) {
    answer_clear(answer);
    tested->last_line[0] = '\0';
    for (Microseconds deadline = seconds_from_now(tested->timeout),
                      pause = FIRST_NUDGE_MICROSECONDS;
         ;) {
        Reply reply;
        const Hearing hearing = hear(tested, deadline, &pause, &reply);
        if (hearing != ANSWERED)
            return hearing == WENT_AWAY ? report_end(tested) : report_silence(tested);
        const Text text = reply.line;
        if (is_greeting(reply) && tested->greetings_due > 0) {
            tested->greetings_due--;
            answer_clear(answer);
            tested->last_line[0] = '\0';
        } else if (text.length > 0 && !is_greeting(reply)) {
            snprintf(tested->last_line, sizeof tested->last_line, "%.*s", QUOTED(text));
        }
        const int listed = answer->count;
        const AnswerState state = answer_add(answer, &tested->layout, line, depth, text);
        if (state != ANSWER_GOES_ON)
            return state == ANSWER_IS_WHOLE
                       ? success()
                       : dismiss(tested, "listed more moves than any position has");
        deadline = answer->count > listed ? seconds_from_now(tested->timeout) : deadline;
    }
}

static void ask(TestedEngine *tested, const PerftLine *line, int depth) {
    if (line->variant != tested->variant && tested->knows_chess960)
        uci_send(&tested->client, "setoption name UCI_Chess960 value %s",
                 line->variant == CHESS960 ? "true" : "false");
    tested->variant = line->variant;
    uci_send(&tested->client, "%s", question_text(&tested->asking, line, depth).text);
    uci_flush(&tested->client, seconds_from_now(tested->timeout));
}

Status tested_divide(TestedEngine *tested, const PerftLine *line, int depth, Answer *answer) {
    if (line->variant == CHESS960 && tested->knows_uci && !tested->knows_chess960)
        return failure("the position is Chess960, and %.120s has no option UCI_Chess960",
                       tested->command);
    Status status = tested->client.process ? success() : tested_start(tested, line, depth);
    if (!status.ok)
        return status;
    if (!tested->asking.as_arguments)
        ask(tested, line, depth);
    if (!tested->stays)
        tested_hang_up(tested);
    status = read_answer(tested, line, depth, answer);
    if (!tested->stays)
        uci_kill(&tested->client);
    return status.ok ? status
                     : failure("%.260s\n  when sent: %.230s", status.cause,
                               question_shown(&tested->asking, line, depth).text);
}
