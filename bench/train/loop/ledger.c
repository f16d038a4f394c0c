#include "bench/train/loop/ledger.h"

#include "engine/base/bytes.h"
#include "engine/base/file_header.h"
#include "engine/os/file.h"

static const FileFormat FORMAT = {"TuraLoop", "a loop's ledger", 1};

enum {
    LEARNED_AT = FILE_HEADER_BYTES,
    TRIED_AT = LEARNED_AT + 8,
    UNUSED_AT = TRIED_AT + 8,
    LEDGER_BYTES = UNUSED_AT + 8 + SEAL_BYTES,
};

Status ledger_load(const char *path, Ledger *ledger) {
    MappedFile file;
    Status status = file_map(path, &file);
    if (!status.ok)
        return status;
    status = file_header_check(&FORMAT, file.bytes, file.size);
    if (status.ok && (file.size != LEDGER_BYTES || !bytes_are_sealed(file.bytes, file.size)))
        status = failure("it is truncated or damaged");
    if (status.ok)
        *ledger = (Ledger){(int64_t)bytes_read(file.bytes + LEARNED_AT, 8),
                           (int64_t)bytes_read(file.bytes + TRIED_AT, 8)};
    file_unmap(&file);
    return status.ok ? status
                     : failure("cannot use %.300s: %s. Delete it to go on", path, status.cause);
}

Status ledger_save(Ledger ledger, const char *path) {
    uint8_t bytes[LEDGER_BYTES] = {0};
    file_header_write(&FORMAT, bytes);
    bytes_write(bytes + LEARNED_AT, (uint64_t)ledger.learned, 8);
    bytes_write(bytes + TRIED_AT, (uint64_t)ledger.tried, 8);
    bytes_seal(bytes, sizeof bytes);
    return file_replace(path, bytes, sizeof bytes);
}
