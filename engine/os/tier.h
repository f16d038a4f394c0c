// One binary for every CPU.
//
// A hot source file is compiled once for each tier, with that tier's instructions and with TIER
// set to its name. It exports only symbols named TIERED(name), and keeps all its helpers static, so
// no fast instruction can leak into code that an older CPU runs. Every tier computes the same
// results.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

typedef enum { TIER_BASELINE, TIER_AVX2, TIER_AVX512, TIER_COUNT } Tier;

#define TIER_JOIN(name, tier) name##_##tier
#define TIER_EXPAND(name, tier) TIER_JOIN(name, tier)
#define TIERED(name) TIER_EXPAND(name, TIER)

#define DECLARE_TIERED(Type, name) extern Type name##_baseline, name##_avx2, name##_avx512

// A pointer to the version of `name` for `tier`.
#if defined(HAS_X86_TIERS)
#define FOR_TIER(name, tier)                                                                       \
    ((tier) == TIER_AVX512 ? &name##_avx512 : (tier) == TIER_AVX2 ? &name##_avx2 : &name##_baseline)
#else
#define FOR_TIER(name, tier) ((void)(tier), &name##_baseline)
#endif

// The highest tier that this build holds and this CPU runs. All below it run too.
Tier tier_best(void);

const char *tier_name(Tier tier);

// Reads a tier's name or "auto". Refuses a tier that cannot run here.
Status tier_parse(Text name, Tier *tier);
