// Keeps Ctrl-C from ending the process in the middle of something that must be whole.
#pragma once

// From one thread at a time. What arrives between the two calls takes effect in the second.
void interrupts_hold(void);
void interrupts_release(void);
