// Measures the lag: what a move costs on the GUI's clock beyond the time that the engine took.
#pragma once

#include "engine/position.h"
#include "search/limits.h"

enum { LAG_SAMPLES = 16 };

// For one side's clock in one game. All zeros is a meter that has seen no move.
typedef struct {
    Microseconds samples[LAG_SAMPLES]; // a ring of the latest moves' lags
    int64_t sample_count;
    // The last move.
    bool is_measurable, is_measured;
    Position position;
    Microseconds clock_before, clock_expected;
} LagMeter;

// Call it when a move is sent, with the limits of its search and the time that it took.
void lag_meter_note_move(LagMeter *meter, const Position *position, const Limits *limits,
                         Microseconds thought);

// Call it with the clock of each search. It tells the last move's lag if the game has gone on from
// that move. A later call corrects an earlier one, since a GUI may guess the clock for pondering.
void lag_meter_read_clock(LagMeter *meter, const Position *position, Limit clock);

Lag lag_meter_estimate(const LagMeter *meter);
