#include "engine/os/thread_pool.h"

#include "engine/os/thread.h"

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    ThreadPool *pool;
    int index;
    uint64_t rounds_done;
    bool is_dismissed;
    Thread thread;
} Member;

struct ThreadPool {
    Monitor monitor;
    PoolTask *task;
    void *context;
    uint64_t round;
    int busy;
    int size;
    Member members[MAX_THREADS];
};

static void serve(void *context) {
    Member *member = context;
    ThreadPool *pool = member->pool;
    monitor_enter(&pool->monitor);
    for (;; member->rounds_done++) {
        while (pool->round == member->rounds_done && !member->is_dismissed)
            monitor_wait(&pool->monitor);
        if (member->is_dismissed)
            break;
        monitor_leave(&pool->monitor);
        pool->task(pool->context, member->index);
        monitor_enter(&pool->monitor);
        if (--pool->busy == 0)
            monitor_wake_all(&pool->monitor);
    }
    monitor_leave(&pool->monitor);
}

static void keep_members(ThreadPool *pool, int size) {
    monitor_enter(&pool->monitor);
    for (int i = size; i < pool->size; i++)
        pool->members[i].is_dismissed = true;
    monitor_wake_all(&pool->monitor);
    monitor_leave(&pool->monitor);
    while (pool->size > size)
        thread_join(&pool->members[--pool->size].thread);
}

Status pool_resize(ThreadPool *pool, int size) {
    if (size < 1 || size > MAX_THREADS)
        return failure("cannot use %d threads", size);
    const int before = pool->size;
    for (; pool->size < size; pool->size++) {
        Member *member = &pool->members[pool->size];
        *member = (Member){.pool = pool, .index = pool->size, .rounds_done = pool->round};
        if (!thread_start(&member->thread, serve, member)) {
            keep_members(pool, before);
            return failure("cannot start %d threads", size);
        }
    }
    keep_members(pool, size);
    return success();
}

Status pool_create(int size, ThreadPool **pool) {
    ThreadPool *created = calloc(1, sizeof *created);
    if (!created)
        return failure("no memory for %d threads", size);
    created->monitor = (Monitor)NEW_MONITOR;
    created->size = 1;
    const Status status = pool_resize(created, size);
    if (status.ok)
        *pool = created;
    else
        pool_destroy(created);
    return status;
}

void pool_destroy(ThreadPool *pool) {
    if (!pool)
        return;
    keep_members(pool, 1);
    free(pool);
}

int pool_size(const ThreadPool *pool) {
    return pool->size;
}

void pool_run(ThreadPool *pool, PoolTask *task, void *context) {
    monitor_enter(&pool->monitor);
    pool->task = task;
    pool->context = context;
    pool->busy = pool->size - 1;
    pool->round++;
    monitor_wake_all(&pool->monitor);
    monitor_leave(&pool->monitor);
    task(context, 0);
    monitor_enter(&pool->monitor);
    while (pool->busy > 0)
        monitor_wait(&pool->monitor);
    monitor_leave(&pool->monitor);
}
