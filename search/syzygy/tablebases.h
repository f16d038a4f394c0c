// A set of Syzygy endgame tables: which files there are, each mapped when it is first needed.
//
// The search asks its questions through probe.h and ranking.h. Underneath, stored.h reads one
// position from a file, with layout.h to find the file's parts, numbering.h to turn the position
// into an index, and packed.h to decompress the value there.
#pragma once

#include "engine/os/file.h"
#include "search/syzygy/layout.h"

// Any number of threads may probe one at once.
typedef struct Tablebases Tablebases;

// Hears of each folder or file that is left out, with its path and the cause. A folder is reported
// by tablebases_open, and a file on first use, by the thread that probes.
typedef struct {
    void (*on_fault)(void *context, const char *message); // may be NULL
    void *context;
} FaultListener;

// Lists the folders and opens no file, since a thousand would take long on a hard disk. Of two
// sound copies the first is used. Fails only for want of memory.
Status tablebases_open(const char *folders, FaultListener listener, Tablebases **tablebases);

// Both accept NULL. Not during a probe. After unmapping, each file is mapped again when it is
// needed.
void tablebases_unmap(Tablebases *tablebases);
void tablebases_close(Tablebases *tablebases);

// The most pieces, kings included, in any WDL file. 0 if there is none, or for NULL.
int tablebases_max_pieces(const Tablebases *tablebases);

int tablebases_file_count(const Tablebases *tablebases, FileKind kind);

// The file for this material in either colour, ready to read. NULL if there is no sound one.
const Layout *tablebases_file(Tablebases *tablebases, Material material, FileKind kind);
