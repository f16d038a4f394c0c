// Plain loops, which the compiler turns into vector instructions.
#include "bench/train/fit/adam.h"

#include <string.h>

// A bucket sees only a part of the games. Its own rows move slower and are held back harder, so
// that they take up only what the shared row cannot.
#define OWN_ROW_RATE 0.5F
#define OWN_ROW_DECAY 4.0F

// Most relations are seen often, so they can learn fast. The decay holds back the rare ones. But
// where the earlier games are gone, fast relations would mostly lose what they know.
#define RELATION_RATE 4.0F
#define RELATION_DECAY 10.0F
// A summary lasts for much of a game, and so is quick to learn that game's luck.
#define SUMMARY_DECAY 30.0F

// In a touch-up, the few output weights are the ones that a small lot of games can tell about.
#define TOUCH_UP_OUTPUT_RATE 6.0F

// How the weights of one row move.
typedef struct {
    int width;
    float rate, decay; // as multiples of the step's
    float limit;       // the largest weight that still fits when it is rounded
} RowRules;

static RowRules rules_of(const AdamStep *step, int row) {
    const Model *model = &step->weights;
    const int width = model->shape.width;
    const float input_limit = (float)MAX_INPUT_WEIGHT / (float)INPUT_ONE;
    const int relation = row - first_relation_row(model);
    if (relation >= 0)
        return (RowRules){model->shape.relation_width, step->kind == FULL_FIT ? RELATION_RATE : 1,
                          relation >= FIRST_ARMY * COLOR_COUNT ? SUMMARY_DECAY : RELATION_DECAY,
                          (float)MAX_RELATION_WEIGHT / (float)INPUT_ONE};
    if (row >= FIRST_OWN_ROW)
        return (RowRules){width, OWN_ROW_RATE, OWN_ROW_DECAY, input_limit};
    if (row == OUTPUT_BIAS_ROW)
        return (RowRules){width, 1, 1, (float)INT16_MAX / (float)CENTIPAWNS_PER_UNIT};
    if (row >= FIRST_OUTPUT_ROW)
        return (RowRules){width, step->kind == TOUCH_UP ? TOUCH_UP_OUTPUT_RATE : 1, 1,
                          (float)MAX_OUTPUT_WEIGHT / (float)OUTPUT_ONE};
    return (RowRules){width, 1, 1, input_limit};
}

static void smooth_row(const AdamStep *step, int placement) {
    const Square square = placement % SQUARE_COUNT;
    const Bitboard possible = type_of(placement / SQUARE_COUNT) == PAWN ? ~BACK_RANKS : ALL_SQUARES;
    const float pull = step->rate * (float)step->restraint.smoothing / 4;
    float *restrict weights = model_row(&step->weights, placement);
    for (Bitboard beside = king_attacks(square) & straights_through(square) & possible; beside;) {
        const float *restrict others =
            model_row(&step->weights, placement - square + pop_square(&beside));
        for (int i = 0; i < step->weights.shape.width; i++)
            weights[i] += pull * (others[i] - weights[i]);
    }
}

static void collect_slopes(const AdamStep *step, int row, float *restrict slopes) {
    const int width = rules_of(step, row).width;
    memset(slopes, 0, (size_t)width * sizeof *slopes);
    for (int thread = 0; thread < step->gradient_count; thread++) {
        float *part = model_row(&step->gradients[thread], row);
        for (int i = 0; i < width; i++)
            slopes[i] += part[i];
        memset(part, 0, (size_t)width * sizeof *part);
    }
}

