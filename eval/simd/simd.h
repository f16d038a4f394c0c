// A vocabulary of vector operations on 16-bit lanes, for the instruction set being compiled for.
// plain.h defines what each word means; the others give exactly the same results.
#pragma once

#if defined(PLAIN_C)
#include "eval/simd/plain.h"
#elif defined(__AVX512BW__)
#include "eval/simd/avx512.h"
#elif defined(__AVX2__)
#include "eval/simd/avx2.h"
#elif defined(__SSE2__)
#include "eval/simd/sse2.h"
#elif defined(__aarch64__) && defined(__ARM_NEON)
#include "eval/simd/neon.h"
#else
#include "eval/simd/plain.h"
#endif

enum { LANES = sizeof(Vector) / sizeof(int16_t) };
