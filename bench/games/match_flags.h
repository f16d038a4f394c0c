// The values of flags that `tura` and `tura-train` share.
#pragma once

#include "bench/games/elo.h"
#include "bench/games/referee.h"

// --tc [MOVES/]SECONDS[+INCREMENT]. Sets the clock, the increment and the period.
Status read_time_control(const char *text, Pace *pace);

// --sprt LOW,HIGH
Status read_hypotheses(const char *text, Hypotheses *hypotheses);
