#include "bench/train/output_file.h"

#include "bench/cli/overwrite.h"

static bool has_format(Text contents, const void *format) {
    return contents.length >= MAGIC_BYTES &&
           file_has_magic(format, (const uint8_t *)contents.start, contents.length);
}

Status output_claim(const char *path, const FileFormat *format, FileLock **lock) {
    Path lock_path = {""};
    Status status = string_append(lock_path.text, sizeof lock_path.text, "%s.lock", path)
                        ? success()
                        : failure("the path is too long");
    if (status.ok)
        status = check_overwrite(path, &(OutputKind){format->kind, has_format, format});
    if (status.ok)
        status = file_lock(lock_path.text, lock);
    return status.ok ? status : failure("cannot write to %.200s: %s", path, status.cause);
}
