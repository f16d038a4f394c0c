// The debug log: every line in both directions, with its time. Any thread may write to it.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

// Call these while no other thread runs. Until the first, and after the second, nothing is
// recorded.
Status transcript_start(void);
void transcript_finish(void);

// Appends to the file from now on; an empty path ends the log. On failure the earlier file stays.
Status transcript_redirect(const char *path);

typedef enum { FROM_GUI, TO_GUI } Speaker;

void transcript_record(Speaker speaker, Text line);
