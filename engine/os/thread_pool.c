#include "engine/os/thread_pool.h"

#include "engine/os/thread.h"

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    Crew *crew;
    int index;
    uint64_t rounds_done;
    bool is_dismissed;
    Thread *thread;
} Member;

struct Crew {
    Monitor *monitor;
    CrewTask *task;
    void *context;
    uint64_t round;
    int busy;
    int size;
    Member members[MAX_THREADS];
};

static void serve(void *context) {
    Member *member = context;
    Crew *crew = member->crew;
    monitor_enter(crew->monitor);
    for (;; member->rounds_done++) {
        while (crew->round == member->rounds_done && !member->is_dismissed)
            monitor_wait(crew->monitor);
        if (member->is_dismissed)
            break;
        monitor_leave(crew->monitor);
        crew->task(crew->context, member->index);
        monitor_enter(crew->monitor);
        if (--crew->busy == 0)
            monitor_wake_all(crew->monitor);
    }
    monitor_leave(crew->monitor);
}

static void keep_members(Crew *crew, int size) {
    monitor_enter(crew->monitor);
    for (int i = size; i < crew->size; i++)
        crew->members[i].is_dismissed = true;
    monitor_wake_all(crew->monitor);
    monitor_leave(crew->monitor);
    while (crew->size > size)
        thread_join(crew->members[--crew->size].thread);
}

Status crew_resize(Crew *crew, int size) {
    if (size < 1 || size > MAX_THREADS)
        return failure("cannot use %d threads", size);
    const int before = crew->size;
    for (; crew->size < size; crew->size++) {
        Member *member = &crew->members[crew->size];
        *member = (Member){.crew = crew, .index = crew->size, .rounds_done = crew->round};
        member->thread = thread_start(serve, member);
        if (!member->thread) {
            keep_members(crew, before);
            return failure("cannot start %d threads", size);
        }
    }
    keep_members(crew, size);
    return success();
}

Status crew_create(int size, Crew **crew) {
    Crew *created = calloc(1, sizeof *created);
    Monitor *monitor = monitor_create();
    if (!created || !monitor) {
        free(created);
        monitor_destroy(monitor);
        return failure("no memory for %d threads", size);
    }
    created->monitor = monitor;
    created->size = 1;
    const Status status = crew_resize(created, size);
    if (status.ok)
        *crew = created;
    else
        crew_destroy(created);
    return status;
}

void crew_destroy(Crew *crew) {
    if (!crew)
        return;
    keep_members(crew, 1);
    monitor_destroy(crew->monitor);
    free(crew);
}

int crew_size(const Crew *crew) {
    return crew->size;
}

void crew_run(Crew *crew, CrewTask *task, void *context) {
    monitor_enter(crew->monitor);
    crew->task = task;
    crew->context = context;
    crew->busy = crew->size - 1;
    crew->round++;
    monitor_wake_all(crew->monitor);
    monitor_leave(crew->monitor);
    task(context, 0);
    monitor_enter(crew->monitor);
    while (crew->busy > 0)
        monitor_wait(crew->monitor);
    monitor_leave(crew->monitor);
}
