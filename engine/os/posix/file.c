#include "engine/os/file.h"

#include "engine/os/native_file.h"

#include <dirent.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *native_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

Status file_open_log(const char *path, FILE **stream) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK, 0666);
    if (descriptor < 0)
        return errno == ENXIO ? failure("cannot open %.400s: nobody reads it", path)
                              : system_failure("open", path);
    *stream = fdopen(descriptor, "ab");
    const Status status = *stream ? success() : system_failure("open", path);
    if (!status.ok)
        close(descriptor);
    return status;
}

bool native_sync(FILE *stream) {
    return fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

// Not every file system can sync a folder, and the file is whole either way, so no failure counts.
static void sync_folder_of(const char *path) {
    Path copy;
    snprintf(copy.text, sizeof copy.text, "%s", path);
    const int folder = open(dirname(copy.text), O_RDONLY);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

bool native_rename(const char *from, const char *to) {
    if (rename(from, to) != 0)
        return false;
    sync_folder_of(to);
    return true;
}

bool native_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

void file_remove(const char *path) {
    remove(path);
}

bool path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool paths_are_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && is_same_file(&first, &second);
}

struct FileLock {
    int descriptor;
    Path path;
};

static Status lock_descriptor(int descriptor, const char *path) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK ? lock_is_taken(path) : system_failure("lock", path);
    // The last holder may have removed the file since it was opened here. It then locks nothing.
    struct stat held, named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 && is_same_file(&held, &named)
               ? success()
               : lock_is_taken(path);
}

Status file_lock(const char *path, FileLock **lock) {
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return system_failure("create", path);
    FileLock *made = malloc(sizeof *made);
    const Status status =
        made ? lock_descriptor(descriptor, path) : failure("no memory to lock %.400s", path);
    if (!made || !status.ok) {
        close(descriptor);
        free(made);
        return status;
    }
    made->descriptor = descriptor;
    snprintf(made->path.text, sizeof made->path.text, "%s", path);
    *lock = made;
    return status;
}

void file_unlock(FileLock *lock) {
    if (!lock)
        return;
    unlink(lock->path.text);
    close(lock->descriptor);
    free(lock);
}

static Status map_descriptor(int descriptor, const char *path, MappedFile *file) {
    struct stat info;
    if (fstat(descriptor, &info) != 0 || !S_ISREG(info.st_mode))
        return failure("cannot read %.400s: it is not a regular file", path);
    void *bytes = info.st_size > 0
                      ? mmap(NULL, (size_t)info.st_size, PROT_READ, MAP_SHARED, descriptor, 0)
                      : NULL;
    if (bytes == MAP_FAILED)
        return system_failure("map", path);
    *file = (MappedFile){bytes, (size_t)info.st_size};
    return success();
}

Status file_map(const char *path, MappedFile *file) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return system_failure("open", path);
    const Status status = map_descriptor(descriptor, path, file);
    close(descriptor);
    return status;
}

void file_unmap(MappedFile *file) {
    if (file->bytes)
        munmap((void *)file->bytes, file->size);
    *file = (MappedFile){0};
}

void file_expect_jumps(const MappedFile *file) {
    posix_madvise((void *)file->bytes, file->size, POSIX_MADV_RANDOM);
}

Status folder_visit(const char *path, Status (*visit)(void *context, const char *name),
                    void *context) {
    struct dirent **entries;
    const int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0)
        return system_failure("list", path);
    Status status = success();
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (status.ok && strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            status = visit(context, name);
        free(entries[i]);
    }
    free(entries);
    return status;
}
