// What the processor offers.
#pragma once

#include <stdbool.h>

// AVX2 with BMI1, BMI2, FMA and POPCNT: Intel Haswell, AMD Zen and later.
bool cpu_has_avx2(void);

// AVX-512 F, BW, DQ, VL, VBMI, VBMI2, VNNI and VPOPCNTDQ: Intel Ice Lake, AMD Zen 4 and later.
bool cpu_has_avx512(void);

// The processors that this process may run on.
int cpu_count(void);
