#include "bench/train/fit/optimizer.h"
#include "engine/notation/setup.h"
#include "eval/endings/endings.h"
#include "eval/material.h"
#include "tests/support/assert_in.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"

#include <string.h>

enum { WIDTH = 2 * WIDTH_STEP, SAMPLES = 24 };

static Position learnable_position(Random *random) {
    for (;;) {
        const Position position = random_any_start(random);
        if (count_squares(occupied_squares(&position)) <= MAX_RECORDED_PIECES &&
            !ending_rule_name(&position) && abs(material_balance(&position)) <= 300)
            return position;
    }
}

// Its neurons are off, on and in between.
static Optimizer optimizer_knowing(const Network *network, Shape shape) {
    Optimizer optimizer;
    assert_ok(optimizer_create(shape, 1, &optimizer));
    model_randomize(&optimizer.adam.weights, &(Random){7});
    model_adopt(&optimizer.adam.weights, network);
    optimizer_refresh(&optimizer);
    return optimizer;
}

// A sample with its relations, as the engine lists them.
typedef struct {
    Sample sample;
    Relations relations;
} Example;

static double neuron_by_definition(const Model *model, const Example *example, int side,
                                   int index) {
    const Sample *sample = &example->sample;
    double sum = (double)model_row(model, BIAS_ROW)[index];
    int count = 0;
    for (Bitboard rest = sample->occupied; rest; count++) {
        const Feature feature =
            feature_of(sample_view(sample, &model->shape, side),
                       sample->pieces[count / 2] >> 4 * (count % 2) & 15, pop_square(&rest));
        sum += (double)model_row(model, feature % KING_BUCKET_STRIDE)[index];
        if (has_own_rows(model))
            sum += (double)model_row(model, own_row_of(model, feature))[index];
    }
    for (int i = 0; i < example->relations.count && index < model->shape.relation_width; i++)
        sum += (double)model_row(
            model, first_relation_row(model) +
                       (example->relations.list[i] ^ sample->kings[side] / SQUARE_COUNT))[index];
    return fmin(fmax(sum, 0), 1);
}

// What one neuron adds to the output, from both sides.
static double say_of(const Model *model, const Example *example, int index) {
    const int bucket = output_bucket_of(&model->shape, count_squares(example->sample.occupied));
    double say = index == bucket ? (double)model_row(model, OUTPUT_BIAS_ROW)[index] : 0;
    for (int side = 0; side < 2; side++)
        say += pow(neuron_by_definition(model, example, side, index), 2) *
               (double)model_outputs(model, bucket)[side * WIDTH + index];
    return say;
}

typedef struct {
    Sample samples[SAMPLES];
    Example examples[SAMPLES];
    double outputs[SAMPLES]; // in log-odds
} Lesson;

static double measured_slope(Model *model, const Lesson *lesson, int place) {
    const float weight = model->values[place], nudge = 5e-4F;
    double slope = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const Example *example = &lesson->examples[i];
        const double rest = lesson->outputs[i] - say_of(model, example, place % WIDTH);
        for (int sign = -1; sign <= 1; sign += 2) {
            model->values[place] = weight + (float)sign * nudge;
            const double share = 1 / (1 + exp(-rest - say_of(model, example, place % WIDTH)));
            slope += sign * pow(share - (double)sample_target(&example->sample), 2) /
                     (2 * (double)nudge);
        }
        model->values[place] = weight;
    }
    return slope;
}

// The error is summed over many weights, because a nudge straddles the kink wherever a
// neuron is just fully on.
static void check_slopes(Model *model, const Lesson *lesson, const Model *gradient, int first_row,
                         int end_row) {
    double error = 0, size = 0;
    const int stride = 1 + (end_row - first_row) / 8 * 2;
    for (int i = first_row * WIDTH; i < end_row * WIDTH; i += stride) {
        const double slope = measured_slope(model, lesson, i);
        error += fabs(slope - (double)gradient->values[i]);
        size += fabs(slope);
    }
    if (!(error < 0.04 * size))
        fail_msg("from row %d on, the slopes are off by %f of %f", first_row, error, size);
}

