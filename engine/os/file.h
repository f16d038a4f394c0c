// Files and folders. Paths are bytes, passed through unchanged; on Windows they are read as UTF-8
// or else in the ANSI code page. Each failure names its path.
#pragma once

#include "engine/base/status.h"

#include <stdint.h>
#include <stdio.h>

enum { MAX_PATH_BYTES = 4096 };

// Between the folders of a list.
#if defined(_WIN32)
#define FOLDER_SEPARATOR ";"
#else
#define FOLDER_SEPARATOR ":"
#endif

typedef struct {
    char text[MAX_PATH_BYTES];
} Path;

typedef struct {
    const uint8_t *bytes; // NULL if the file is empty
    size_t size;
} MappedFile;

// A path that is too long comes back empty, so it fails to open rather than naming another file.
Path path_join(const char *folder, const char *name);

bool path_exists(const char *path);
bool path_is_folder(const char *path);

// Whether both lead to one existing file or folder, by whatever links and spelling.
bool paths_are_same_file(const char *a, const char *b);

// `mode` is as for fopen.
Status file_open(const char *path, const char *mode, FILE **stream);

// For appending, and never waits for a FIFO: one that has no reader fails to open, and one that is
// full fails a write.
Status file_open_log(const char *path, FILE **stream);

// Read-only. The system loads pages as they are used and drops them when memory is short.
Status file_map(const char *path, MappedFile *file);
void file_unmap(MappedFile *file);

// A hint that reading ahead from the disk would be wasted.
void file_expect_jumps(const MappedFile *file);

// Writes beside the file, waits for the disk and renames, so that a kill or a power cut leaves
// either the old contents or the new.
Status file_replace(const char *path, const void *bytes, size_t size);

// Does nothing if the file cannot be removed.
void file_remove(const char *path);

typedef struct FileLock FileLock;

// Takes an advisory, exclusive lock, or fails at once. `path` names a file that serves only as the
// lock: it is made here and removed by file_unlock. One that a killed process left holds nothing.
Status file_lock(const char *path, FileLock **lock);
void file_unlock(FileLock *lock); // NULL is no lock

// Makes its parents too. Succeeds if the folder exists already.
Status folder_create(const char *path);

// Calls `visit` with the name of each entry, in sorted order, until one call fails.
Status folder_visit(const char *path, Status (*visit)(void *context, const char *name),
                    void *context);
