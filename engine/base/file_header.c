#include "engine/base/file_header.h"

#include "engine/base/bytes.h"

#include <string.h>

enum { VERSION_BYTES = FILE_HEADER_BYTES - MAGIC_BYTES };

uint8_t *file_header_write(const FileFormat *format, uint8_t *bytes) {
    memcpy(bytes, format->magic, MAGIC_BYTES);
    return bytes_write(bytes + MAGIC_BYTES, (uint64_t)format->version, VERSION_BYTES);
}

bool file_has_magic(const FileFormat *format, const uint8_t *bytes, size_t size) {
    return size == 0 || memcmp(bytes, format->magic, size < MAGIC_BYTES ? size : MAGIC_BYTES) == 0;
}

Status file_version_check(const FileFormat *format, int64_t version) {
    if (version >= 1 && version <= format->version)
        return success();
    return failure("it has format version %lld, and this Tura reads version %d%s",
                   (long long)version, format->version,
                   version > 0 ? ": it needs a newer Tura" : "");
}

Status file_header_check(const FileFormat *format, const uint8_t *bytes, size_t size) {
    if (!file_has_magic(format, bytes, size))
        return failure("it is not %s", format->kind);
    if (size < FILE_HEADER_BYTES)
        return size == 0 ? failure("it is empty") : failure("it is truncated: %zu bytes", size);
    return file_version_check(format, (int64_t)bytes_read(bytes + MAGIC_BYTES, VERSION_BYTES));
}

int file_header_version(const uint8_t *bytes) {
    return (int)bytes_read(bytes + MAGIC_BYTES, VERSION_BYTES);
}
