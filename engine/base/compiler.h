// The few extensions in use, which gcc and clang both have.
#pragma once

// With sanitizers, inlining everything takes the compiler minutes.
#if !defined(SANITIZED)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

// To MinGW's gcc, "printf" is Microsoft's old dialect. The build selects the standard one.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_DIALECT gnu_printf
#else
#define PRINTF_DIALECT printf
#endif

#define NEVER_INLINE __attribute__((noinline))
#define RARELY_CALLED __attribute__((noinline, unused))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define UNROLLED _Pragma("GCC unroll 8")
// gcc takes a function that only prefetches for one that does nothing, and drops the calls to it.
// Mark such a function ALWAYS_INLINE.
#define PREFETCH(address) __builtin_prefetch(address)
#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(PRINTF_DIALECT, format_index, first_argument)))

// Runs the statement that follows for each constant from 0 to `count` - 1, with no loop left at run
// time.
#define FOR_EACH(index, count) UNROLLED for (int(index) = 0; (index) < (count); (index)++)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { CACHE_LINE = 64 };
