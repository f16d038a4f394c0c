#include "bench/train/fit/policy_gradient.h"

#include "bench/train/fit/model.h"
#include "engine/legality.h"
#include "engine/movegen.h"
#include "engine/play.h"

#include <math.h>
#include <stdlib.h>

// Far from equality nearly any move will do, so the one played teaches little.
enum { MAX_INSTRUCTIVE_SCORE = 600 };

static const float MEAN_MEMORY = 0.8F, SQUARE_MEMORY = 0.99F;
// Beside gradients that are summed over thousands of moves. It holds back the rarest features.
static const float DAMPING = 0.05F;

typedef struct {
    alignas(CACHE_LINE) float lanes[POLICY_WIDTH];
} Row;

static ALWAYS_INLINE Row sum_rows(const PolicyModel *model, const int *rows, int count) {
    Row sum = {{0}};
    for (int row = 0; row < count; row++)
        for (int i = 0; i < POLICY_WIDTH; i++)
            sum.lanes[i] += model->values[policy_row_at(rows[row]) + i];
    return sum;
}

static ALWAYS_INLINE void add_to_rows(PolicyModel *restrict model, const int *rows, int count,
                                      float factor, const Row *restrict added) {
    for (int row = 0; row < count; row++) {
        float *values = model->values + policy_row_at(rows[row]);
        for (int i = 0; i < POLICY_WIDTH; i++)
            values[i] += factor * added->lanes[i];
    }
}

// A position with its quiet moves.
typedef struct {
    Row sum;
    PositionRows rows;
    MoveList quiet;
    MoveFeatures features[MAX_MOVES];
    float chances[MAX_MOVES];
} Choice;

static ALWAYS_INLINE float rate_move(const PolicyModel *weights, const Row *of_position,
                                     const MoveFeatures *features) {
    const Row of_move = sum_rows(weights, features->rows, ROWS_PER_MOVE);
    float logit = 0;
    for (int i = 0; i < POLICY_WIDTH; i++)
        logit += of_position->lanes[i] * of_move.lanes[i];
    for (int i = 0; i < BONUSES_PER_MOVE; i++)
        logit += (float)BONUS_SCALE * weights->values[policy_bonus_at(features->bonuses[i])];
    return logit;
}

// Returns the greatest of the chances.
static float find_chances(const PolicyModel *weights, const Position *position, Choice *choice) {
    const int count = choice->quiet.count;
    AttackMap attacks;
    Scene scene;
    map_attacks(position, &attacks);
    set_scene(position, &attacks, &scene);
    describe_position(&scene, &choice->rows);
    choice->sum = sum_rows(weights, choice->rows.rows, choice->rows.count);
    float best = -1e30F, total = 0;
    for (int i = 0; i < count; i++) {
        choice->features[i] = describe_move(&scene, choice->quiet.moves[i]);
        choice->chances[i] = rate_move(weights, &choice->sum, &choice->features[i]);
        best = fmaxf(best, choice->chances[i]);
    }
    for (int i = 0; i < count; i++)
        total += choice->chances[i] = expf(choice->chances[i] - best);
    const float greatest = 1 / total;
    for (int i = 0; i < count; i++)
        choice->chances[i] *= greatest;
    return greatest;
}

static void add_gradient(const PolicyModel *weights, const Choice *choice, int played,
                         PolicyModel *gradient) {
    Row by_position = {{0}};
    for (int index = 0; index < choice->quiet.count; index++) {
        const MoveFeatures *features = &choice->features[index];
        const float slope = choice->chances[index] - (float)(index == played);
        const Row of_move = sum_rows(weights, features->rows, ROWS_PER_MOVE);
        for (int i = 0; i < POLICY_WIDTH; i++)
            by_position.lanes[i] += slope * of_move.lanes[i];
        add_to_rows(gradient, features->rows, ROWS_PER_MOVE, slope, &choice->sum);
        for (int i = 0; i < BONUSES_PER_MOVE; i++)
            gradient->values[policy_bonus_at(features->bonuses[i])] += (float)BONUS_SCALE * slope;
    }
    add_to_rows(gradient, choice->rows.rows, choice->rows.count, 1, &by_position);
}

static void study_move(const PolicyModel *weights, const Position *position, Bitboard threats,
                       Move move, PolicyModel *gradient, PolicyTally *tally) {
    Choice choice;
    choice.quiet.count = generate_moves(position, QUIET_MOVES, threats, choice.quiet.moves);
    int played = 0;
    while (played < choice.quiet.count && choice.quiet.moves[played] != move)
        played++;
    if (played == choice.quiet.count || choice.quiet.count == 1)
        return;
    const float greatest = find_chances(weights, position, &choice);
    tally->moves++;
    tally->guessed += choice.chances[played] >= greatest;
    tally->loss -= (double)logf(fmaxf(choice.chances[played], 1e-9F));
    if (gradient)
        add_gradient(weights, &choice, played, gradient);
}

static Status study(const PolicyModel *weights, const GameRecord *record, PolicyModel *gradient,
                    PolicyTally *tally) {
    Position positions[2] = {record->start};
    for (int ply = 0; ply < record->plies; ply++) {
        const Position *position = &positions[ply % 2];
        const Bitboard threats = threatened_squares(position);
        const Move move = record->moves[ply];
        if (!move_is_legal(position, move, threats))
            return failure("a game has an illegal move");
        if (!is_noisy(position, move) && abs(record->scores[ply]) <= MAX_INSTRUCTIVE_SCORE)
            study_move(weights, position, threats, move, gradient, tally);
        position_play(position, move, &positions[(ply + 1) % 2]);
    }
    return success();
}

static void take_step(PolicyAdam *adam, PolicyModel *gradients, int gradient_count, float rate) {
    const float limit = (float)MAX_POLICY_WEIGHT / (float)POLICY_ONE;
    const float unbiasing = 1 / (1 - powf(SQUARE_MEMORY, (float)++adam->steps));
    float *restrict sum = gradients[0].values;
    for (int other = 1; other < gradient_count; other++) {
        for (int i = 0; i < POLICY_WEIGHT_COUNT; i++) {
            sum[i] += gradients[other].values[i];
            gradients[other].values[i] = 0;
        }
    }
    for (int i = 0; i < POLICY_WEIGHT_COUNT; i++) {
        // Never quite zero, or the averages of an unused weight would sink to denormal numbers.
        const float slope = sum[i] + 1e-12F;
        const float mean = slope + MEAN_MEMORY * (adam->mean.values[i] - slope),
                    square =
                        slope * slope + SQUARE_MEMORY * (adam->square.values[i] - slope * slope);
        adam->mean.values[i] = mean;
        adam->square.values[i] = square;
        adam->weights.values[i] =
            clip(adam->weights.values[i] - rate * mean / (sqrtf(square * unbiasing) + DAMPING),
                 -limit, limit);
        sum[i] = 0;
    }
}

const PolicyKernel TIERED(policy_kernel) = {study, take_step};