static void check_gradient(Optimizer *optimizer, const Lesson *lesson, Tier tier) {
    Model *model = &optimizer->adam.weights, *gradient = &optimizer->adam.gradients[0];
    const GradientKernel *kernel = FOR_TIER(gradient_kernel, tier);
    memset(gradient->values, 0, model_bytes(gradient));
    kernel->forward(&model->shape, optimizer->adam.rounded, lesson->samples, SAMPLES, SQUARED_ERROR,
                    optimizer->benches);
    kernel->backward(model, optimizer->benches, gradient);
    check_slopes(model, lesson, gradient, own_row_of(model, 0),
                 has_own_rows(model) ? first_relation_row(model) : BIAS_ROW);
    if (model->shape.relation_width > 0)
        check_slopes(model, lesson, gradient, first_relation_row(model), model_row_count(model));
    check_slopes(model, lesson, gradient, BIAS_ROW, FIRST_OUTPUT_ROW);
    check_slopes(model, lesson, gradient, FIRST_OUTPUT_ROW, OUTPUT_BIAS_ROW);
    check_slopes(model, lesson, gradient, OUTPUT_BIAS_ROW, FIRST_OWN_ROW);
}

static void the_gradient_matches_finite_differences_on_every_tier(void **state) {
    (void)state;
    Random random = {1};
    for (int king_buckets = 1; king_buckets <= 4; king_buckets += 3) {
        Network network = random_network_of(
            &random, related_shape(WIDTH, king_buckets, king_buckets > 1 ? WIDTH_STEP : 0));
        Optimizer optimizer = optimizer_knowing(&network, network.shape);
        Lesson lesson;
        for (int i = 0; i < SAMPLES; i++) {
            const Position position = learnable_position(&random);
            lesson.samples[i] = sample_of(&position, (float)(i % 2));
            lesson.examples[i].sample = lesson.samples[i];
            AttackMap attacks;
            map_attacks(&position, &attacks);
            list_relations(&position, &attacks, &lesson.examples[i].relations);
            lesson.outputs[i] = (double)lesson.samples[i].material / CENTIPAWNS_PER_UNIT;
            for (int index = 0; index < WIDTH; index++)
                lesson.outputs[i] += say_of(&optimizer.adam.weights, &lesson.examples[i], index);
        }
        for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++)
            check_gradient(&optimizer, &lesson, tier);
        optimizer_destroy(&optimizer);
        network_destroy(&network);
    }
}

static void the_loss_has_its_slope_at_every_emphasis(void **state) {
    (void)state;
    static const Emphasis EMPHASES[] = {{2, 0}, {2.5, 0}, {2, 0.15}, {2.5, 0.15}, {4, 0.5}};
    Random random = {4};
    for (int i = 0; i < 1000; i++) {
        const LossRule rule = loss_rule(EMPHASES[i % COUNT_OF(EMPHASES)]);
        const float target = 0.5F + random_weight(&random, 0.3F), nudge = 1e-3F,
                    guess =
                        target + (i % 2 ? 1.0F : -1.0F) * (0.08F + random_weight(&random, 0.06F));
        const float rise = guess_loss(&rule, guess + nudge, target).value -
                           guess_loss(&rule, guess - nudge, target).value;
        assert_float_equal(rise / (2 * nudge) / guess_loss(&rule, guess, target).slope, 1, 0.04);
    }
}

static void emphasis_stresses_large_errors_in_close_positions(void **state) {
    (void)state;
    const LossRule plain = loss_rule(SQUARED_ERROR), rule = loss_rule((Emphasis){2.5, 0.15});
    assert_float_equal(guess_loss(&plain, 0.9F, 0.6F).value, 0.09, 1e-6);
    assert_float_equal(guess_loss(&rule, 0.5F, 0.5F).value, 0, 0);
    assert_float_equal(guess_loss(&rule, 0.5F, 0.3F).slope / guess_loss(&rule, 0.5F, 0.45F).slope,
                       8, 1e-3);
    assert_float_equal(guess_loss(&rule, 0.65F, 0.6F).slope / guess_loss(&rule, 0.5F, 0.45F).slope,
                       0.5, 1e-3);
}

