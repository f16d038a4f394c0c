// Takes a file apart from front to back, and never hands out bytes beyond its end.
#pragma once

#include "engine/base/bytes.h"

// Once `overran` is set it stays set, so one check after many reads covers them all.
typedef struct {
    const uint8_t *bytes;
    size_t size, offset;
    bool overran;
} Cursor;

// The next `count` bytes, or NULL if the file has too few.
static inline const uint8_t *cursor_take(Cursor *cursor, uint64_t count) {
    cursor->overran |= count > cursor->size - cursor->offset;
    if (cursor->overran)
        return NULL;
    cursor->offset += (size_t)count;
    return cursor->bytes + cursor->offset - count;
}

// A little-endian number of up to four bytes, or 0 if the file has too few.
static inline uint32_t cursor_number(Cursor *cursor, int size) {
    const uint8_t *bytes = cursor_take(cursor, size);
    return bytes ? (uint32_t)bytes_read(bytes, size) : 0;
}

static inline int cursor_byte(Cursor *cursor) {
    return (int)cursor_number(cursor, 1);
}

static inline void cursor_align(Cursor *cursor, size_t multiple) {
    cursor_take(cursor, (multiple - cursor->offset % multiple) % multiple);
}
