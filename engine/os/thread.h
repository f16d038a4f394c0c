// Threads and monitors. ISO C has <threads.h>, but MinGW and macOS do not.
#pragma once

#include <stdbool.h>

#if defined(_WIN32)
// A HANDLE, an SRWLOCK and a CONDITION_VARIABLE are a pointer each. <windows.h> would bring
// thousands of names with it.
typedef void *NativeThread, *NativeLock, *NativeCondition;
#define NEW_MONITOR                                                                                \
    { 0 }
#else
#include <pthread.h>
typedef pthread_t NativeThread;
typedef pthread_mutex_t NativeLock;
typedef pthread_cond_t NativeCondition;
#define NEW_MONITOR                                                                                \
    { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER }
#endif

// The deepest search needs more than the default of musl, macOS or Windows.
enum { THREAD_STACK_BYTES = 8 << 20 };

// It must stay in place until it is joined.
typedef struct {
    void (*run)(void *context);
    void *context;
    NativeThread handle;
} Thread;

// False if the thread cannot be had.
bool thread_start(Thread *thread, void (*run)(void *context), void *context);
void thread_join(Thread *thread);

// A lock, with a way to wait for the state that it guards to change. It starts as NEW_MONITOR, and
// owns nothing that must be freed.
typedef struct {
    NativeLock lock;
    NativeCondition changed;
} Monitor;

void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);

// Leaves, sleeps and enters again. It may wake without cause, so call it in a loop.
void monitor_wait(Monitor *monitor);
void monitor_wake_all(Monitor *monitor);
