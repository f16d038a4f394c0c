// The file that a long run will write, checked and locked before the work begins.
#pragma once

#include "engine/base/file_header.h"
#include "engine/os/file.h"

// Fails if the file exists and is of another kind, if its folder cannot be written, or if another
// run has claimed it. Release it with file_unlock.
Status output_claim(const char *path, const FileFormat *format, FileLock **lock);
