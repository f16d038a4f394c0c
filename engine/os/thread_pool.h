// A pool of threads that runs one task at a time, all its members together.
#pragma once

#include "engine/base/status.h"

enum { MAX_THREADS = 1024 };

typedef struct ThreadPool ThreadPool;
typedef void PoolTask(void *context, int member);

// Starts `size` - 1 threads: whoever calls pool_run is member 0.
Status pool_create(int size, ThreadPool **pool);

// Not during a task. If threads cannot be started, the pool stays as it was.
Status pool_resize(ThreadPool *pool, int size);

// Accepts NULL.
void pool_destroy(ThreadPool *pool);

int pool_size(const ThreadPool *pool);

// Returns when every member has finished the task.
void pool_run(ThreadPool *pool, PoolTask *task, void *context);
