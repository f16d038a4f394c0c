// A progress bar with the time left, on standard error if that is a terminal.
#pragma once

#include "engine/os/clock.h"

#include <stdbool.h>

typedef struct {
    Microseconds started, drawn;
    double share;
    bool is_visible;
} ProgressBar;

typedef struct {
    char text[80];
} ProgressText;

// Takes the bar off the screen, so that something else can be printed.
void progress_wipe(ProgressBar *progress);

// Wipes the bar, and starts its clock again.
void progress_reset(ProgressBar *progress);

// `context` is a ProgressBar. Work that is soon done never shows a bar.
void progress_show(void *context, double share_done);

ProgressText progress_text(double share_done, double seconds_spent);
