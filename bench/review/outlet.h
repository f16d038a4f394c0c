// A file that a review writes beside its standard output. It keeps its old contents until there is
// something to put in their place.
#pragma once

#include "bench/cli/overwrite.h"
#include "engine/os/file.h"

typedef struct {
    const char *flag, *path; // without a path, all calls do nothing
    const OutputKind *kind;
    FILE *stream; // NULL until outlet_open
    bool is_new;
} Outlet;

extern const OutputKind PAGE_KIND, PUZZLES_KIND;

// Fails if the file cannot be written, holds something of another kind, or is one of those in
// `taken`, which ends with NULL.
Status outlet_reserve(Outlet *outlet, const char *const *taken);

Status outlet_open(Outlet *outlet);

// Fails if anything was lost.
Status outlet_flush(const Outlet *outlet);

// Removes a file that was only reserved.
void outlet_close(Outlet *outlet);
