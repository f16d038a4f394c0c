#include "engine/os/cpu.h"

#include <windows.h>

// A mask covers one group of at most 64 processors, so it counts only if it leaves some out.
int cpu_count(void) {
    DWORD_PTR allowed = 0, present = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed != present)
        return __builtin_popcountll(allowed);
    const DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 0 ? (int)count : 1;
}
