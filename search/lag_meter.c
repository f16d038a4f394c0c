#include "search/lag_meter.h"

#include "engine/movegen.h"
#include "engine/play.h"

void lag_meter_note_move(LagMeter *meter, const Position *position, const Limits *limits,
                         Microseconds thought) {
    // UCI does not say how much time a new period brings.
    const bool ends_period = limits->moves_to_go.given && limits->moves_to_go.value == 1;
    meter->is_measurable = limits->clock.given && !ends_period;
    meter->is_measured = false;
    meter->position = *position;
    meter->clock_before = microseconds_of(limits->clock);
    meter->clock_expected = meter->clock_before - thought + microseconds_of(limits->increment);
}

// Move numbers would not do: some clients send each position as a FEN without them.
static bool leads_to(const Position *position, Key wanted, int plies) {
    if (plies == 0)
        return position->key == wanted;
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        if (leads_to(&next, wanted, plies - 1))
            return true;
    }
    return false;
}

void lag_meter_read_clock(LagMeter *meter, const Position *position, Limit clock) {
    // A script that sends the same clock every time charges nothing.
    if (!meter->is_measurable || !clock.given || microseconds_of(clock) == meter->clock_before ||
        !leads_to(&meter->position, position->key, 2))
        return;
    meter->sample_count += !meter->is_measured;
    meter->is_measured = true;
    // More time than expected was a gift, and will not come again.
    meter->samples[(meter->sample_count - 1) % LAG_SAMPLES] =
        max_int64(meter->clock_expected - microseconds_of(clock), 0);
}

Lag lag_meter_estimate(const LagMeter *meter) {
    const int64_t count = min_int64(meter->sample_count, LAG_SAMPLES);
    Microseconds sum = 0, worst = 0;
    for (int i = 0; i < count; i++) {
        sum += meter->samples[i];
        worst = max_int64(worst, meter->samples[i]);
    }
    // One stall, or one clock that was set back by hand, says nothing of the usual move.
    return (Lag){.usual = (sum - worst) / max_int64(count - 1, 1), .worst = worst};
}
