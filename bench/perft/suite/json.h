// Picks the objects of a suite out of JSON, which may be spread over lines in any way.
#pragma once

#include "bench/perft/suite/case.h"

// Zeroed, it is outside any list or object.
typedef struct {
    int open_brackets;
    int case_brackets; // how many were open at the last FEN, depth or count
    bool awaits_value;
    char last_word[200];
    NamedValues values;
} JsonReader;

// Whether a line that is outside any JSON opens some.
bool json_starts(Text line);

// Takes from `line` up to the end of the next object that has to do with a count, and returns
// whether it got there. `values` are then that object's.
bool json_take_object(JsonReader *reader, Text *line, NamedValues *values);
