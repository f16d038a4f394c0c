#include "bench/train/endings/descent.h"

#include <math.h>

typedef ENDING_NETWORK_OF(float) EndingModel;

// The rate falls from this to nothing. Each input is seldom active, so its weights may move faster.
static const float FIRST_RATE = 0.008F, INPUT_HASTE = 2;
// Most examples are soon judged this well, and then are not worth a step.
static const float SMALL_ERROR = 0.002F;
static const float MOST_WEIGHT = (float)INT8_MAX / ENDING_WEIGHT_ONE;

enum { WEIGHT_COUNT = sizeof(EndingNetwork), CLIP_INTERVAL = 1 << 16, CERTAIN = 20 };

typedef struct {
    float first[FIRST_LAYER], second[SECOND_LAYER];
    float errors[COLOR_COUNT]; // of the chance that each colour wins
} Pass;

static void add_scaled(float *restrict sums, float scale, const float *restrict terms, int count) {
    for (int i = 0; i < count; i++)
        sums[i] += scale * terms[i];
}

static float dot(const float *a, const float *b) {
    float sum = 0;
    for (int i = 0; i < SECOND_LAYER; i++)
        sum += a[i] * b[i];
    return sum;
}

static void rectify(float *neurons, int count) {
    for (int i = 0; i < count; i++)
        neurons[i] = neurons[i] > 0 ? neurons[i] : 0;
}

static float chance_of(float log_odds) {
    return log_odds < -CERTAIN ? 0 : 1 / (1 + expf(-log_odds));
}

static Pass run_forward(const EndingModel *model, const Example *example) {
    const EndingInputs *inputs = &example->inputs;
    Pass pass = {0};
    for (int i = 0; i < inputs->count; i++)
        add_scaled(pass.first, 1, model->inputs[inputs->active[i]], FIRST_LAYER);
    rectify(pass.first, FIRST_LAYER);
    for (int i = 0; i < FIRST_LAYER; i++)
        add_scaled(pass.second, pass.first[i], model->hidden[inputs->side][i], SECOND_LAYER);
    rectify(pass.second, SECOND_LAYER);
    for (Color color = WHITE; color < COLOR_COUNT; color++)
        pass.errors[color] = chance_of(dot(pass.second, model->outputs[inputs->side][color])) -
                             (float)example->wins[color];
    return pass;
}

static void learn(EndingModel *model, const Example *example, float rate) {
    const EndingInputs *inputs = &example->inputs;
    const Pass pass = run_forward(model, example);
    if (fabsf(pass.errors[WHITE]) + fabsf(pass.errors[BLACK]) < SMALL_ERROR)
        return;
    float second_steps[SECOND_LAYER] = {0}, first_steps[FIRST_LAYER];
    for (Color color = WHITE; color < COLOR_COUNT; color++) {
        float *outputs = model->outputs[inputs->side][color];
        add_scaled(second_steps, -rate * pass.errors[color], outputs, SECOND_LAYER);
        add_scaled(outputs, -rate * pass.errors[color], pass.second, SECOND_LAYER);
    }
    for (int i = 0; i < SECOND_LAYER; i++)
        second_steps[i] = pass.second[i] > 0 ? second_steps[i] : 0;
    for (int i = 0; i < FIRST_LAYER; i++) {
        float *hidden = model->hidden[inputs->side][i];
        first_steps[i] = (float)(pass.first[i] > 0) * dot(second_steps, hidden);
        add_scaled(hidden, pass.first[i], second_steps, SECOND_LAYER);
    }
    for (int i = 0; i < inputs->count; i++)
        add_scaled(model->inputs[inputs->active[i]], INPUT_HASTE, first_steps, FIRST_LAYER);
}

static void clip(float *weights) {
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights[i] =
            fabsf(weights[i]) > MOST_WEIGHT ? copysignf(MOST_WEIGHT, weights[i]) : weights[i];
}

static void descend(EndingModel *model, const Example *examples, int count, int epochs,
                    Random *random) {
    float *weights = (float *)model;
    // Many inputs add up in each neuron, so their weights start smaller.
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights[i] = (float)(random_below(random, 201) - 100) /
                     (i < WEIGHT_COUNT - ENDING_INPUTS * FIRST_LAYER ? 300.0F : 2000.0F);
    const int64_t steps = (int64_t)count * epochs;
    for (int64_t left = steps - 1; left >= 0; left--) {
        learn(model, &examples[left % count], FIRST_RATE * (float)left / (float)steps);
        if (left % CLIP_INTERVAL == 0)
            clip(weights);
    }
}

static double fit(const Example *examples, int count, int epochs, Random *random,
                  EndingNetwork *network) {
    EndingModel model;
    descend(&model, examples, count, epochs, random);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        ((int8_t *)network)[i] = (int8_t)lrintf(((const float *)&model)[i] * ENDING_WEIGHT_ONE);
    int wrong = 0;
    for (int i = count; i < count + HELD_OUT; i++) {
        const Pass pass = run_forward(&model, &examples[i]);
        wrong += fabsf(pass.errors[WHITE]) > 0.5F || fabsf(pass.errors[BLACK]) > 0.5F;
    }
    return (double)wrong / HELD_OUT;
}

const DescentKernel TIERED(descent_kernel) = {fit};
