// A team of threads that runs one task at a time, all members together.
#pragma once

#include "engine/base/status.h"

enum { MAX_THREADS = 1024 };

typedef struct Crew Crew;
typedef void CrewTask(void *context, int member);

// Starts `size` - 1 threads: whoever calls crew_run is member 0.
Status crew_create(int size, Crew **crew);

// Not during a task. If threads cannot be started, the crew stays as it was.
Status crew_resize(Crew *crew, int size);

// Accepts NULL.
void crew_destroy(Crew *crew);

int crew_size(const Crew *crew);

// Returns when every member has finished the task.
void crew_run(Crew *crew, CrewTask *task, void *context);
