// Threads and monitors. ISO C has <threads.h>, but MinGW and macOS do not.
#pragma once

// The deepest search needs more than the default of musl, macOS or Windows.
enum { THREAD_STACK_BYTES = 8 << 20 };

typedef struct Thread Thread;

// NULL if the thread cannot be had.
Thread *thread_start(void (*run)(void *context), void *context);

// Waits for the thread to end, and frees it.
void thread_join(Thread *thread);

// A lock, with a way to wait for the state that it guards to change.
typedef struct Monitor Monitor;

// NULL if there is no memory.
Monitor *monitor_create(void);
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);

// Leaves, sleeps and enters again. It may wake without cause, so call it in a loop.
void monitor_wait(Monitor *monitor);
void monitor_wake_all(Monitor *monitor);
