#include "bench/client/child.h"

#include "engine/os/file.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>

Status words_add(Words *words, Text word) {
    if (words->count == MAX_CHILD_WORDS || word.length >= sizeof words->bytes - words->used)
        return failure("the engine's command is too long");
    words->starts[words->count++] = words->used;
    memcpy(words->bytes + words->used, word.start, word.length);
    words->used += word.length;
    words->bytes[words->used++] = '\0';
    return success();
}

Status words_add_command(Words *words, const char *command) {
    if (path_exists(command))
        return words_add(words, text_of(command));
    Status status = success();
    while (status.ok && *(command += strspn(command, " "))) {
        const bool is_quoted =
            (*command == '"' || *command == '\'') && strchr(command + 1, *command);
        const char end[] = {(char)(is_quoted ? *command : ' '), '\0'};
        const Text word = {command + is_quoted, strcspn(command + is_quoted, end)};
        status = words_add(words, word);
        command = word.start + word.length + is_quoted;
    }
    return status.ok && words->count == 0 ? failure("the engine's command is empty") : status;
}

// A faulty program may loop for ever, so it must not outlive an interrupt.
static Process *_Atomic running;

static void end_with_child(int signal_number) {
    const Process *process = atomic_load(&running);
    if (process)
        process_kill(process); // NOLINT(bugprone-signal-handler): it is made for this
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void pass_on(int signal_number) {
    if (signal(signal_number, end_with_child) == SIG_IGN)
        signal(signal_number, SIG_IGN);
}

Status child_start(const Words *words, Process **child) {
    const char *arguments[MAX_CHILD_WORDS + 1] = {words->bytes};
    for (int i = 0; i < words->count; i++)
        arguments[i] = words->bytes + words->starts[i];
    const Status status = process_start(arguments, child);
    if (!status.ok && path_exists(arguments[0]) && !strchr(arguments[0], '/'))
        return failure("%s; for a program in this folder, write ./%.80s", status.cause,
                       arguments[0]);
    if (!status.ok && path_exists(arguments[0]))
        return failure("%s; a script needs its interpreter, as in \"python3 engine.py\"",
                       status.cause);
    if (!status.ok)
        return status;
    atomic_store(&running, *child);
    pass_on(SIGINT);
    pass_on(SIGTERM);
#if defined(SIGHUP)
    pass_on(SIGHUP);
#endif
    return status;
}

Ending child_end(Process **child, Microseconds deadline) {
    process_await(*child, deadline);
    atomic_store(&running, NULL);
    const int code = process_end(*child, deadline);
    *child = NULL;
    Ending ending;
    snprintf(ending.text, sizeof ending.text,
             code < 0 ? "died of signal %d" : "exited with status %d", code < 0 ? -code : code);
    return ending;
}
