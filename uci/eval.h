#pragma once

#include "uci/state.h"

// Shows the static evaluation and its reasons: what each piece is worth, and any rule of the
// ending.
void eval_command(State *state, Text arguments);
