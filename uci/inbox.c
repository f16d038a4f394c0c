#include "uci/inbox.h"

#include "engine/base/arithmetic.h"
#include "engine/os/thread.h"
#include "uci/output.h"

#include <stdlib.h>
#include <string.h>

// The inbox is full beyond either.
enum { MAX_WAITING = 4096, MAX_WAITING_BYTES = 1 << 20 };

typedef struct Command {
    struct Command *next;
    int64_t task_number; // counts searches, counts and benchmarks from 1; 0 for the rest
    Microseconds arrival;
    bool is_ping;
    bool was_stopped; // by a `stop` that came before any further task
    bool too_long;
    size_t length;
    char text[];
} Command;

struct Inbox {
    Monitor monitor;
    Command *first, **end;
    Command *newest_task; // NULL once it is done
    int waiting;
    size_t waiting_bytes;
    int64_t tasks_delivered, stopped_up_to, hit_up_to;
    Microseconds last_hit;
    int64_t pings_due; // taken out of turn, and not yet answered
    bool closed, quitting, reader_is_blocked, is_finished;

    Command *current;
    Microseconds last_task_end;
    bool has_task;
    Task task;
    Control control;
};

Inbox *inbox_create(void) {
    Inbox *inbox = malloc(sizeof *inbox);
    if (inbox)
        *inbox = (Inbox){.monitor = NEW_MONITOR, .end = &inbox->first};
    return inbox;
}

static Command *unlink_command(Inbox *inbox, Command **link) {
    Command *command = *link;
    *link = command->next;
    if (!command->next)
        inbox->end = link;
    inbox->waiting--;
    inbox->waiting_bytes -= command->length;
    return command;
}

void inbox_destroy(Inbox *inbox) {
    if (!inbox)
        return;
    while (inbox->first)
        free(unlink_command(inbox, &inbox->first));
    free(inbox->current);
    free(inbox);
}

static bool is_full(const Inbox *inbox) {
    return inbox->waiting >= MAX_WAITING || inbox->waiting_bytes >= MAX_WAITING_BYTES;
}

static bool task_needs_the_gui(const Inbox *inbox) {
    return inbox->task.is_endless || atomic_load(&inbox->control.pondering);
}

static bool task_must_stop(const Inbox *inbox) {
    if (!inbox->task.is_search)
        return inbox->current->was_stopped;
    const bool no_stop_can_arrive = inbox->closed || (inbox->reader_is_blocked && is_full(inbox));
    return inbox->stopped_up_to >= inbox->current->task_number || inbox->quitting ||
           (no_stop_can_arrive && task_needs_the_gui(inbox));
}

// During a search `isready` is answered at once. It keeps its turn behind a search that is ending,
// or behind a further `go` in a script, so that `readyok` then means that all before it is done.
static void advance_pings(Inbox *inbox) {
    if (!inbox->task.is_search || atomic_load(&inbox->control.stop))
        return;
    for (Command **link = &inbox->first;
         *link && ((*link)->task_number == 0 || task_needs_the_gui(inbox));) {
        if ((*link)->is_ping) {
            free(unlink_command(inbox, link));
            inbox->pings_due++;
        } else {
            link = &(*link)->next;
        }
    }
}

// Call it after every change.
static void steer(Inbox *inbox) {
    if (inbox->has_task) {
        atomic_store(&inbox->control.pondering,
                     inbox->task.ponders && inbox->hit_up_to < inbox->current->task_number);
        if (task_must_stop(inbox))
            atomic_store(&inbox->control.stop, true);
        advance_pings(inbox);
    }
    monitor_wake_all(&inbox->monitor);
}

static bool starts_task(Text name) {
    return text_is_among(name, "go|bench|perft|divide");
}

static void enqueue(Inbox *inbox, Text line, Text name, bool too_long) {
    inbox->reader_is_blocked = true;
    while (is_full(inbox)) {
        steer(inbox);
        if (is_full(inbox))
            monitor_wait(&inbox->monitor);
    }
    inbox->reader_is_blocked = false;

    Command *command = malloc(sizeof(Command) + line.length);
    if (!command) {
        say_any_error(failure("no memory for the command '%.*s'", QUOTED(name)));
        // The bare name still marks a lost `position` as bad, where dropping it would go unnoticed.
        line = name;
        command = malloc(sizeof(Command) + line.length);
        if (!command)
            return;
    }
    *command = (Command){.arrival = clock_now(),
                         .is_ping = text_is(name, "isready") && !too_long,
                         .too_long = too_long,
                         .length = line.length};
    if (starts_task(name)) {
        command->task_number = ++inbox->tasks_delivered;
        inbox->newest_task = command;
    }
    memcpy(command->text, line.start, line.length);
    *inbox->end = command;
    inbox->end = &command->next;
    inbox->waiting++;
    inbox->waiting_bytes += line.length;
}

