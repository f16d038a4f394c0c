// The policy: a guess at which quiet move is best, before any has been searched.
//
// The rows of a position are summed, and so are those of a move. The product of the two sums, plus
// the move's bonuses, is the logarithm of how likely the move is to be chosen, give or take a
// constant. It orders and prunes moves, and never changes the evaluation.
#pragma once

#include "eval/policy/features.h"
#include "eval/simd/simd.h"

enum {
    POLICY_ONE = 128, // the integer that stands for 1.0, in a weight and in a Logit
    BONUS_SCALE = 4,  // a bonus counts this many times
    // The rows of a position cannot overflow 16 bits, nor can the product overflow 32.
    MAX_POLICY_WEIGHT = INT16_MAX / MAX_POSITION_ROWS,
    POLICY_WEIGHT_COUNT = POLICY_ROWS * POLICY_WIDTH + POLICY_BONUSES,
    POLICY_VECTORS = POLICY_WIDTH / LANES,
};

// A move with POLICY_ONE more is e times as likely to be the best.
typedef int Logit;

// Where each row and bonus lies among the weights.
static inline int policy_row_at(int row) {
    return row * POLICY_WIDTH;
}

static inline int policy_bonus_at(int bonus) {
    return POLICY_ROWS * POLICY_WIDTH + bonus;
}

static ALWAYS_INLINE void sum_policy_rows(const int16_t *weights, const int *rows, int count,
                                          Vector sum[POLICY_VECTORS]) {
    for (int i = 0; i < POLICY_VECTORS; i++)
        sum[i] = vector_load(weights + policy_row_at(rows[0]) + i * LANES);
    for (int row = 1; row < count; row++)
        for (int i = 0; i < POLICY_VECTORS; i++)
            sum[i] =
                vector_add(sum[i], vector_load(weights + policy_row_at(rows[row]) + i * LANES));
}

// The moves are quiet ones. Returns the greatest logit.
static inline Logit policy_logits_mapped(const int16_t *weights, const Position *position,
                                         const AttackMap *attacks, const Move *moves, int count,
                                         Logit *restrict logits) {
    Scene scene;
    PositionRows rows;
    Vector of_position[POLICY_VECTORS], of_move[POLICY_VECTORS];
    set_scene(position, attacks, &scene);
    describe_position(&scene, &rows);
    sum_policy_rows(weights, rows.rows, rows.count, of_position);
    // In a loop of their own, the sums are not held up by the branches of the descriptions.
    MoveFeatures described[MAX_MOVES];
    for (int index = 0; index < count; index++)
        described[index] = describe_move(&scene, moves[index]);
    Logit greatest = INT32_MIN;
    for (int index = 0; index < count; index++) {
        const MoveFeatures features = described[index];
        sum_policy_rows(weights, features.rows, ROWS_PER_MOVE, of_move);
        Sums product = sums_zero();
        for (int i = 0; i < POLICY_VECTORS; i++)
            product = sums_add_products(product, of_position[i], of_move[i]);
        Logit logit = sums_total(product, sums_zero()) / POLICY_ONE;
        for (int i = 0; i < BONUSES_PER_MOVE; i++)
            logit += BONUS_SCALE * weights[policy_bonus_at(features.bonuses[i])];
        logits[index] = logit;
        greatest = max_int(greatest, logit);
    }
    return greatest;
}

// For a caller that has no other use for the attacks.
static inline Logit policy_logits(const int16_t *weights, const Position *position,
                                  const Move *moves, int count, Logit *restrict logits) {
    AttackMap attacks;
    map_attacks(position, &attacks);
    return policy_logits_mapped(weights, position, &attacks, moves, count, logits);
}
