#include "bench/review/outlet.h"

#include <string.h>

// What cannot be mapped, such as a pipe, holds nothing that could be lost.
static bool holds_another_kind(const Outlet *outlet) {
    MappedFile file;
    if (!file_map(outlet->path, &file).ok || file.size == 0)
        return false;
    const Text contents = text_trim((Text){(const char *)file.bytes, file.size});
    const bool is_foreign = contents.length > 0 && !outlet->is_of_its_kind(contents);
    file_unmap(&file);
    return is_foreign;
}

Status outlet_reserve(Outlet *outlet, const char *const *taken) {
    if (!outlet->path || strcmp(outlet->path, "/dev/null") == 0)
        return success();
    if (strcmp(outlet->path, "-") == 0)
        return failure("%s needs a file, since standard output gets the PGN", outlet->flag);
    for (; *taken; taken++)
        if (paths_are_same_file(outlet->path, *taken))
            return failure("%s %.400s would overwrite the input or another output", outlet->flag,
                           outlet->path);
    if (holds_another_kind(outlet))
        return failure("%s %.400s would overwrite a file of another kind", outlet->flag,
                       outlet->path);
    const bool is_new = !path_exists(outlet->path);
    FILE *stream = NULL;
    const Status status = file_open(outlet->path, "ab", &stream);
    if (status.ok)
        fclose(stream);
    outlet->is_new = is_new && status.ok;
    return status;
}

Status outlet_open(Outlet *outlet) {
    return outlet->path ? file_open(outlet->path, "wb", &outlet->stream) : success();
}

Status outlet_flush(const Outlet *outlet) {
    return outlet->stream && (fflush(outlet->stream) != 0 || ferror(outlet->stream))
               ? failure("cannot write %.400s", outlet->path)
               : success();
}

void outlet_close(Outlet *outlet) {
    if (outlet->stream)
        fclose(outlet->stream);
    else if (outlet->is_new)
        file_remove(outlet->path);
}
