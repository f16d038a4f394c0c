#include "bench/perft/diff/tested_engine.h"

enum { GRACE_MICROSECONDS = 1000000, FIRST_NUDGE_MICROSECONDS = 500 };

static Microseconds deadline_for(const Rival *rival) {
    return clock_now() + (Microseconds)(rival->timeout * 1e6);
}

void rival_send(Rival *rival, const char *lines) {
    const Microseconds deadline = deadline_for(rival);
    if (process_write(rival->process, text_of(lines), deadline).ok)
        process_write(rival->process, text_of("\n"), deadline);
}

void rival_hang_up(Rival *rival) {
    if (!rival->asking.as_arguments)
        process_write(rival->process, text_of("quit\n"), clock_now() + GRACE_MICROSECONDS);
    process_close_input(rival->process);
}

void rival_end(Rival *rival) {
    if (!rival->process)
        return;
    rival_hang_up(rival);
    // A prompt or a farewell that met a closed pipe would make it complain.
    const Microseconds deadline = clock_now() + GRACE_MICROSECONDS;
    for (Text line; process_read_line(rival->process, deadline, &line) == READ_LINE &&
                    clock_now() < deadline;) {
    }
    child_end(&rival->process, deadline);
}

bool is_greeting(Text line) {
    // A prompt may stand before it.
    Text last = line;
    while (line.length > 0)
        last = text_take_word(&line);
    return text_is(last, "uciok") || text_is(last, "readyok");
}

Status rival_start(Rival *rival, const PerftLine *line, int depth) {
    Words words = {0};
    Status status = words_add_command(&words, rival->command);
    if (status.ok && rival->asking.as_arguments)
        status = question_arguments(&rival->asking, line, depth, &words);
    if (status.ok)
        status = child_start(&words, &rival->process);
    rival->variant = ORDINARY_CHESS;
    rival->greetings_due = rival->knows_uci + rival->knows_isready;
    if (!status.ok || rival->asking.as_arguments)
        return status;
    if (rival->knows_uci)
        rival_send(rival, "uci");
    if (rival->knows_isready)
        rival_send(rival, "isready");
    return status;
}

// Ends the program at once, and says what it did wrong.
static Status dismiss(Rival *rival, const char *complaint) {
    if (rival->process)
        child_end(&rival->process, 0);
    const bool spoke = rival->last_line[0] != '\0';
    return failure("%.100s %s%s%s%s", rival->command, complaint, spoke ? "; it last printed '" : "",
                   rival->last_line, spoke ? "'" : "");
}

static Status report_silence(Rival *rival) {
    char complaint[80];
    snprintf(complaint, sizeof complaint, "printed no count within %g s (--timeout)",
             rival->timeout);
    return dismiss(rival, complaint);
}

// Without a total, the end of the output is the end of the answer, unless the program broke off.
static Status report_end(Rival *rival) {
    const Ending ending = child_end(&rival->process, clock_now() + GRACE_MICROSECONDS);
    return !rival->layout.has_total && text_is(text_of(ending.text), rival->usual_ending.text)
               ? success()
               : dismiss(rival, ending.text);
}

// The count may not be done when the first nudge is answered, so more follow, ever more rarely.
static ReadOutcome read_line(Rival *rival, Microseconds deadline, Microseconds *pause, Text *line) {
    for (; rival->needs_nudging && clock_now() + *pause < deadline; *pause *= 2) {
        const ReadOutcome outcome = process_read_line(rival->process, clock_now() + *pause, line);
        if (outcome != READ_TIMED_OUT)
            return outcome;
        rival_send(rival, "isready");
    }
    return process_read_line(rival->process, deadline, line);
}

static Status read_answer(Rival *rival, const PerftLine *line, int depth, Answer *answer) {
    answer_clear(answer);
    rival->last_line[0] = '\0';
    for (Microseconds deadline = deadline_for(rival), pause = FIRST_NUDGE_MICROSECONDS;;) {
        Text text;
        const ReadOutcome outcome = read_line(rival, deadline, &pause, &text);
        if (outcome == READ_ENDED)
            return report_end(rival);
        // A program that prints without end never makes a read wait.
        if (outcome == READ_TIMED_OUT || clock_now() > deadline)
            return report_silence(rival);
        if (is_greeting(text) && rival->greetings_due > 0) {
            rival->greetings_due--;
            answer_clear(answer);
            rival->last_line[0] = '\0';
        } else if (text.length > 0 && !is_greeting(text)) {
            snprintf(rival->last_line, sizeof rival->last_line, "%.*s", QUOTED(text));
        }
        const int listed = answer->count;
        const AnswerState state = answer_add(answer, &rival->layout, line, depth, text);
        if (state != ANSWER_GOES_ON)
            return state == ANSWER_IS_WHOLE
                       ? success()
                       : dismiss(rival, "listed more moves than any position has");
        deadline = answer->count > listed ? deadline_for(rival) : deadline;
    }
}

static void ask(Rival *rival, const PerftLine *line, int depth) {
    if (line->variant != rival->variant && rival->knows_chess960)
        rival_send(rival, line->variant == CHESS960 ? "setoption name UCI_Chess960 value true"
                                                    : "setoption name UCI_Chess960 value false");
    rival->variant = line->variant;
    rival_send(rival, question_text(&rival->asking, line, depth).text);
}

Status rival_divide(Rival *rival, const PerftLine *line, int depth, Answer *answer) {
    if (line->variant == CHESS960 && rival->knows_uci && !rival->knows_chess960)
        return failure("the position is Chess960, and %.120s has no option UCI_Chess960",
                       rival->command);
    Status status = rival->process ? success() : rival_start(rival, line, depth);
    if (!status.ok)
        return status;
    if (!rival->asking.as_arguments)
        ask(rival, line, depth);
    if (!rival->stays)
        rival_hang_up(rival);
    status = read_answer(rival, line, depth, answer);
    if (!rival->stays && rival->process)
        child_end(&rival->process, 0);
    return status.ok ? status
                     : failure("%.260s\n  when sent: %.230s", status.cause,
                               question_shown(&rival->asking, line, depth).text);
}
