#include "engine/os/file.h"

#include "engine/os/native_file.h"

static Path concatenate(const char *first, const char *second, const char *third) {
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third) >=
        (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

Path path_join(const char *folder, const char *name) {
    return concatenate(folder, "/", name);
}

Status file_open(const char *path, const char *mode, FILE **stream) {
    if (path_is_folder(path))
        return failure("cannot open %.400s: it is a folder", path);
    *stream = native_open(path, mode);
    return *stream ? success() : system_failure("open", path);
}

Status file_replace(const char *path, const void *bytes, size_t size) {
    const Path draft = concatenate(path, ".part", "");
    FILE *stream = native_open(draft.text, "wb");
    if (!stream)
        return system_failure("write", path);
    const bool written = fwrite(bytes, 1, size, stream) == size && native_sync(stream);
    if (fclose(stream) == 0 && written && native_rename(draft.text, path))
        return success();
    const Status status = system_failure("write", path);
    file_remove(draft.text);
    return status;
}

Status folder_create(const char *path) {
    // A parent that cannot be made, perhaps because it exists, shows in the last step if it
    // matters.
    Path parent = concatenate(path, "", "");
    for (char *end = parent.text; *end; end++) {
        const char letter = *end;
        if (!strchr(SLASHES, letter))
            continue;
        *end = '\0';
        native_make_folder(parent.text);
        *end = letter;
    }
    return path_is_folder(path) || native_make_folder(path) ? success()
                                                            : system_failure("create", path);
}
