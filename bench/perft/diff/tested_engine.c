#include "bench/perft/diff/tested_engine.h"

enum { GRACE_MICROSECONDS = 1000000, FIRST_NUDGE_MICROSECONDS = 500 };

static Microseconds deadline_for(const TestedEngine *tested) {
    return clock_now() + (Microseconds)(tested->timeout * 1e6);
}

void tested_send(TestedEngine *tested, const char *lines) {
    const Microseconds deadline = deadline_for(tested);
    if (process_write(tested->process, text_of(lines), deadline).ok)
        process_write(tested->process, text_of("\n"), deadline);
}

void tested_hang_up(TestedEngine *tested) {
    if (!tested->asking.as_arguments)
        process_write(tested->process, text_of("quit\n"), clock_now() + GRACE_MICROSECONDS);
    process_close_input(tested->process);
}

void tested_end(TestedEngine *tested) {
    if (!tested->process)
        return;
    tested_hang_up(tested);
    // A prompt or a farewell that met a closed pipe would make it complain.
    const Microseconds deadline = clock_now() + GRACE_MICROSECONDS;
    for (Text line; process_read_line(tested->process, deadline, &line) == READ_LINE &&
                    clock_now() < deadline;) {
    }
    child_end(&tested->process, deadline);
}

bool is_greeting(Text line) {
    // A prompt may stand before it.
    Text last = line;
    while (line.length > 0)
        last = text_take_word(&line);
    return text_is(last, "uciok") || text_is(last, "readyok");
}

Status tested_start(TestedEngine *tested, const PerftLine *line, int depth) {
    Words words = {0};
    Status status = words_add_command(&words, tested->command);
    if (status.ok && tested->asking.as_arguments)
        status = question_arguments(&tested->asking, line, depth, &words);
    if (status.ok)
        status = child_start(&words, &tested->process);
    tested->variant = ORDINARY_CHESS;
    tested->greetings_due = tested->knows_uci + tested->knows_isready;
    if (!status.ok || tested->asking.as_arguments)
        return status;
    if (tested->knows_uci)
        tested_send(tested, "uci");
    if (tested->knows_isready)
        tested_send(tested, "isready");
    return status;
}

// Ends the program at once, and says what it did wrong.
static Status dismiss(TestedEngine *tested, const char *complaint) {
    if (tested->process)
        child_end(&tested->process, 0);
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
    const Ending ending = child_end(&tested->process, clock_now() + GRACE_MICROSECONDS);
    return !tested->layout.has_total && text_is(text_of(ending.text), tested->usual_ending.text)
               ? success()
               : dismiss(tested, ending.text);
}

// The count may not be done when the first nudge is answered, so more follow, ever more rarely.
static ReadOutcome read_line(TestedEngine *tested, Microseconds deadline, Microseconds *pause,
                             Text *line) {
    for (; tested->needs_nudging && clock_now() + *pause < deadline; *pause *= 2) {
        const ReadOutcome outcome = process_read_line(tested->process, clock_now() + *pause, line);
        if (outcome != READ_TIMED_OUT)
            return outcome;
        tested_send(tested, "isready");
    }
    return process_read_line(tested->process, deadline, line);
}

static Status read_answer(TestedEngine *tested, const PerftLine *line, int depth, Answer *answer) {
    answer_clear(answer);
    tested->last_line[0] = '\0';
    for (Microseconds deadline = deadline_for(tested), pause = FIRST_NUDGE_MICROSECONDS;;) {
        Text text;
        const ReadOutcome outcome = read_line(tested, deadline, &pause, &text);
        if (outcome == READ_ENDED)
            return report_end(tested);
        // A program that prints without end never makes a read wait.
        if (outcome == READ_TIMED_OUT || clock_now() > deadline)
            return report_silence(tested);
        if (is_greeting(text) && tested->greetings_due > 0) {
            tested->greetings_due--;
            answer_clear(answer);
            tested->last_line[0] = '\0';
        } else if (text.length > 0 && !is_greeting(text)) {
            snprintf(tested->last_line, sizeof tested->last_line, "%.*s", QUOTED(text));
        }
        const int listed = answer->count;
        const AnswerState state = answer_add(answer, &tested->layout, line, depth, text);
        if (state != ANSWER_GOES_ON)
            return state == ANSWER_IS_WHOLE
                       ? success()
                       : dismiss(tested, "listed more moves than any position has");
        deadline = answer->count > listed ? deadline_for(tested) : deadline;
    }
}

static void ask(TestedEngine *tested, const PerftLine *line, int depth) {
    if (line->variant != tested->variant && tested->knows_chess960)
        tested_send(tested, line->variant == CHESS960 ? "setoption name UCI_Chess960 value true"
                                                      : "setoption name UCI_Chess960 value false");
    tested->variant = line->variant;
    tested_send(tested, question_text(&tested->asking, line, depth).text);
}

Status tested_divide(TestedEngine *tested, const PerftLine *line, int depth, Answer *answer) {
    if (line->variant == CHESS960 && tested->knows_uci && !tested->knows_chess960)
        return failure("the position is Chess960, and %.120s has no option UCI_Chess960",
                       tested->command);
    Status status = tested->process ? success() : tested_start(tested, line, depth);
    if (!status.ok)
        return status;
    if (!tested->asking.as_arguments)
        ask(tested, line, depth);
    if (!tested->stays)
        tested_hang_up(tested);
    status = read_answer(tested, line, depth, answer);
    if (!tested->stays && tested->process)
        child_end(&tested->process, 0);
    return status.ok ? status
                     : failure("%.260s\n  when sent: %.230s", status.cause,
                               question_shown(&tested->asking, line, depth).text);
}
