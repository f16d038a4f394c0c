#include "bench/perft/rival.h"

#include "engine/os/file.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>

enum { MAX_ARGUMENTS = 32, GRACE_MICROSECONDS = 1000000 };

// A faulty program may loop for ever, so it must not outlive an interrupt.
static Process *_Atomic running;

static void end_with_rival(int signal_number) {
    const Process *process = atomic_load(&running);
    if (process)
        process_kill(process); // NOLINT(bugprone-signal-handler): it is made for this
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void pass_on(int signal_number) {
    if (signal(signal_number, end_with_rival) == SIG_IGN)
        signal(signal_number, SIG_IGN);
}

static void watch_process(Process *process) {
    atomic_store(&running, process);
    pass_on(SIGINT);
    pass_on(SIGTERM);
#if defined(SIGHUP)
    pass_on(SIGHUP);
#endif
}

static int end_process(Rival *rival, Microseconds deadline) {
    process_await(rival->process, deadline);
    atomic_store(&running, NULL);
    const int code = process_end(rival->process, deadline);
    rival->process = NULL;
    return code;
}

static Microseconds deadline_for(const Rival *rival) {
    return clock_now() + (Microseconds)(rival->timeout * 1e6);
}

// Ends the program at once, and says what it did wrong.
static Status dismiss(Rival *rival, const char *complaint, const char *request) {
    if (rival->process)
        end_process(rival, 0);
    const bool spoke = rival->last_line[0] != '\0';
    return failure("%.120s %s after '%s'%s%s%s", rival->command, complaint, request,
                   spoke ? "; it last printed '" : "", rival->last_line, spoke ? "'" : "");
}

static Status report_death(Rival *rival, const char *request) {
    const int code = end_process(rival, clock_now() + GRACE_MICROSECONDS);
    char complaint[40];
    snprintf(complaint, sizeof complaint, code < 0 ? "died of signal %d" : "exited with status %d",
             code < 0 ? -code : code);
    return dismiss(rival, complaint, request);
}

static Status send_line(Rival *rival, const char *text) {
    const Microseconds deadline = deadline_for(rival);
    if (process_write(rival->process, text_of(text), deadline).ok &&
        process_write(rival->process, text_of("\n"), deadline).ok)
        return success();
    char request[61];
    snprintf(request, sizeof request, "%.60s", text);
    return clock_now() < deadline ? report_death(rival, request)
                                  : dismiss(rival, "stopped reading its input", request);
}

// The clock is read here too, because a program that prints without end never makes a read wait.
static Status receive(Rival *rival, Microseconds deadline, const char *request, const char *awaited,
                      Text *line) {
    const ReadOutcome outcome = process_read_line(rival->process, deadline, line);
    if (outcome == READ_ENDED)
        return report_death(rival, request);
    if (outcome == READ_LINE && clock_now() <= deadline)
        return success();
    char complaint[120];
    snprintf(complaint, sizeof complaint, "printed no %s within %g s (--timeout)", awaited,
             rival->timeout);
    return dismiss(rival, complaint, request);
}

static void remember(Rival *rival, Text line) {
    if (line.length == 0)
        return;
    snprintf(rival->last_line, sizeof rival->last_line, "%.*s", QUOTED(line));
    for (char *c = rival->last_line; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
}

static bool offers_chess960(Text line) {
    return text_is(text_take_word(&line), "option") && text_is(text_take_word(&line), "name") &&
           text_is(text_take_word(&line), "UCI_Chess960");
}

static Status exchange(Rival *rival, const char *request, const char *reply) {
    rival->last_line[0] = '\0';
    Status status = send_line(rival, request);
    const Microseconds deadline = deadline_for(rival);
    for (Text line; status.ok && (status = receive(rival, deadline, request, reply, &line)).ok;) {
        if (text_is(line, reply)) {
            rival->last_line[0] = '\0';
            break;
        }
        rival->knows_chess960 |= offers_chess960(line);
        remember(rival, line);
    }
    return status;
}

Status rival_start(Rival *rival, const char *command, double timeout) {
    *rival = (Rival){.command = command, .timeout = timeout};
    Path words;
    const char *arguments[MAX_ARGUMENTS + 1] = {command};
    // A path may hold spaces itself.
    if (!path_exists(command)) {
        int count = 0;
        if (snprintf(words.text, sizeof words.text, "%s", command) >= MAX_PATH_BYTES)
            return failure("the engine's command is too long");
        for (char *word = strtok(words.text, " "); word; word = strtok(NULL, " ")) {
            if (count == MAX_ARGUMENTS)
                return failure("the engine's command has over %d words", MAX_ARGUMENTS);
            arguments[count++] = word;
        }
    }
    const Status status = process_start(arguments, &rival->process);
    if (!status.ok && path_exists(command) && !strchr(command, '/'))
        return failure("%s; for a program in this folder, write ./%.80s", status.cause, command);
    if (!status.ok)
        return status;
    watch_process(rival->process);
    return exchange(rival, "uci", "uciok");
}

void rival_end(Rival *rival) {
    if (!rival->process)
        return;
    const Microseconds deadline = clock_now() + GRACE_MICROSECONDS;
    process_write(rival->process, text_of("quit\n"), deadline);
    end_process(rival, deadline);
}

// Programs put all sorts between a label and its number: "e2e4: 20", "e2e4 - 20", "Nodes=20".
static Text take_token(Text *rest) {
    for (;;) {
        Text word = text_take_word(rest);
        if (word.length == 0)
            return word;
        size_t length = 0;
        while (length < word.length && !strchr(":=-", word.start[length]))
            length++;
        if (length < word.length)
            *rest = (Text){word.start + length + 1, rest->length + word.length - length - 1};
        if (length > 0)
            return (Text){word.start, length};
    }
}

static bool read_move_line(Text line, MoveText *move, Count *count) {
    const Text word = take_token(&line);
    if (word.length < 4 || word.length > 5)
        return false;
    *move = (MoveText){""};
    for (size_t i = 0; i < word.length; i++)
        move->text[i] = to_lower(word.start[i]);
    return square_from_name(move->text[0], move->text[1]) != NO_SQUARE &&
           square_from_name(move->text[2], move->text[3]) != NO_SQUARE &&
           count_parse(take_token(&line), count);
}

// "Nodes searched: 20", "Total nodes 20", "Total: 20" or "20".
static bool read_total_line(Text line, Count *total) {
    Text word = take_token(&line);
    if (!text_is(word, "nodes") && !text_is(word, "total"))
        return line.length == 0 && count_parse(word, total);
    while (text_is(word, "nodes") || text_is(word, "total") || text_is(word, "searched"))
        word = take_token(&line);
    word.length -= word.length > 0 && word.start[word.length - 1] == ',';
    return count_parse(word, total);
}

static Status read_answer(Rival *rival, const char *request, Answer *answer) {
    answer->count = 0;
    for (Microseconds deadline = deadline_for(rival);;) {
        Text line;
        const Status status = receive(rival, deadline, request,
                                      "line like 'e2e4: 20' or 'Nodes searched: 400'", &line);
        if (!status.ok)
            return status;
        if (read_move_line(line, &answer->moves[answer->count], &answer->counts[answer->count])) {
            if (++answer->count == MAX_MOVES)
                return dismiss(rival, "listed more moves than any position has", request);
            deadline = deadline_for(rival);
            continue;
        }
        remember(rival, line);
        if (read_total_line(line, &answer->total))
            return answer->count > 0 || counts_equal(answer->total, count_of(0))
                       ? status
                       : dismiss(rival, "gave a total but no line like 'e2e4: 20'", request);
        if (text_is(text_take_word(&line), "bestmove"))
            return dismiss(rival, "searched instead of counting", request);
    }
}

static Status set_variant(Rival *rival, Variant variant) {
    if (variant == rival->variant)
        return success();
    if (!rival->knows_chess960)
        return failure("the position is Chess960, and %.120s has no option UCI_Chess960",
                       rival->command);
    rival->variant = variant;
    return send_line(rival, variant == CHESS960 ? "setoption name UCI_Chess960 value true"
                                                : "setoption name UCI_Chess960 value false");
}

Status rival_divide(Rival *rival, const PerftLine *line, int depth, Answer *answer) {
    char request[24];
    snprintf(request, sizeof request, "go perft %d", depth);
    const LineText command = line_command(line);
    Status status = set_variant(rival, line->variant);
    if (status.ok)
        status = send_line(rival, command.text);
    // This also passes over whatever followed the last total.
    if (status.ok)
        status = exchange(rival, "isready", "readyok");
    if (status.ok)
        status = send_line(rival, request);
    if (status.ok)
        status = read_answer(rival, request, answer);
    return status.ok ? status : failure("%s\n  %.250s", status.cause, command.text);
}
