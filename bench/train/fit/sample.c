#include "bench/train/fit/sample.h"

#include "bench/games/random_play.h"
#include "engine/legality.h"
#include "engine/play.h"
#include "eval/endings/endings.h"
#include "eval/material.h"

// Later than this the score is shaped by the fifty-move rule, which the network cannot see.
enum { MAX_USEFUL_CLOCK = 40 };

// A ceiling pushes only down, so without some room the noise in its target would bias the network.
static const float CEILING_ROOM = 0.03F;

Sample sample_of(const Position *position, float target) {
    const Color us = position->side, them = opponent(us);
    Sample sample = {
        .occupied = occupied_squares(position),
        .kings = {(uint8_t)(us * SQUARE_COUNT + king_square(position, us)),
                  (uint8_t)(them * SQUARE_COUNT + king_square(position, them))},
        .material = (int16_t)material_balance(position),
        .target = (uint16_t)lrintf(target * (float)WHOLE_POINT),
    };
    Bitboard rest = sample.occupied;
    for (int i = 0; rest; i++)
        sample.pieces[i / 2] |= (uint8_t)(piece_on(position, pop_square(&rest)) << 4 * (i % 2));
    return sample;
}

static bool network_is_asked(const Position *position) {
    return !in_check(position) && !ending_overrides_network(position) &&
           position->halfmove_clock <= MAX_USEFUL_CLOCK;
}

// The search plays out captures itself, and asks the network what the position is worth without
// one. So where a capture is best, the answer is only known to be lower than its score.
static Sample ceiling_of(const Position *position, float target) {
    Sample sample = sample_of(position, fminf(target + CEILING_ROOM, 1));
    sample.is_ceiling = true;
    return sample;
}

// A few random plies lead to such positions as fill a search's tree, and no game has.
static bool take_detour(Position position, uint64_t seed, Sample *sample) {
    enum { POSITIONS_PER_DETOUR = 4 };
    static const PlyRange DETOUR = {1, 4};
    Random random = {seed ^ position.key};
    if (random_below(&random, POSITIONS_PER_DETOUR) != 0 ||
        !play_random_plies(&position, DETOUR, &random) || !network_is_asked(&position))
        return false;
    *sample = sample_of(&position, 0);
    sample->is_unplayed = true;
    return true;
}

static float share_of(Score score) {
    return expected_share((float)clamp_int(score, -3000, 3000) / (float)CENTIPAWNS_PER_UNIT);
}

// For the side that moves last. Where play was broken off, all that is known is the last score.
static float final_share(const GameRecord *record) {
    if (is_broken_off(record->result) && record->plies > 0)
        return share_of(record->scores[record->plies - 1]);
    const bool white_moves_last = (record->start.side == WHITE) == (record->plies % 2 == 1);
    return (float)(white_moves_last ? record->result : WHITE_WINS - record->result) / 2;
}

// Each target is for the side to move at that ply.
static void compute_targets(const GameRecord *record, Labelling labelling, float *targets) {
    const float weight = (float)labelling.hindsight, fading = (float)(1 / labelling.horizon);
    float later = final_share(record);
    for (int ply = record->plies - 1; ply >= 0; ply--) {
        const float searched = share_of(record->scores[ply]);
        targets[ply] = searched + weight * (later - searched);
        later = 1 - (later + fading * (searched - later));
    }
}

Status samples_from_game(const GameRecord *record, Labelling labelling, Sample *samples,
                         int *count) {
    float targets[MAX_GAME_PLIES];
    compute_targets(record, labelling, targets);
    Position positions[2] = {record->start};
    *count = 0;
    for (int ply = 0; ply < record->plies; ply++) {
        const Position *position = &positions[ply % 2];
        const Move move = record->moves[ply];
        if (!move_is_legal(position, move, threatened_squares(position)))
            return failure("a game has an illegal move");
        const bool is_quiet = !is_noisy(position, move);
        if ((labelling.with_tactics || (is_quiet && !is_decisive(record->scores[ply]))) &&
            network_is_asked(position)) {
            samples[(*count)++] =
                is_quiet ? sample_of(position, targets[ply]) : ceiling_of(position, targets[ply]);
            if (labelling.detour_seed)
                *count += take_detour(*position, labelling.detour_seed, &samples[*count]);
        }
        position_play(position, move, &positions[(ply + 1) % 2]);
    }
    return success();
}
