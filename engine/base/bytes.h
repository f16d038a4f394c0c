// Little-endian integers and a checksum, for files that must read the same on every machine.
#pragma once

#include "engine/base/random.h"

#include <stdbool.h>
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

enum { SEAL_BYTES = 8 };

// Detects damage, not tampering.
static inline uint64_t bytes_checksum(const uint8_t *bytes, size_t size) {
    uint64_t sum = size;
    for (; size >= 8; size -= 8, bytes += 8)
        sum = scramble(sum ^ bytes_read(bytes, 8));
    return scramble(sum ^ bytes_read(bytes, (int)size));
}

// Puts the checksum of all the other bytes into the last ones.
static inline void bytes_seal(uint8_t *bytes, size_t size) {
    const size_t body = size - SEAL_BYTES;
    bytes_write(bytes + body, bytes_checksum(bytes, body), SEAL_BYTES);
}

static inline bool bytes_are_sealed(const uint8_t *bytes, size_t size) {
    const size_t body = size - SEAL_BYTES;
    return bytes_checksum(bytes, body) == bytes_read(bytes + body, SEAL_BYTES);
}
