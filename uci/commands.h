#pragma once

#include "uci/state.h"

// The protocol has an engine skip words that it does not know, and read on. Removes and returns
// those before the line's first command, if it has one. Any thread may call it.
Text take_unknown_words(Text *line);

// Carries out one line from the inbox.
void run_command(State *state, Text line, bool too_long);
