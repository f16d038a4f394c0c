#include "engine/os/file.h"

#include "engine/os/native_file.h"
#include "engine/os/windows/translate.h"

#include <io.h>
#include <stdlib.h>
#include <windows.h>

static Status windows_failure(const char *action, const char *path) {
    adopt_last_error();
    return system_failure(action, path);
}

static bool succeeds(BOOL result) {
    if (!result)
        adopt_last_error();
    return result;
}

FILE *native_open(const char *path, const char *mode) {
    return _wfopen(widen(path).text, widen(mode).text);
}

Status file_open_log(const char *path, FILE **stream) {
    return file_open(path, "ab", stream);
}

bool native_sync(FILE *stream) {
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

bool native_rename(const char *from, const char *to) {
    return succeeds(MoveFileExW(widen(from).text, widen(to).text,
                                MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool native_make_folder(const char *path) {
    return succeeds(CreateDirectoryW(widen(path).text, NULL));
}

void file_remove(const char *path) {
    DeleteFileW(widen(path).text);
}

bool path_exists(const char *path) {
    return GetFileAttributesW(widen(path).text) != INVALID_FILE_ATTRIBUTES;
}

bool path_is_folder(const char *path) {
    const DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

// Self-play may still be writing the file. The last flag lets a folder open too.
static HANDLE open_shared(const char *path, DWORD access) {
    return CreateFileW(widen(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *info) {
    HANDLE handle = open_shared(path, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    const bool is_known = GetFileInformationByHandle(handle, info);
    CloseHandle(handle);
    return is_known;
}

bool paths_are_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

// The lock is the handle of a file that is shared with nobody.
Status file_lock(const char *path, FileLock **lock) {
    HANDLE handle = CreateFileW(widen(path).text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION ? lock_is_taken(path)
                                                         : windows_failure("create", path);
    *lock = handle;
    return success();
}

void file_unlock(FileLock *lock) {
    if (lock)
        CloseHandle(lock);
}

static Status map_handle(HANDLE handle, const char *path, MappedFile *file) {
    LARGE_INTEGER size;
    if (path_is_folder(path) || GetFileType(handle) != FILE_TYPE_DISK ||
        !GetFileSizeEx(handle, &size))
        return failure("cannot read %.400s: it is not a regular file", path);
    if (size.QuadPart == 0) {
        *file = (MappedFile){0};
        return success();
    }
    HANDLE mapping = CreateFileMappingW(handle, NULL, PAGE_READONLY, 0, 0, NULL);
    if (!mapping)
        return windows_failure("map", path);
    const uint8_t *bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
    const Status status = bytes ? success() : windows_failure("map", path);
    CloseHandle(mapping);
    if (status.ok)
        *file = (MappedFile){bytes, (size_t)size.QuadPart};
    return status;
}

Status file_map(const char *path, MappedFile *file) {
    HANDLE handle = open_shared(path, GENERIC_READ);
    if (handle == INVALID_HANDLE_VALUE)
        return windows_failure("open", path);
    const Status status = map_handle(handle, path, file);
    CloseHandle(handle);
    return status;
}

void file_unmap(MappedFile *file) {
    if (file->bytes)
        UnmapViewOfFile(file->bytes);
    *file = (MappedFile){0};
}

// Windows takes no such hint for a view.
void file_expect_jumps(const MappedFile *file) {
    (void)file;
}

typedef struct {
    char **names;
    size_t count, room;
} Listing;

static bool listing_add(Listing *listing, const wchar_t *name) {
    if (wcscmp(name, L".") == 0 || wcscmp(name, L"..") == 0)
        return true;
    if (listing->count == listing->room) {
        const size_t room = 2 * listing->room + 64;
        char **names = realloc(listing->names, room * sizeof *names);
        if (!names)
            return false;
        listing->names = names;
        listing->room = room;
    }
    char *copy = narrow(name);
    if (copy)
        listing->names[listing->count++] = copy;
    return copy != NULL;
}

static Status list_folder(const char *path, Listing *listing) {
    if (!path_is_folder(path)) {
        errno = path_exists(path) ? ENOTDIR : ENOENT;
        return system_failure("list", path);
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(path_join(path, "*").text).text, &entry);
    // The root of a drive has no "." entry, so it may have none at all.
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? success() : windows_failure("list", path);
    bool fits = listing_add(listing, entry.cFileName);
    while (fits && FindNextFileW(search, &entry))
        fits = listing_add(listing, entry.cFileName);
    const Status status = !fits ? failure("no memory to list %.400s", path)
                          : GetLastError() == ERROR_NO_MORE_FILES ? success()
                                                                  : windows_failure("list", path);
    FindClose(search);
    return status;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

Status folder_visit(const char *path, Status (*visit)(void *context, const char *name),
                    void *context) {
    Listing listing = {0};
    Status status = list_folder(path, &listing);
    if (listing.count > 0)
        qsort(listing.names, listing.count, sizeof *listing.names, compare_names);
    for (size_t i = 0; i < listing.count; i++) {
        if (status.ok)
            status = visit(context, listing.names[i]);
        free(listing.names[i]);
    }
    free(listing.names);
    return status;
}
