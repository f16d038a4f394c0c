// A position to learn from, and what the network should say about it.
#pragma once

#include "bench/games/game_file.h"
#include "eval/nnue/network.h"

#include <math.h>

// 32 bytes.
typedef struct {
    Bitboard occupied;
    uint8_t pieces[MAX_RECORDED_PIECES / 2]; // four bits each, in the order of the squares
    uint8_t kings[2]; // of the side to move, then of the other: 64 × colour + square
    int16_t material; // for the side to move
    uint16_t target;  // its expected share of the point, out of WHOLE_POINT
    bool is_ceiling;  // any lower guess is right too
    bool is_unplayed; // no game reached it, so it has no target yet: see rehearsal.h
} Sample;

enum { WHOLE_POINT = UINT16_MAX };

// The target is that of TD(lambda): it blends the search's score with hindsight, which is what the
// game went on to show.
typedef struct {
    double hindsight; // its weight, from 0 to 1
    // Hindsight averages the later scores, and at last the result, fading over this many plies. The
    // result alone is the truth but very noisy, since any later blunder changes it.
    double horizon;
    // Whether to learn from mates and captures too. A young network is only distracted by them.
    bool with_tactics;
    uint64_t detour_seed; // unless 0, some samples are followed by an unplayed one near it
} Labelling;

static inline int samples_per_ply(Labelling labelling) {
    return 1 + (labelling.detour_seed != 0);
}

Sample sample_of(const Position *position, float target);

// Writes the positions that are worth learning to `samples`, which has room for samples_per_ply.
Status samples_from_game(const GameRecord *record, Labelling labelling, Sample *samples,
                         int *count);

static inline float sample_target(const Sample *sample) {
    return (float)sample->target / (float)WHOLE_POINT;
}

// `side` is 0 for the side to move.
static inline View sample_view(const Sample *sample, const Shape *shape, int side) {
    return view_of(shape, sample->kings[side] / SQUARE_COUNT, sample->kings[side] % SQUARE_COUNT);
}

static inline float expected_share(float log_odds) {
    return 1 / (1 + expf(-log_odds));
}
