#include "engine/os/memory.h"

#include "engine/os/posix/room.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20, SMALL_BLOCK_BYTES = 16 << 20 };

// Under a limit, this much and a share of the limit stay free for stacks, buffers and page tables.
enum { SPARE_BYTES = 8 << 20, SPARE_DIVISOR = 32 };

static size_t round_up(size_t bytes, size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

// A block of half a huge page or more starts on one.
static size_t alignment_for(size_t bytes) {
    return bytes >= HUGE_PAGE / 2 ? HUGE_PAGE : (size_t)sysconf(_SC_PAGESIZE);
}

// It fills its first huge page, but a remainder after that takes small ones, which wastes less.
static size_t mapped_size(size_t bytes) {
    return round_up(bytes,
                    bytes < HUGE_PAGE ? alignment_for(bytes) : (size_t)sysconf(_SC_PAGESIZE));
}

static char *map_aligned(size_t bytes) {
    const size_t alignment = alignment_for(bytes), size = mapped_size(bytes);
    char *mapped =
        mmap(NULL, size + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return NULL;
    const size_t head = round_up((uintptr_t)mapped, alignment) - (uintptr_t)mapped;
    if (head > 0)
        munmap(mapped, head);
    munmap(mapped + head + size, alignment - head);
#if defined(MADV_HUGEPAGE)
    madvise(mapped + head, size, MADV_HUGEPAGE);
#endif
    return mapped + head;
}

static size_t physical_memory(void) {
    const long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    if (pages <= 0 || (size_t)pages > SIZE_MAX / (size_t)page_size)
        return SIZE_MAX;
    return (size_t)pages * (size_t)page_size;
}

static void touch_pages(volatile char *memory, size_t bytes) {
    const size_t page_size = (size_t)sysconf(_SC_PAGESIZE);
    for (size_t offset = 0; offset < bytes; offset += page_size)
        memory[offset] = 0;
}

// A system that overcommits would grant too much, and kill the process when the pages are touched.
void *memory_acquire_instead(size_t bytes, size_t outgoing_bytes) {
    if (bytes == 0 || bytes > physical_memory() || bytes > SIZE_MAX / 2)
        return NULL;
    const Cgroup cgroup = cgroup_read("");
    const bool has_limit = cgroup.limit != NO_MEMORY_LIMIT;
    const uint64_t growth = bytes > outgoing_bytes ? bytes - outgoing_bytes : 0;
    const uint64_t spare = SPARE_BYTES + cgroup.limit / SPARE_DIVISOR;
    if (growth > machine_room("") || (has_limit && growth > 0 && growth + spare > cgroup.room))
        return NULL;
    char *memory = map_aligned(bytes);
    // Only touched pages count as used. Small blocks come in numbers, one for each thread, and
    // would otherwise all be promised the same room.
    if (memory && has_limit && outgoing_bytes == 0 && bytes <= SMALL_BLOCK_BYTES)
        touch_pages(memory, bytes);
    return memory;
}

void memory_shrink(void *memory, size_t bytes, size_t kept_bytes) {
    const size_t size = mapped_size(bytes), kept = mapped_size(kept_bytes);
    if (kept < size)
        munmap((char *)memory + kept, size - kept);
}

void memory_release(void *memory, size_t bytes) {
    if (memory)
        munmap(memory, mapped_size(bytes));
}

size_t memory_installed(void) {
    const uint64_t limit = cgroup_read("").limit;
    return limit < physical_memory() ? (size_t)limit : physical_memory();
}

size_t memory_available(void) {
    const uint64_t machine = machine_room(""), container = cgroup_read("").room;
    const uint64_t room = machine < container ? machine : container;
    return room < memory_installed() ? (size_t)room : memory_installed();
}
