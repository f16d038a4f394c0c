#include "bench/client/uci_client.h"

#include "bench/cli/output.h"
#include "engine/base/arithmetic.h"

// How long the lines that were printed in time may take to read.
enum { BACKLOG_MICROSECONDS = 100000 };
static const double GRACE_SECONDS = 1;

Status uci_launch(UciClient *client, const Words *command) {
    client->is_deaf = false;
    client->unsent = 0;
    dialogue_clear(client);
    return child_start(command, &client->process);
}

void uci_flush(UciClient *client, Microseconds deadline) {
    const Dialogue *dialogue = &client->dialogue;
    const Text lines = {dialogue->sent + dialogue->length - client->unsent, client->unsent};
    if (client->process && !client->is_deaf && lines.length > 0)
        client->is_deaf = !process_write(client->process, lines, deadline).ok;
    client->unsent = 0;
}

// Half of the room holds the longest command.
static void make_room(UciClient *client) {
    Dialogue *dialogue = &client->dialogue;
    if (dialogue->length <= SENT_BYTES / 2)
        return;
    uci_flush(client, seconds_from_now(GRACE_SECONDS));
    Text kept = {dialogue->sent, dialogue->length};
    while (kept.length > SENT_BYTES / 2)
        text_take_before(&kept, '\n');
    memmove(dialogue->sent, kept.start, kept.length);
    dialogue->length = kept.length;
}

void uci_send(UciClient *client, const char *format, ...) {
    make_room(client);
    Dialogue *dialogue = &client->dialogue;
    va_list arguments;
    va_start(arguments, format);
    const int wanted =
        vsnprintf(dialogue->sent + dialogue->length, SENT_BYTES / 2, format, arguments);
    va_end(arguments);
    const size_t length = (size_t)clamp_int(wanted, 0, SENT_BYTES / 2 - 1) + 1;
    dialogue->length += length;
    dialogue->sent[dialogue->length - 1] = '\n';
    client->unsent += length;
}

static void recall(Dialogue *dialogue, Text line) {
    char *place = dialogue->heard[dialogue->heard_count++ % LINES_RECALLED];
    const bool fits = line.length < sizeof dialogue->heard[0];
    const size_t length = fits ? line.length : sizeof dialogue->heard[0] - sizeof "...";
    memcpy(place, line.start, length);
    memcpy(place + length, fits ? "" : "...", fits ? 1 : sizeof "...");
}

Hearing uci_hear(UciClient *client, Microseconds deadline, Reply *reply) {
    if (!client->process)
        return WENT_AWAY;
    uci_flush(client, deadline);
    // A program that prints without end never makes a read wait.
    if (clock_now() > deadline + BACKLOG_MICROSECONDS)
        return STAYED_SILENT;
    Text line;
    const ReadOutcome outcome = process_read_line(client->process, deadline, &line);
    if (outcome == READ_ENDED) {
        client->ending = child_end(&client->process, seconds_from_now(GRACE_SECONDS));
        return WENT_AWAY;
    }
    if (outcome == READ_TIMED_OUT)
        return STAYED_SILENT;
    if (line.length > 0)
        recall(&client->dialogue, line);
    *reply = reply_of(line);
    return ANSWERED;
}

Hearing uci_await(UciClient *client, ReplyKind kind, Microseconds deadline) {
    Hearing hearing;
    for (Reply reply;
         (hearing = uci_hear(client, deadline, &reply)) == ANSWERED && reply.kind != kind;) {
    }
    return hearing;
}

void uci_hang_up(UciClient *client) {
    uci_flush(client, seconds_from_now(GRACE_SECONDS));
    if (client->process)
        process_close_input(client->process);
}

void uci_kill(UciClient *client) {
    if (client->process)
        client->ending = child_end(&client->process, 0);
}

void uci_quit(UciClient *client) {
    uci_send(client, "quit");
    uci_hang_up(client);
    // A prompt or a farewell that met a closed pipe would make it complain.
    const Microseconds deadline = seconds_from_now(GRACE_SECONDS);
    for (Reply reply; uci_hear(client, deadline, &reply) == ANSWERED;) {
    }
    uci_kill(client);
}

void dialogue_clear(UciClient *client) {
    uci_flush(client, seconds_from_now(GRACE_SECONDS));
    client->dialogue.length = 0;
    client->dialogue.heard_count = 0;
}

static void print_indented(Text lines) {
    while (lines.length > 0) {
        const Text line = text_take_before(&lines, '\n');
        printf("      %.*s\n", (int)line.length, line.start);
    }
}

void dialogue_print(const Dialogue *dialogue, const char *opening) {
    puts("    Sent:");
    print_indented(text_of(opening));
    print_indented((Text){dialogue->sent, dialogue->length});
    const int64_t first = max_int64(dialogue->heard_count - LINES_RECALLED, 0);
    print_line("    Came back:%s", dialogue->heard_count == 0 ? " nothing" : first ? " ..." : "");
    for (int64_t i = first; i < dialogue->heard_count; i++)
        print_line("      %s", dialogue->heard[i % LINES_RECALLED]);
}
