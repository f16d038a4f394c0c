// The memory limit of a Linux container or service. The system grants memory beyond it, and then
// kills the process that uses it.
#pragma once

#include <stdint.h>

#define NO_CGROUP_LIMIT UINT64_MAX

// In bytes, over the control group of this process and all that enclose it.
typedef struct {
    uint64_t limit;
    uint64_t room; // what the group's processes leave; cached files give way, so they do not count
} CgroupMemory;

// Reads /proc and /sys under `root`, which is "" except in tests. Without a limit, or without
// control groups, both numbers are NO_CGROUP_LIMIT.
CgroupMemory cgroup_memory(const char *root);
