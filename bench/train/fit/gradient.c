// Where there are no vector words, there are plain loops of a fixed length, which the compiler
// turns into vector instructions.
#include "bench/train/fit/gradient.h"

#include "eval/nnue/inference.h"

#include <string.h>

enum { LARGEST_SLOPE = INT16_MAX / SLOPES_PER_GROUP };

// The most that 2 × error × share × (1 − share) can be.
#define STEEPEST_LOSS (8.0F / 27)

static ALWAYS_INLINE void add_relations(const Shape *shape, const Position *board, Color us,
                                        Case *item) {
    AttackMap attacks;
    Relations relations;
    map_attacks(board, &attacks);
    list_relations(board, &attacks, &relations);
    for (int i = 0; i < relations.count; i++)
        for (int side = 0; side < 2; side++)
            item->features[item->plain_count + i][side] =
                (uint16_t)relation_feature(shape, relation_seen_by(us ^ side, relations.list[i]));
    item->feature_count += relations.count;
}

static ALWAYS_INLINE void describe(const Shape *shape, const Sample *sample, Case *item) {
    const View views[2] = {sample_view(sample, shape, 0), sample_view(sample, shape, 1)};
    Position board = {0}; // only where they stand
    int count = 0;
    for (Bitboard rest = sample->occupied; rest; count++) {
        const Square square = pop_square(&rest);
        const Piece piece = sample->pieces[count / 2] >> 4 * (count % 2) & 15;
        for (int side = 0; side < 2; side++)
            item->features[count][side] = (uint16_t)feature_of(views[side], piece, square);
        board.board[square] = (uint8_t)piece;
        board.by_type[type_of(piece)] |= square_bit(square);
        board.by_color[color_of(piece)] |= square_bit(square);
    }
    item->features[count][0] = item->features[count][1] = BIAS_ROW;
    item->sample = sample;
    item->feature_count = item->plain_count = count + 1;
    item->output_bucket = output_bucket_of(shape, count);
    item->total = 0;
    if (shape->relation_width > 0)
        add_relations(shape, &board, sample->kings[0] / SQUARE_COUNT, item);
}

static bool sees_relations(const Shape *shape, int strip) {
    return strip * STRIP_WIDTH < shape->relation_width;
}

static int rows_of_strip(const Shape *shape, int strip) {
    return input_row_count(shape) + sees_relations(shape, strip) * RELATION_COUNT;
}

// In order of their number of pieces, so that the CPU foresees where each loop over them ends.
static void lay_out(const Shape *shape, const Sample *samples, int count, Workbench *bench) {
    int places[MAX_RECORDED_PIECES + 2] = {0};
    for (int i = 0; i < count; i++)
        places[count_squares(samples[i].occupied) + 1]++;
    for (int pieces = 1; pieces <= MAX_RECORDED_PIECES; pieces++)
        places[pieces] += places[pieces - 1];
    for (int i = 0; i < count; i++)
        describe(shape, &samples[i], &bench->cases[places[count_squares(samples[i].occupied)]++]);
    bench->count = count;
}

// `outputs` are the strip's for the side to move; the other side's lie `width` further.
static ALWAYS_INLINE void forward_strip(const Strip *inputs, const int16_t *outputs, int width,
                                        bool with_relations, Case *item, Strip neurons[2]) {
    const int feature_count = with_relations ? item->feature_count : item->plain_count;
    Vector tiles[2][TILE];
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < TILE; i++)
            tiles[side][i] = vector_load(inputs[item->features[0][side]].lanes + i * LANES);
    for (int row = 1; row < feature_count; row++)
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < TILE; i++)
                tiles[side][i] =
                    vector_add(tiles[side][i],
                               vector_load(inputs[item->features[row][side]].lanes + i * LANES));
    Sums sums[2] = {sums_zero(), sums_zero()};
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < TILE; i++) {
            vector_store(neurons[side].lanes + i * LANES, vector_clip(tiles[side][i], INPUT_ONE));
            sums[side] =
                add_neurons(sums[side], tiles[side][i], outputs + side * width + i * LANES);
        }
    }
    item->total += sums_total(sums[0], sums[1]);
}

static double pass_forward(const Shape *shape, const RoundedModel *rounded, const Sample *samples,
                           int count, Emphasis emphasis, Workbench *bench) {
    const int width = shape->width;
    lay_out(shape, samples, count, bench);
    for (int strip = 0; strip < width / STRIP_WIDTH; strip++)
        for (int i = 0; i < count; i++)
            forward_strip(rounded->inputs[strip],
                          rounded->outputs + bench->cases[i].output_bucket * 2 * width +
                              strip * STRIP_WIDTH,
                          width, sees_relations(shape, strip), &bench->cases[i],
                          &bench->neurons[strip][2 * i]);
    const LossRule rule = loss_rule(emphasis);
    double total = 0;
    for (Case *item = bench->cases; item < bench->cases + count; item++) {
        const Score offset = item->sample->material + rounded->output_bias[item->output_bucket];
        const float share = expected_share((float)item->total / (float)OUTPUT_UNIT +
                                           (float)offset / (float)CENTIPAWNS_PER_UNIT);
        const float target = sample_target(item->sample);
        const Loss loss =
            guess_loss(&rule, share, item->sample->is_ceiling ? fminf(target, share) : target);
        item->guess = share;
        item->slope = loss.slope * share * (1 - share);
        total += (double)loss.value;
    }
    return total;
}

