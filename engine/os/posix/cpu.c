#include "engine/os/cpu.h"

#include "engine/base/arithmetic.h"
#include "engine/os/posix/room.h"

#include <sched.h>
#include <unistd.h>

static int allowed_cpus(void) {
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}

int cpu_count(void) {
    return min_int(allowed_cpus(), cgroup_read("").cpus);
}
