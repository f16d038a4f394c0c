// How much memory and processor time Linux can really give, on the machine and in a container or
// service. It grants more than that, and then kills or stalls the process that uses it.
#pragma once

#include <stdint.h>

#define NO_MEMORY_LIMIT UINT64_MAX

// The tightest of what the control group of this process, and all that enclose it, allow.
typedef struct {
    uint64_t limit; // bytes of memory, or NO_MEMORY_LIMIT
    uint64_t room;  // what the group's processes leave; cached files give way, so they do not count
    int cpus;       // the processors' worth of time, rounded up; INT_MAX without a quota
} Cgroup;

// Reads /proc and /sys under `root`, which is "" except in tests.
Cgroup cgroup_read(const char *root);

// What other processes leave of the memory and the swap, or NO_MEMORY_LIMIT if that is unknown.
uint64_t machine_room(const char *root);