static void step_row(const AdamStep *step, int row, const float *restrict slopes) {
    float *restrict weights = model_row(&step->weights, row);
    float *restrict mean = model_row(&step->mean, row);
    float *restrict square = model_row(&step->square, row);
    const RowRules rules = rules_of(step, row);
    const float rate = step->rate * rules.rate,
                kept = 1 - rate * (float)step->restraint.decay * rules.decay;
    const float scale = step->gradient_scale, limit = rules.limit;
    for (int i = 0; i < rules.width; i++) {
        // The tiny offset keeps the averages of unused weights from sinking into subnormal numbers,
        // which are very slow.
        const float slope = slopes[i] * scale + 1e-15F;
        mean[i] += (1 - ADAM_MEAN_MEMORY) * (slope - mean[i]);
        square[i] += (1 - ADAM_SQUARE_MEMORY) * (slope * slope - square[i]);
        weights[i] =
            clip(kept * weights[i] - rate * mean[i] / sqrtf(square[i] + 1e-16F), -limit, limit);
    }
}

static void round_feature(const AdamStep *step, Feature feature) {
    for (int strip = 0; strip < step->weights.shape.width / STRIP_WIDTH; strip++)
        round_inputs(&step->weights, feature, strip * STRIP_WIDTH, STRIP_WIDTH,
                     step->rounded->inputs[strip][feature].lanes);
}

static void round_placement(const AdamStep *step, int placement) {
    for (int bucket = 0; bucket < step->weights.shape.king_buckets; bucket++)
        round_feature(step, bucket * KING_BUCKET_STRIDE + placement);
}

static void step_placement(const AdamStep *step, int placement) {
    const Model *model = &step->weights;
    float shared[MAX_WIDTH], own[MAX_WIDTH];
    collect_slopes(step, placement, shared);
    for (int bucket = 0; bucket < model->shape.king_buckets && has_own_rows(model); bucket++) {
        const int row = own_row_of(model, bucket * KING_BUCKET_STRIDE + placement);
        collect_slopes(step, row, own);
        step_row(step, row, own);
        for (int i = 0; i < model->shape.width; i++)
            shared[i] += own[i];
    }
    smooth_row(step, placement);
    step_row(step, placement, shared);
    round_placement(step, placement);
}

static void step_whole_row(const AdamStep *step, int row) {
    float slopes[MAX_WIDTH];
    collect_slopes(step, row, slopes);
    step_row(step, row, slopes);
}

// Each part has a share of the relations, if there are any.
static Relation first_relation_of(const AdamStep *step, int part) {
    return (Relation)(step->weights.shape.relation_width > 0 ? RELATION_COUNT * part / MODEL_PARTS
                                                             : 0);
}

static void round_relation_strips(const AdamStep *step, Relation relation) {
    const Shape *shape = &step->weights.shape;
    for (int strip = 0; strip < shape->relation_width / STRIP_WIDTH; strip++)
        round_relation(&step->weights, relation, strip * STRIP_WIDTH, STRIP_WIDTH,
                       step->rounded->inputs[strip][relation_feature(shape, relation)].lanes);
}

static void round_last_part(const AdamStep *step) {
    round_feature(step, BIAS_ROW);
    round_outputs(&step->weights, step->rounded->outputs, step->rounded->output_bias);
}

static void round_part(const AdamStep *step, int part) {
    for (Relation relation = first_relation_of(step, part);
         relation < first_relation_of(step, part + 1); relation++)
        round_relation_strips(step, relation);
    for (Square square = 0; square < SQUARE_COUNT && part < PIECE_COUNT; square++)
        round_placement(step, part * SQUARE_COUNT + square);
    if (part == PIECE_COUNT)
        round_last_part(step);
}

static void step_part(const AdamStep *step, int part) {
    for (Relation relation = first_relation_of(step, part);
         relation < first_relation_of(step, part + 1); relation++) {
        step_whole_row(step, first_relation_row(&step->weights) + relation);
        round_relation_strips(step, relation);
    }
    for (Square square = 0; square < SQUARE_COUNT && part < PIECE_COUNT; square++)
        step_placement(step, part * SQUARE_COUNT + square);
    if (part < PIECE_COUNT)
        return;
    for (int row = BIAS_ROW; row < FIRST_OWN_ROW; row++)
        step_whole_row(step, row);
    round_last_part(step);
}

const AdamKernel TIERED(adam_kernel) = {step_part, round_part};
