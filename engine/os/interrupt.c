// This is here because strict ISO C gets a `signal` that breaks off a waiting write.
#include "engine/os/interrupt.h"

#include "engine/base/compiler.h"

#include <signal.h>

static const int SIGNALS[] = {SIGINT, SIGTERM};
static void (*usual_handlers[COUNT_OF(SIGNALS)])(int);
static volatile sig_atomic_t arrived;

static void note_arrival(int signal_number) {
    arrived = signal_number;
}

void interrupts_hold(void) {
    arrived = 0;
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        usual_handlers[i] = signal(SIGNALS[i], note_arrival);
}

void interrupts_release(void) {
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        signal(SIGNALS[i], usual_handlers[i]);
    if (arrived)
        raise(arrived);
}

static void divert(int signal_number, void (*handler)(int)) {
    if (signal(signal_number, handler) == SIG_IGN)
        signal(signal_number, SIG_IGN);
}

void interrupts_divert(void (*handler)(int signal_number)) {
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        divert(SIGNALS[i], handler);
#if defined(SIGHUP)
    divert(SIGHUP, handler);
    divert(SIGQUIT, handler);
#endif
}

void interrupts_tell_of_resumption(void (*handler)(int signal_number)) {
    (void)handler;
#if defined(SIGCONT)
    signal(SIGCONT, handler);
#endif
}