// It ends every search before it, but of counts and benchmarks only the one that it follows.
static void note_stop(Inbox *inbox) {
    inbox->stopped_up_to = inbox->tasks_delivered;
    if (inbox->newest_task)
        inbox->newest_task->was_stopped = true;
}

static void note_ponderhit(Inbox *inbox) {
    inbox->hit_up_to = inbox->tasks_delivered;
    inbox->last_hit = clock_now();
}

bool inbox_deliver(Inbox *inbox, Text line, bool too_long) {
    Text rest = line;
    const Text name = text_take_word(&rest);
    monitor_enter(&inbox->monitor);
    if (too_long)
        enqueue(inbox, name, name, true);
    else if (text_is(name, "stop"))
        note_stop(inbox);
    else if (text_is(name, "ponderhit"))
        note_ponderhit(inbox);
    else if (text_is(name, "quit"))
        inbox->quitting = true;
    else if (name.length > 0)
        enqueue(inbox, line, name, false);
    steer(inbox);
    const bool wants_more = !inbox->quitting;
    monitor_leave(&inbox->monitor);
    return wants_more;
}

void inbox_close(Inbox *inbox) {
    monitor_enter(&inbox->monitor);
    inbox->closed = true;
    steer(inbox);
    monitor_leave(&inbox->monitor);
}

bool inbox_take(Inbox *inbox, Text *line, bool *too_long) {
    monitor_enter(&inbox->monitor);
    inbox->has_task = false;
    if (inbox->newest_task == inbox->current)
        inbox->newest_task = NULL;
    if (inbox->current && inbox->current->task_number > 0)
        inbox->last_task_end = clock_now();
    free(inbox->current);
    while (!inbox->first && !inbox->closed)
        monitor_wait(&inbox->monitor);
    const Command *command = inbox->current =
        inbox->first ? unlink_command(inbox, &inbox->first) : NULL;
    if (command) {
        *line = (Text){command->text, command->length};
        *too_long = command->too_long;
    }
    inbox->is_finished = !command;
    monitor_wake_all(&inbox->monitor);
    monitor_leave(&inbox->monitor);
    return command != NULL;
}

void inbox_answer_pings(Inbox *inbox) {
    monitor_enter(&inbox->monitor);
    while (!inbox->is_finished) {
        if (inbox->pings_due == 0) {
            monitor_wait(&inbox->monitor);
            continue;
        }
        monitor_leave(&inbox->monitor);
        say("readyok");
        monitor_enter(&inbox->monitor);
        inbox->pings_due--;
        monitor_wake_all(&inbox->monitor);
    }
    monitor_leave(&inbox->monitor);
}

Microseconds inbox_time_on_clock(Inbox *inbox) {
    monitor_enter(&inbox->monitor);
    const Microseconds start =
        max_int64(inbox->current->arrival, max_int64(inbox->last_task_end, inbox->last_hit));
    monitor_leave(&inbox->monitor);
    return clock_now() - start;
}

const Control *inbox_begin(Inbox *inbox, Task task) {
    monitor_enter(&inbox->monitor);
    inbox->has_task = true;
    inbox->task = task;
    atomic_store(&inbox->control.stop, false);
    steer(inbox);
    monitor_leave(&inbox->monitor);
    return &inbox->control;
}

void inbox_hold(Inbox *inbox, bool until_stop) {
    monitor_enter(&inbox->monitor);
    while (!atomic_load(&inbox->control.stop) &&
           (until_stop || atomic_load(&inbox->control.pondering)))
        monitor_wait(&inbox->monitor);
    // What follows the best move must wait its turn.
    inbox->has_task = false;
    while (inbox->pings_due > 0)
        monitor_wait(&inbox->monitor);
    monitor_leave(&inbox->monitor);
}
