#include "tests/support/client.h"

#include "engine/os/process.h"
#include "tests/support/variation.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_SECONDS = 120,
    ATOMIC_WRITE_BYTES = 512, // a pipe takes this many whole or not at all
    TRANSCRIPT_BYTES = 16 << 20,
};

static Process *engine;

// All that has been read and not yet returned, and the part of it that was returned last.
static char unread[TRANSCRIPT_BYTES], returned[TRANSCRIPT_BYTES];
static size_t unread_length;

static Microseconds patience(void) {
    return clock_now() + PATIENCE_SECONDS * INT64_C(1000000);
}

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static const char *next_line(const char *line) {
    return strchr(line, '\n') + 1;
}

static ReadOutcome read_line(Microseconds deadline) {
    Text line;
    const ReadOutcome outcome = process_read_line(engine, deadline, &line);
    if (outcome == READ_LINE) {
        assert_true(unread_length + line.length + 2 <= sizeof unread);
        memcpy(unread + unread_length, line.start, line.length);
        unread_length += line.length;
        unread[unread_length++] = '\n';
        unread[unread_length] = '\0';
    }
    return outcome;
}

static const char *hand_over(size_t length) {
    memcpy(returned, unread, length);
    returned[length] = '\0';
    unread_length -= length;
    memmove(unread, unread + length, unread_length + 1);
    return returned;
}

static void start(const char *const *arguments) {
    // A test that failed has left its engine running.
    if (engine)
        process_end(engine, 0);
    engine = NULL;
    hand_over(unread_length);
    assert_ok(process_start(arguments, &engine));
}

void client_start(void) {
    start((const char *[]){TURA, NULL});
    client_read_until("Tura ");
}

void client_start_shell(const char *command) {
    const char *const program = TURA;
    start((const char *[]){"sh", "-c", command, program, NULL});
}

// Reads while the pipe is full, since the engine may itself be waiting to write.
void client_send_bytes(Text bytes) {
    const Microseconds deadline = patience();
    while (bytes.length > 0) {
        const size_t length = bytes.length < ATOMIC_WRITE_BYTES ? bytes.length : ATOMIC_WRITE_BYTES;
        if (process_write(engine, (Text){bytes.start, length}, 0).ok)
            bytes = text_skip(bytes, length);
        else if (read_line(clock_now() + 2000) == READ_ENDED || clock_now() > deadline)
            fail_msg("the engine does not read its input");
    }
}

void client_send(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof text - 1);
    text[length] = '\n';
    client_send_bytes((Text){text, (size_t)length + 1});
}

const char *client_read_until(const char *prefix) {
    const Microseconds deadline = patience();
    for (const char *line = unread;; line = next_line(line)) {
        if (!*line && (read_line(deadline) != READ_LINE || clock_now() > deadline))
            fail_msg("no '%s' after:\n%.2000s", prefix, unread);
        if (starts_with(line, prefix))
            return hand_over((size_t)(next_line(line) - unread));
    }
}

const char *client_ask(const char *commands) {
    client_send("%s\nisready", commands);
    returned[strlen(client_read_until("readyok")) - strlen("readyok\n")] = '\0';
    return returned;
}

const char *client_search(const char *commands) {
    client_send("%s", commands);
    return client_read_until("bestmove");
}

const char *client_await_exit(int status) {
    const Microseconds deadline = patience();
    for (ReadOutcome outcome; (outcome = read_line(deadline)) != READ_ENDED;)
        if (outcome == READ_TIMED_OUT || clock_now() > deadline)
            fail_msg("the engine does not exit after:\n%.2000s", unread);
    const int actual = process_end(engine, deadline);
    engine = NULL;
    assert_int_equal(actual, status);
    return hand_over(unread_length);
}

const char *client_finish(void) {
    process_close_input(engine);
    return client_await_exit(EXIT_SUCCESS);
}

const char *output_of(const char *commands) {
    client_start();
    client_send("%s", commands);
    return client_finish();
}

void check_holds(const char *output, const char *words, bool wanted, const char *file, int line) {
    if ((strstr(output, words) != NULL) != wanted)
        fail_msg("%s:%d: expected %s'%s' in:\n%.2000s", file, line, wanted ? "" : "no ", words,
                 output);
}

int count_lines(const char *output, const char *prefix) {
    int count = 0;
    for (const char *line = output; *line; line = next_line(line))
        count += starts_with(line, prefix);
    return count;
}

static Text whole_line(const char *line) {
    return (Text){line, strcspn(line, "\n")};
}

Text last_line(const char *output, const char *prefix) {
    Text last = text_of("");
    for (const char *line = output; *line; line = next_line(line))
        if (starts_with(line, prefix))
            last = whole_line(line);
    if (last.length == 0)
        fail_msg("no line starts with '%s' in:\n%.2000s", prefix, output);
    return last;
}

int64_t number_after(Text line, const char *name) {
    Text rest = line;
    int64_t number = 0;
    text_take_until(&rest, name);
    if (!text_to_integer(text_take_word(&rest), &number))
        fail_msg("no number after '%s' in '%.*s'", name, (int)line.length, line.start);
    return number;
}

static bool has_word(Text line, const char *word) {
    text_take_until(&line, word);
    return line.length > 0;
}

static Line read_moves(const Game *game, Text words) {
    Game played = *game;
    Line line = {0};
    for (Text word = text_take_word(&words); word.length > 0; word = text_take_word(&words)) {
        assert_true(line.length < MAX_PLY);
        assert_ok(move_parse(&played.position, word, &line.moves[line.length]));
        game_play(&played, line.moves[line.length++]);
    }
    return line;
}

static Variation read_variation(const Game *game, Text line) {
    assert_false(has_word(line, "upperbound"));
    const bool mates = has_word(line, "mate");
    const int amount = (int)number_after(line, mates ? "mate" : "cp");
    const Score score = !mates       ? amount
                        : amount > 0 ? mate_in(2 * amount - 1)
                                     : mated_in(-2 * amount);
    text_take_until(&line, "pv");
    return (Variation){.score = score, .line = read_moves(game, line)};
}

Move check_search_output(const Game *game, const char *output) {
    Variation best = {.score = NO_SCORE};
    for (const char *start = output; *start; start = next_line(start)) {
        const Text line = whole_line(start);
        if (!starts_with(start, "info depth") || !has_word(line, "score"))
            continue;
        const Variation variation = read_variation(game, line);
        check_variation(game, &variation);
        if (!has_word(line, "multipv") || number_after(line, "multipv") == 1)
            best = variation;
    }
    assert_int_not_equal(best.score, NO_SCORE);
    assert_int_equal(count_lines(output, "bestmove"), 1);
    Text answer = text_skip(last_line(output, "bestmove "), strlen("bestmove "));
    const Text move = text_take_until(&answer, "ponder");
    if (best.line.length == 0) {
        assert_true(text_is(move, "0000"));
        return NO_MOVE;
    }
    assert_int_equal(read_moves(game, move).moves[0], first_move(&best));
    Game after = *game;
    game_play(&after, first_move(&best));
    assert_int_equal(read_moves(&after, answer).moves[0],
                     best.line.length > 1 ? best.line.moves[1] : NO_MOVE);
    return first_move(&best);
}
