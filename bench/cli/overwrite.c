#include "bench/cli/overwrite.h"

#include "engine/os/file.h"

Status check_overwrite(const char *path, const OutputKind *kind) {
    if (!path_exists(path))
        return success();
    if (path_is_folder(path))
        return failure("it is a folder");
    MappedFile file;
    const Status status = file_map(path, &file);
    if (!status.ok)
        return status;
    const Text contents = {(const char *)file.bytes, file.size};
    const bool may_go = contents.length == 0 || kind->is_own(contents, kind->context);
    file_unmap(&file);
    return may_go ? status
                  : failure("it exists, and is not %s; delete it first, or choose another name",
                            kind->name);
}
