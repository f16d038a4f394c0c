#include "bench/train/sample.h"

#include "engine/legality.h"
#include "engine/play.h"
#include "eval/endings.h"
#include "eval/material.h"

// Later than this the score is shaped by the fifty-move rule, which the network cannot see.
enum { MAX_USEFUL_CLOCK = 40 };

Sample sample_of(const Position *position, float target) {
    const Color us = position->side, them = opponent(us);
    Sample sample = {
        .occupied = occupied_squares(position),
        .kings = {(uint8_t)(us * SQUARE_COUNT + king_square(position, us)),
                  (uint8_t)(them * SQUARE_COUNT + king_square(position, them))},
        .material = (int16_t)material_balance(position),
        .target = target,
    };
    Bitboard rest = sample.occupied;
    for (int i = 0; rest; i++)
        sample.pieces[i / 2] |= (uint8_t)(piece_on(position, pop_square(&rest)) << 4 * (i % 2));
    return sample;
}

// The search settles checks, captures and mates itself, and asks the network only about the rest.
static bool is_worth_learning(const Position *position, Move best, Score score) {
    return !in_check(position) && !is_noisy(position, best) && !is_decisive(score) &&
           !ending_overrides_network(position) && position->halfmove_clock <= MAX_USEFUL_CLOCK;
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
static void compute_targets(const GameRecord *record, Hindsight hindsight, float *targets) {
    const float weight = (float)hindsight.weight, fading = (float)(1 / hindsight.horizon);
    float later = final_share(record);
    for (int ply = record->plies - 1; ply >= 0; ply--) {
        const float searched = share_of(record->scores[ply]);
        targets[ply] = searched + weight * (later - searched);
        later = 1 - (later + fading * (searched - later));
    }
}

Status samples_from_game(const GameRecord *record, Hindsight hindsight, Sample *samples,
                         int *count) {
    float targets[MAX_GAME_PLIES];
    compute_targets(record, hindsight, targets);
    Position positions[2] = {record->start};
    *count = 0;
    for (int ply = 0; ply < record->plies; ply++) {
        const Position *position = &positions[ply % 2];
        const Move move = record->moves[ply];
        if (!move_is_legal(position, move, threatened_squares(position)))
            return failure("a game has an illegal move");
        if (is_worth_learning(position, move, record->scores[ply]))
            samples[(*count)++] = sample_of(position, targets[ply]);
        position_play(position, move, &positions[(ply + 1) % 2]);
    }
    return success();
}
