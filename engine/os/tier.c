#include "engine/os/tier.h"

#include "engine/os/cpu.h"

Tier tier_best(void) {
#if defined(HAS_X86_TIERS)
    if (cpu_has_avx2())
        return cpu_has_avx512() ? TIER_AVX512 : TIER_AVX2;
#endif
    return TIER_BASELINE;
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
