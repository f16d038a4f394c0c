// How much memory and processor time Linux can really give, on the machine and in a container or
// service. It grants more than that, and then kills or stalls the process that uses it.
#pragma once

#include <stdint.h>

#define NO_MEMORY_LIMIT UINT64_MAX

// In bytes, over the control group of this process and all that enclose it.
typedef struct {
    uint64_t limit;
    uint64_t room; // what the group's processes leave; cached files give way, so they do not count
} CgroupMemory;

// Reads /proc and /sys under `root`, which is "" except in tests. Without a limit, or without
// control groups, both numbers are NO_MEMORY_LIMIT.
CgroupMemory cgroup_memory(const char *root);

// The processors' worth of time that the group and all that enclose it allow, rounded up. INT_MAX
// without a quota.
int cgroup_cpus(const char *root);

// What other processes leave of the memory and the swap, or NO_MEMORY_LIMIT if that is unknown.
uint64_t machine_room(const char *root);
