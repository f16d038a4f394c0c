// Little-endian integers and a checksum, for files that must read the same on every machine.
#pragma once

#include "engine/base/random.h"
#include "engine/base/status.h"

#include <stddef.h>

static inline uint64_t bytes_read(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

// Returns the place after what it wrote.
static inline uint8_t *bytes_write(uint8_t *bytes, uint64_t value, int size) {
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> (8 * i));
    return bytes + size;
}

// Detects damage, not tampering.
static inline uint64_t bytes_checksum(const uint8_t *bytes, size_t size) {
    uint64_t sum = size;
    for (; size >= 8; size -= 8, bytes += 8)
        sum = scramble(sum ^ bytes_read(bytes, 8));
    return scramble(sum ^ bytes_read(bytes, (int)size));
}

static inline Status check_format_version(uint64_t found, int known) {
    if (found == (uint64_t)known)
        return success();
    return failure("it has format version %llu, and this Tura reads version %d%s",
                   (unsigned long long)found, known,
                   found > (uint64_t)known ? ": it needs a newer Tura" : "");
}
