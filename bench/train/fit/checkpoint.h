// The optimiser's whole state in a file (see docs/formats.md), so that a killed run can go on.
#pragma once

#include "bench/train/fit/optimizer.h"

extern const FileFormat CHECKPOINT_FORMAT;

// `run` identifies the settings, so that another run's checkpoint is not taken up by mistake.
Status checkpoint_save(const Optimizer *optimizer, uint64_t run, const char *path);

// Leaves the optimizer alone if it fails.
Status checkpoint_restore(Optimizer *optimizer, uint64_t run, const char *path);
