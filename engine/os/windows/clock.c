#include "engine/os/clock.h"

#include <windows.h>

Microseconds clock_now(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    // In two parts, since ticks times a million would overflow after ten days.
    return ticks.QuadPart / frequency.QuadPart * 1000000 +
           ticks.QuadPart % frequency.QuadPart * 1000000 / frequency.QuadPart;
}

Milliseconds clock_since_1970(void) {
    const Milliseconds from_1601_to_1970 = 11644473600000;
    const uint64_t ticks_per_millisecond = 10000;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const uint64_t ticks = (uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime;
    return (Milliseconds)(ticks / ticks_per_millisecond) - from_1601_to_1970;
}

void clock_sleep(Milliseconds duration) {
    Sleep((DWORD)duration);
}
