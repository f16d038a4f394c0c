#pragma once

// The processors that this process may run on, or fewer if a container's quota pays for fewer.
int cpu_count(void);
