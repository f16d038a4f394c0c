#include "bench/train/fit/optimizer.h"

#include "engine/os/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

// Below this, a helping's fixed costs outweigh what another thread gains.
enum { SMALLEST_HELPING = 128 };

Status optimizer_create(Shape shape, int threads, Optimizer *optimizer) {
    *optimizer = (Optimizer){.emphasis = SQUARED_ERROR, .tier = tier_best()};
    AdamStep *adam = &optimizer->adam;
    Status status = pool_create(threads, &optimizer->pool);
    if (!status.ok)
        return status;
    adam->gradients = calloc((size_t)threads, sizeof(Model));
    adam->rounded = memory_acquire(sizeof(RoundedModel));
    optimizer->benches = memory_acquire((size_t)threads * sizeof(Workbench));
    if (!adam->gradients || !adam->rounded || !optimizer->benches)
        return failure("no memory to train on %d threads", threads);
    Model *const models[] = {&adam->weights, &adam->mean, &adam->square};
    for (int i = 0; i < COUNT_OF(models) && status.ok; i++)
        status = model_create(shape, models[i]);
    while (adam->gradient_count < threads && status.ok)
        status = model_create(shape, &adam->gradients[adam->gradient_count++]);
    return status;
}

void optimizer_destroy(Optimizer *optimizer) {
    AdamStep *adam = &optimizer->adam;
    if (!optimizer->pool)
        return;
    model_destroy(&adam->weights);
    model_destroy(&adam->mean);
    model_destroy(&adam->square);
    for (int i = 0; i < adam->gradient_count; i++)
        model_destroy(&adam->gradients[i]);
    free(adam->gradients);
    memory_release(adam->rounded, sizeof(RoundedModel));
    memory_release(optimizer->benches, (size_t)pool_size(optimizer->pool) * sizeof(Workbench));
    pool_destroy(optimizer->pool);
}

void optimizer_refresh(Optimizer *optimizer) {
    for (int part = 0; part < MODEL_PARTS; part++)
        FOR_TIER(adam_kernel, optimizer->tier)->round_part(&optimizer->adam, part);
}

// Threads take the work in helpings, so one that is held up does not hold up the rest.
typedef struct {
    Optimizer *optimizer;
    const Sample *samples;
    size_t count;
    bool wants_gradient;
    atomic_size_t next_sample;
    atomic_int next_part;
    double losses[MAX_THREADS];
} Batch;

static void measure_helpings(void *context, int member) {
    Batch *batch = context;
    const Optimizer *optimizer = batch->optimizer;
    const AdamStep *adam = &optimizer->adam;
    const GradientKernel *kernel = FOR_TIER(gradient_kernel, optimizer->tier);
    Workbench *bench = &optimizer->benches[member];
    const int64_t helping = clamp_int64(((int64_t)batch->count - 1) / adam->gradient_count + 1,
                                        SMALLEST_HELPING, MAX_HELPING);
    double loss = 0;
    for (size_t start;
         (start = atomic_fetch_add(&batch->next_sample, (size_t)helping)) < batch->count;) {
        const int count = (int)min_int64((int64_t)(batch->count - start), helping);
        loss += kernel->forward(&adam->weights.shape, adam->rounded, batch->samples + start, count,
                                optimizer->emphasis, bench);
        if (batch->wants_gradient)
            kernel->backward(&adam->weights, bench, &adam->gradients[member]);
    }
    batch->losses[member] = loss;
}

static void step_parts(void *context, int member) {
    (void)member;
    Batch *batch = context;
    for (int part; (part = atomic_fetch_add(&batch->next_part, 1)) < MODEL_PARTS;)
        FOR_TIER(adam_kernel, batch->optimizer->tier)->step_part(&batch->optimizer->adam, part);
}

static double measure_batch(Batch *batch) {
    pool_run(batch->optimizer->pool, measure_helpings, batch);
    double loss = 0;
    for (int i = 0; i < pool_size(batch->optimizer->pool); i++)
        loss += batch->losses[i];
    return loss;
}

double optimizer_loss(Optimizer *optimizer, const Sample *samples, size_t count) {
    return measure_batch(&(Batch){.optimizer = optimizer, .samples = samples, .count = count});
}

double optimizer_learn(Optimizer *optimizer, const Sample *samples, size_t count, double rate,
                       Restraint restraint) {
    Batch batch = {
        .optimizer = optimizer, .samples = samples, .count = count, .wants_gradient = true};
    const double loss = measure_batch(&batch);
    // The running averages start at zero, and are too small by these factors at first.
    const double steps = (double)++optimizer->steps;
    const double start_up = sqrt(1 - pow((double)ADAM_SQUARE_MEMORY, steps)) /
                            (1 - pow((double)ADAM_MEAN_MEMORY, steps));
    optimizer->adam.rate = (float)(rate * start_up);
    optimizer->adam.restraint = restraint;
    optimizer->adam.gradient_scale = 1 / (float)count;
    pool_run(optimizer->pool, step_parts, &batch);
    return loss;
}