static void a_ceiling_costs_only_a_guess_above_it(void **state) {
    (void)state;
    Optimizer optimizer;
    assert_ok(optimizer_create(shape_of(WIDTH_STEP, 1), 1, &optimizer));
    optimizer_refresh(&optimizer);
    const Position even = start_position();
    Sample low = sample_of(&even, 0.3F), high = sample_of(&even, 0.7F);
    assert_float_equal(optimizer_loss(&optimizer, &high, 1), 0.04, 1e-4);
    low.is_ceiling = high.is_ceiling = true;
    assert_float_equal(optimizer_loss(&optimizer, &low, 1), 0.04, 1e-4);
    assert_float_equal(optimizer_loss(&optimizer, &high, 1), 0, 0);
    optimizer_destroy(&optimizer);
}

static void check_agreement(Random *random, Optimizer *optimizer, const Network *network) {
    // The engine's score is cut to a whole centipawn, and the share moves by at most a quarter of
    // the log-odds.
    const double tolerance = 1.01 / CENTIPAWNS_PER_UNIT / 4;
    for (int i = 0; i < 500; i++) {
        const Position position = learnable_position(random);
        const Sample sample =
            sample_of(&position,
                      expected_share((float)fresh_score(network, &position) / CENTIPAWNS_PER_UNIT));
        optimizer->tier = (Tier)(i % (tier_best() + 1));
        assert_in(&position, sqrt(optimizer_loss(optimizer, &sample, 1)) <= tolerance);
    }
}

static void the_trainer_measures_the_network_that_it_saves(void **state) {
    (void)state;
    Random random = {2};
    Network start = random_network_of(&random, related_shape(WIDTH, 4, WIDTH_STEP)), saved = {0};
    Optimizer optimizer = optimizer_knowing(&start, start.shape);
    for (int step = 0; step < 10; step++) {
        const Position position = learnable_position(&random);
        const Sample sample = sample_of(&position, 1);
        optimizer_learn(&optimizer, &sample, 1, 0.003, (Restraint){0.1, 0.5});
    }
    assert_ok(model_quantize(&optimizer.adam.weights, &saved));
    assert_memory_not_equal(saved.inputs, start.inputs, sizeof(int16_t) * PLACEMENT_COUNT * WIDTH);
    assert_memory_not_equal(saved.relations, start.relations,
                            sizeof(int16_t) * RELATION_COUNT * WIDTH_STEP);
    check_agreement(&random, &optimizer, &saved);
    network_destroy(&saved);
    network_destroy(&start);
    optimizer_destroy(&optimizer);
}

static void growing_keeps_the_output(void **state) {
    (void)state;
    Random random = {3};
    for (int king_buckets = 1; king_buckets <= 4; king_buckets *= 2) {
        Network small = random_network_of(
            &random, related_shape(WIDTH_STEP, king_buckets, king_buckets > 1 ? WIDTH_STEP : 0));
        const Shape larger = related_shape(WIDTH, 2 * king_buckets, WIDTH);
        assert_ok(shape_check_growth(&small.shape, &larger));
        Optimizer optimizer = optimizer_knowing(&small, larger);
        check_agreement(&random, &optimizer, &small);
        network_destroy(&small);
        optimizer_destroy(&optimizer);
    }
    const Shape finer = shape_of(WIDTH, 4), coarser = shape_of(WIDTH, 2);
    assert_fails_with(shape_check_growth(&finer, &coarser), "can be split, but not");
    const Shape related = related_shape(WIDTH, 4, WIDTH_STEP);
    assert_fails_with(shape_check_growth(&related, &finer), "cannot be narrowed to 0");
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradient_matches_finite_differences_on_every_tier),
        cmocka_unit_test(the_loss_has_its_slope_at_every_emphasis),
        cmocka_unit_test(emphasis_stresses_large_errors_in_close_positions),
        cmocka_unit_test(a_ceiling_costs_only_a_guess_above_it),
        cmocka_unit_test(the_trainer_measures_the_network_that_it_saves),
        cmocka_unit_test(growing_keeps_the_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
