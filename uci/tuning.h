// The search's parameters as UCI options, for a tuner. Only a tuning build has any.
#pragma once

#include "uci/state.h"

void tuning_list_options(void);

// False if there is no such parameter. A bad value is named, and changes nothing.
bool tuning_set(State *state, Text name, Text value);

// Prints a row for each parameter, as OpenBench's SPSA tuner takes them.
void spsa_command(State *state, Text arguments);
