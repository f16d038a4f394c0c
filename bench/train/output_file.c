#include "bench/train/output_file.h"

#include "engine/base/text.h"

static Status check_kind(const char *path, const FileFormat *format) {
    MappedFile file;
    const Status status = file_map(path, &file);
    if (!status.ok)
        return status;
    const bool is_same_kind = file_has_magic(format, file.bytes, file.size);
    file_unmap(&file);
    return is_same_kind ? status : failure("it exists, and is not %s", format->kind);
}

Status output_claim(const char *path, const FileFormat *format, FileLock **lock) {
    Path lock_path = {""};
    Status status = string_append(lock_path.text, sizeof lock_path.text, "%s.lock", path)
                        ? success()
                        : failure("the path is too long");
    if (status.ok && path_exists(path))
        status = path_is_folder(path) ? failure("it is a folder") : check_kind(path, format);
    if (status.ok)
        status = file_lock(lock_path.text, lock);
    return status.ok ? status : failure("cannot write to %.200s: %s", path, status.cause);
}
