#include "engine/os/tier.h"

// The builtin also checks that the operating system saves the wide registers.
#if defined(HAS_X86_TIERS)
#define HAS(feature) __builtin_cpu_supports(feature)
#else
#define HAS(feature) false
#endif

static bool cpu_has_avx2(void) {
    return HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma") && HAS("popcnt");
}

static bool cpu_has_avx512(void) {
    return HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl") &&
           HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512vnni") && HAS("avx512vpopcntdq");
}

Tier tier_best(void) {
    if (!cpu_has_avx2())
        return TIER_BASELINE;
    return cpu_has_avx512() ? TIER_AVX512 : TIER_AVX2;
}

const char *tier_name(Tier tier) {
    static const char *const NAMES[TIER_COUNT] = {"baseline", "avx2", "avx512"};
    return NAMES[tier];
}

Status tier_parse(Text name, Tier *tier) {
    for (Tier candidate = TIER_BASELINE; candidate < TIER_COUNT; candidate++) {
        if (!text_is(name, tier_name(candidate)) &&
            !(text_is(name, "auto") && candidate == tier_best()))
            continue;
        if (candidate > tier_best())
            return failure("this CPU cannot run %s; its best tier is %s", tier_name(candidate),
                           tier_name(tier_best()));
        *tier = candidate;
        return success();
    }
    return failure("'%.*s' is not a CPU tier: use auto, baseline, avx2 or avx512", QUOTED(name));
}