// A counting sort of all viewers by the features that they see.
static void list_viewers(int rows, Workbench *bench) {
    int *starts = bench->list_starts, *ends = bench->list_ends;
    memset(ends, 0, (size_t)rows * sizeof *ends);
    for (const Case *item = bench->cases; item < bench->cases + bench->count; item++)
        for (int i = 0; i < item->feature_count; i++)
            for (int side = 0; side < 2; side++)
                ends[item->features[i][side]]++;
    for (Feature feature = 0; feature < rows; feature++) {
        starts[feature + 1] =
            starts[feature] + ((ends[feature] + SLOPES_PER_GROUP - 1) & -SLOPES_PER_GROUP);
        for (int i = 0; i < SLOPES_PER_GROUP; i++)
            bench->lists[starts[feature] + ends[feature] + i] = NO_VIEWER;
        ends[feature] = starts[feature];
    }
    for (int index = 0; index < bench->count; index++)
        for (int i = 0; i < bench->cases[index].feature_count; i++)
            for (int side = 0; side < 2; side++)
                bench->lists[ends[bench->cases[index].features[i][side]]++] =
                    (Viewer)(2 * index + side);
}

// Each neuron's slopes get a unit of their own, so that they fill their bits however little say the
// neuron has.
typedef struct {
    float unit[STRIP_WIDTH];
    float gain[2 * MAX_OUTPUT_BUCKETS][STRIP_WIDTH]; // the output weights, in that unit
} SlopeScale;

static void choose_scale(const Model *model, int first, SlopeScale *scale) {
    const int rows = 2 * model->shape.output_buckets;
    for (int i = 0; i < STRIP_WIDTH; i++) {
        float largest = 1e-6F;
        for (int row = 0; row < rows; row++)
            largest = fmaxf(largest, fabsf(model_row(model, FIRST_OUTPUT_ROW + row)[first + i]));
        scale->unit[i] = 2 * STEEPEST_LOSS * largest / (float)LARGEST_SLOPE;
        for (int row = 0; row < rows; row++)
            scale->gain[row][i] =
                2 * model_row(model, FIRST_OUTPUT_ROW + row)[first + i] / scale->unit[i];
    }
}

static ALWAYS_INLINE void slopes_of_strip(float slope, const Strip *restrict neurons,
                                          const float *restrict gain, float *restrict by_output,
                                          Strip *restrict by_input) {
    for (int i = 0; i < STRIP_WIDTH; i++) {
        const float neuron = (float)neurons->lanes[i], pull = neuron * (slope / (float)INPUT_ONE);
        by_output[i] += pull * neuron * (1.0F / (float)INPUT_ONE);
        const int rounded = (int)(pull * gain[i] + ((float)LARGEST_SLOPE + 0.5F)) - LARGEST_SLOPE;
        by_input->lanes[i] = (int16_t)((int16_t)rounded & -(neurons->lanes[i] < INPUT_ONE));
    }
}

static ALWAYS_INLINE void gather_slopes(const Workbench *bench, Feature feature,
                                        const float *restrict unit, float *restrict gradient) {
    int32_t totals[STRIP_WIDTH] = {0};
    const Viewer *end = bench->lists + bench->list_starts[feature + 1];
    for (const Viewer *group = bench->lists + bench->list_starts[feature]; group < end;
         group += SLOPES_PER_GROUP) {
        Strip sum;
        for (int i = 0; i < STRIP_WIDTH; i += LANES) {
            Vector part = vector_load(bench->slopes[group[0]].lanes + i);
            for (int member = 1; member < SLOPES_PER_GROUP; member++)
                part = vector_add(part, vector_load(bench->slopes[group[member]].lanes + i));
            vector_store(sum.lanes + i, part);
        }
        for (int i = 0; i < STRIP_WIDTH; i++)
            totals[i] += sum.lanes[i];
    }
    for (int i = 0; i < STRIP_WIDTH; i++)
        gradient[i] += (float)totals[i] * unit[i];
}

static void backward_strip(const Model *model, int strip, Workbench *bench, Model *gradient) {
    const int first = strip * STRIP_WIDTH, rows = rows_of_strip(&model->shape, strip);
    SlopeScale scale;
    choose_scale(model, first, &scale);
    for (int viewer = 0; viewer < 2 * bench->count; viewer++) {
        const Case *item = &bench->cases[viewer / 2];
        const int row = 2 * item->output_bucket + viewer % 2;
        slopes_of_strip(item->slope, &bench->neurons[strip][viewer], scale.gain[row],
                        model_row(gradient, FIRST_OUTPUT_ROW + row) + first,
                        &bench->slopes[viewer]);
    }
    for (Feature feature = 0; feature < rows; feature++)
        if (bench->list_starts[feature] < bench->list_starts[feature + 1])
            gather_slopes(bench, feature, scale.unit,
                          model_row(gradient, own_row_of(gradient, feature)) + first);
}

static void pass_backward(const Model *model, Workbench *bench, Model *gradient) {
    for (const Case *item = bench->cases; item < bench->cases + bench->count; item++)
        model_row(gradient, OUTPUT_BIAS_ROW)[item->output_bucket] += item->slope;
    list_viewers(rows_of_strip(&model->shape, 0), bench);
    for (int strip = 0; strip < model->shape.width / STRIP_WIDTH; strip++)
        backward_strip(model, strip, bench, gradient);
}

const GradientKernel TIERED(gradient_kernel) = {pass_forward, pass_backward};
