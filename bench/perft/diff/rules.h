// The rules of movement, each with positions in which a generator that breaks it counts wrongly.
#pragma once

#include <stdbool.h>

enum { MAX_TRAPS = 8 };

// It is tried for the other colour too, and on the other wing.
typedef struct {
    const char *line; // a FEN, perhaps with moves; NULL after the last trap
    int depth;
} Trap;

typedef struct {
    const char *name;
    Trap traps[MAX_TRAPS];
    bool is_for_chess960;
} Rule;

// A rule's positions rely on no later rule, as far as that can be, and the costly ones come last.
extern const Rule RULES[];
extern const int RULE_COUNT;
