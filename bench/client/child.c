#include "bench/client/child.h"

#include "engine/os/file.h"
#include "engine/os/interrupt.h"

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
static Process *_Atomic running[MAX_CHILDREN];
static atomic_int interruption, handlers_at_work, resumptions;
static atomic_bool is_put_off;
static atomic_flag is_starting = ATOMIC_FLAG_INIT;

static void end_by(int signal_number) {
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void kill_children(int signal_number) {
    atomic_fetch_add(&handlers_at_work, 1);
    atomic_store(&interruption, signal_number);
    for (int i = 0; i < MAX_CHILDREN; i++) {
        const Process *process = atomic_load(&running[i]);
        if (process)
            process_kill(process);
    }
    atomic_fetch_sub(&handlers_at_work, 1);
    if (atomic_load(&is_put_off))
        interrupts_divert(kill_children);
    else
        end_by(signal_number);
}

static void count_resumption(int signal_number) {
    (void)signal_number;
    atomic_fetch_add(&resumptions, 1);
}

int children_times_left_alone(void) {
    interrupts_tell_of_resumption(count_resumption);
    return atomic_load(&resumptions);
}

void children_put_off_interrupts(void) {
    atomic_store(&is_put_off, true);
    interrupts_divert(kill_children);
}

bool children_were_interrupted(void) {
    return atomic_load(&interruption) != 0;
}

void children_pass_on_interrupt(void) {
    if (children_were_interrupted())
        end_by(atomic_load(&interruption));
}

static bool replace_running(Process *old, Process *new) {
    for (int i = 0; i < MAX_CHILDREN; i++)
        if (atomic_compare_exchange_strong(&running[i], &(Process *){old}, new))
            return true;
    return false;
}

static Status start_in_turn(const char *const *arguments, Process **child) {
    while (atomic_flag_test_and_set(&is_starting))
        clock_sleep(1);
    interrupts_divert(kill_children);
    const Status status = process_start(arguments, child);
    atomic_flag_clear(&is_starting);
    return status;
}

Status child_start(const Words *words, Process **child) {
    const char *arguments[MAX_CHILD_WORDS + 1] = {words->bytes};
    for (int i = 0; i < words->count; i++)
        arguments[i] = words->bytes + words->starts[i];
    const Status status = start_in_turn(arguments, child);
    if (!status.ok && path_is_folder(arguments[0]))
        return failure("%.200s is a folder, not a program", arguments[0]);
    if (!status.ok && path_exists(arguments[0]) && !strchr(arguments[0], '/'))
        return failure("%s; for a program in this folder, write ./%.80s", status.cause,
                       arguments[0]);
    if (!status.ok && path_exists(arguments[0]))
        return failure("%s; a program may need chmod +x, and a script needs its interpreter, as in "
                       "\"python3 engine.py\"",
                       status.cause);
    if (!status.ok || (replace_running(NULL, *child) && !children_were_interrupted()))
        return status;
    child_end(child, 0);
    return children_were_interrupted() ? failure("interrupted")
                                       : failure("cannot run over %d engines", MAX_CHILDREN);
}

Ending child_end(Process **child, Microseconds deadline) {
    process_await(*child, deadline);
    process_kill(*child);
    replace_running(*child, NULL);
    // A handler on another thread may still hold it.
    while (atomic_load(&handlers_at_work) > 0)
        clock_sleep(1);
    const int code = process_end(*child, deadline);
    *child = NULL;
    Ending ending;
    snprintf(ending.text, sizeof ending.text,
             code < 0 ? "died of signal %d" : "exited with status %d", code < 0 ? -code : code);
    return ending;
}
