// What a loop must remember about the games in its folder, in a file (see docs/formats.md).
#pragma once

#include "engine/base/status.h"

#include <stdint.h>

// Counts of positions, and not names of files, so that games may come from anywhere.
typedef struct {
    int64_t learned; // how many the folder had when the best network was trained
    int64_t tried;   // and when the last candidate was
} Ledger;

Status ledger_load(const char *path, Ledger *ledger);
Status ledger_save(Ledger ledger, const char *path);
