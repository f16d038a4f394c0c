#include "engine/os/cpu.h"

// The builtin also checks that the operating system saves the wide registers.
#if defined(HAS_X86_TIERS)
#define HAS(feature) __builtin_cpu_supports(feature)
#else
#define HAS(feature) false
#endif

bool cpu_has_avx2(void) {
    return HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma") && HAS("popcnt");
}

bool cpu_has_avx512(void) {
    return HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl") &&
           HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512vnni") && HAS("avx512vpopcntdq");
}
