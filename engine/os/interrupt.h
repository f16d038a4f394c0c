// Keeps Ctrl-C from ending the process in the middle of something that must be whole.
#pragma once

// From one thread at a time. What arrives between the two calls takes effect in the second.
void interrupts_hold(void);
void interrupts_release(void);

// From now on, Ctrl-C, a request to end and the loss of the terminal call `handler`, unless they
// are ignored. On Windows each calls it only once, so it should call this again.
void interrupts_divert(void (*handler)(int signal_number));

// From now on `handler` is called when the process goes on after it was suspended.
void interrupts_tell_of_resumption(void (*handler)(int signal_number));
