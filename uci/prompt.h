// The commands that people type and GUIs do not.
#pragma once

#include "uci/state.h"

void board_command(State *state, Text arguments);
void perft_command(State *state, Text arguments);
void bench_command(State *state, Text arguments);
