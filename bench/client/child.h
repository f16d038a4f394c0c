// The process of another program, which never outlives this one.
#pragma once

#include "engine/os/process.h"

enum { MAX_CHILD_WORDS = 48, MAX_CHILDREN = 1024 };

// Words for a command line, in memory of their own. Zeroed, it is empty.
typedef struct {
    int count;
    size_t used;
    size_t starts[MAX_CHILD_WORDS];
    char bytes[1 << 15];
} Words;

Status words_add(Words *words, Text word);

// A path, which may hold spaces, or else words parted by spaces. A word may be in quotes.
Status words_add_command(Words *words, const char *command);

// From any thread. An interrupt kills every child, and then ends this process.
Status child_start(const Words *words, Process **child);

typedef struct {
    char text[40];
} Ending;

// Waits for it until the deadline, kills it, and sets `child` to NULL. Returns for instance "exited
// with status 3".
Ending child_end(Process **child, Microseconds deadline);

// From now on an interrupt only kills the children and lets no more start, so that the work done so
// far can be reported. children_pass_on_interrupt then ends this process, if one has come.
void children_put_off_interrupts(void);
bool children_were_interrupted(void);
void children_pass_on_interrupt(void);

// Grows whenever this process goes on after Ctrl-Z. The children ran on meanwhile, and were not
// heard.
int children_times_left_alone(void);
