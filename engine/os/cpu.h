#pragma once

// The processors that this process may run on.
int cpu_count(void);
