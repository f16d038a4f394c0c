// Large blocks of memory, straight from the operating system.
#pragma once

#include <stddef.h>

// Zeroed, aligned to a page, and on huge pages where the system offers them, which spares a hash
// table most of its address translations. NULL if the machine, or the container that this process
// runs in, could not hold it beside what is in use, less the `outgoing_bytes` that the caller will
// release before it touches the new block.
void *memory_acquire_instead(size_t bytes, size_t outgoing_bytes);

static inline void *memory_acquire(size_t bytes) {
    return memory_acquire_instead(bytes, 0);
}

// Gives back all but the first `kept_bytes`, which are the size from then on.
void memory_shrink(void *memory, size_t bytes, size_t kept_bytes);

// `bytes` is the size of the block. Accepts NULL.
void memory_release(void *memory, size_t bytes);

// What the machine has, or the container if that is less. SIZE_MAX if unknown.
size_t memory_installed(void);

// How much of that no process uses now. SIZE_MAX if unknown.
size_t memory_available(void);
