#include "engine/os/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <windows.h>

// Windows does not overcommit: what it grants, it can hold, also within a job's limit.
void *memory_acquire_instead(size_t bytes, size_t outgoing_bytes) {
    (void)outgoing_bytes;
    if (bytes == 0 || bytes > memory_installed())
        return NULL;
    return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void memory_shrink(void *memory, size_t bytes, size_t kept_bytes) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    const size_t page = system.dwPageSize, kept = (kept_bytes + page - 1) / page * page;
    if (kept < bytes)
        VirtualFree((char *)memory + kept, bytes - kept, MEM_DECOMMIT);
}

void memory_release(void *memory, size_t bytes) {
    (void)bytes;
    if (memory)
        VirtualFree(memory, 0, MEM_RELEASE);
}

// Wine answers with zeros, as a success, while another thread makes the first call.
static bool read_status(MEMORYSTATUSEX *status) {
    status->dwLength = sizeof *status;
    return GlobalMemoryStatusEx(status) && status->ullTotalPhys > 0;
}

size_t memory_installed(void) {
    MEMORYSTATUSEX status;
    return read_status(&status) && status.ullTotalPhys < SIZE_MAX ? (size_t)status.ullTotalPhys
                                                                  : SIZE_MAX;
}

size_t memory_available(void) {
    MEMORYSTATUSEX status;
    return read_status(&status) && status.ullAvailPhys < SIZE_MAX ? (size_t)status.ullAvailPhys
                                                                  : SIZE_MAX;
}
