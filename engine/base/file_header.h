// What each of Tura's binary files starts with: eight bytes that say what it is, and a version.
#pragma once

#include "engine/base/status.h"

#include <stdint.h>

enum { MAGIC_BYTES = 8, FILE_HEADER_BYTES = 12 };

typedef struct {
    const char *magic; // MAGIC_BYTES of them
    const char *kind;  // as in "it is not a Tura network"
    int version;       // the newest; all from 1 on are read
} FileFormat;

// Returns the place after what it wrote.
uint8_t *file_header_write(const FileFormat *format, uint8_t *bytes);

// Whether the bytes start as that format does, for as far as they go.
bool file_has_magic(const FileFormat *format, const uint8_t *bytes, size_t size);

Status file_version_check(const FileFormat *format, int64_t version);
Status file_header_check(const FileFormat *format, const uint8_t *bytes, size_t size);

// The header must have passed the check.
int file_header_version(const uint8_t *bytes);
