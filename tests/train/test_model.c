#include "bench/train/gradient.h"
#include "eval/endings.h"
#include "eval/material.h"
#include "tests/support/assert_in.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"

enum { WIDTH = 2 * WIDTH_STEP, SAMPLES = 8 };

static Position learnable_position(Random *random) {
    for (;;) {
        const Position position = random_any_start(random);
        if (count_squares(occupied_squares(&position)) <= MAX_RECORDED_PIECES &&
            !ending_rule_name(&position) && abs(material_balance(&position)) <= 300)
            return position;
    }
}

// Its neurons are off, on and in between, and its weights fall between the integers of a network.
static Model random_model(Random *random) {
    Network network = random_network(random, WIDTH);
    Model model = {0};
    assert_ok(model_create(WIDTH, &model));
    model_adopt(&model, &network);
    network_destroy(&network);
    for (int i = 0; i < MODEL_ROWS * WIDTH; i++)
        model.values[i] += (float)(random_below(random, 2001) - 1000) * 1e-5F;
    return model;
}

static double measured_slope(const TrainingKernel *kernel, Model *model, const Sample *samples,
                             int index) {
    const float weight = model->values[index], nudge = 2e-3F;
    model->values[index] = weight + nudge;
    const double above = kernel->measure(model, samples, SAMPLES, NULL);
    model->values[index] = weight - nudge;
    const double below = kernel->measure(model, samples, SAMPLES, NULL);
    model->values[index] = weight;
    return (above - below) / (2 * (double)nudge);
}

// The error is summed over many weights, because a single nudge may straddle the kink where a
// neuron is clipped.
static void check_slopes(const TrainingKernel *kernel, Model *model, const Sample *samples,
                         int first_row, int end_row) {
    Model gradient = {0};
    assert_ok(model_create(WIDTH, &gradient));
    kernel->measure(model, samples, SAMPLES, &gradient);
    double error = 0, size = 0;
    const int stride = end_row - first_row > 1 ? 7 : 1;
    for (int i = first_row * WIDTH; i < end_row * WIDTH; i += stride) {
        const double slope = measured_slope(kernel, model, samples, i);
        error += fabs(slope - (double)gradient.values[i]);
        size += fabs(slope);
    }
    assert_true(error < 0.02 * size);
    model_destroy(&gradient);
}

static void the_gradient_matches_finite_differences_on_every_tier(void **state) {
    (void)state;
    static const int SECTIONS[] = {0, BIAS_ROW, FIRST_OUTPUT_ROW, OUTPUT_BIAS_ROW, MODEL_ROWS};
    Random random = {1};
    Model model = random_model(&random);
    Sample samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const Position position = learnable_position(&random);
        samples[i] = sample_of(&position, (float)(i % 2));
    }
    for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++)
        for (int i = 1; i < COUNT_OF(SECTIONS); i++)
            check_slopes(FOR_TIER(training_kernel, tier), &model, samples, SECTIONS[i - 1],
                         SECTIONS[i]);
    model_destroy(&model);
}

static void check_agreement(Random *random, const Model *model, const Network *network,
                            float centipawns) {
    for (int i = 0; i < 1000; i++) {
        const Position position = learnable_position(random);
        const Sample sample = sample_of(&position, 0);
        const float rounded = (float)(fresh_score(network, &position) - sample.material);
        for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++) {
            const float exact = FOR_TIER(training_kernel, tier)->correction(model, &sample);
            assert_in(&position, fabsf(exact - rounded) <= centipawns);
        }
    }
}

static void rounding_changes_the_score_by_at_most_15_centipawns(void **state) {
    (void)state;
    Random random = {2};
    Model model = random_model(&random);
    Network network = {0};
    assert_ok(model_quantize(&model, &network));
    check_agreement(&random, &model, &network, 15);
    network_destroy(&network);
    model_destroy(&model);
}

static void widening_keeps_the_output(void **state) {
    (void)state;
    Random random = {3};
    Network narrow = random_network(&random, WIDTH_STEP);
    Model model = random_model(&random);
    model_adopt(&model, &narrow);
    // The network's score is cut to a whole number.
    check_agreement(&random, &model, &narrow, 1.01F);
    network_destroy(&narrow);
    model_destroy(&model);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradient_matches_finite_differences_on_every_tier),
        cmocka_unit_test(rounding_changes_the_score_by_at_most_15_centipawns),
        cmocka_unit_test(widening_keeps_the_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
