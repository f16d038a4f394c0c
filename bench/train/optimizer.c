#include "bench/train/optimizer.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// Threads take work in helpings of this size, so one that is held up does not hold up the rest.
enum { SAMPLES_PER_HELPING = 128, ROWS_PER_HELPING = SQUARE_COUNT };

static const char MAGIC[8] = {'T', 'u', 'r', 'a', 'C', 'k', 'p', 't'};
enum { VERSION = 1, HEADER_BYTES = 32, CHECKSUM_BYTES = 8, SAVED_MODELS = 3 };

static Model *saved_model(AdamStep *adam, int index) {
    return (Model *[SAVED_MODELS]){&adam->weights, &adam->mean, &adam->square}[index];
}

Status optimizer_create(int width, int threads, Optimizer *optimizer) {
    *optimizer = (Optimizer){.kernel = FOR_TIER(training_kernel, tier_best())};
    AdamStep *adam = &optimizer->adam;
    adam->gradients = calloc((size_t)threads, sizeof(Model));
    Status status = adam->gradients ? crew_create(threads, &optimizer->crew)
                                    : failure("no memory for the gradients");
    for (int i = 0; i < SAVED_MODELS && status.ok; i++)
        status = model_create(width, saved_model(adam, i));
    while (adam->gradient_count < threads && status.ok)
        status = model_create(width, &adam->gradients[adam->gradient_count++]);
    return status;
}

void optimizer_destroy(Optimizer *optimizer) {
    for (int i = 0; i < SAVED_MODELS; i++)
        model_destroy(saved_model(&optimizer->adam, i));
    for (int i = 0; i < optimizer->adam.gradient_count; i++)
        model_destroy(&optimizer->adam.gradients[i]);
    free(optimizer->adam.gradients);
    crew_destroy(optimizer->crew);
}

typedef struct {
    Optimizer *optimizer;
    const Sample *samples;
    size_t count;
    bool wants_gradient;
    atomic_size_t next_sample;
    atomic_int next_row;
    double losses[MAX_THREADS];
} Batch;

static void measure_helpings(void *context, int member) {
    Batch *batch = context;
    const AdamStep *adam = &batch->optimizer->adam;
    double loss = 0;
    for (size_t start;
         (start = atomic_fetch_add(&batch->next_sample, SAMPLES_PER_HELPING)) < batch->count;) {
        const size_t count =
            (size_t)min_int64((int64_t)(batch->count - start), SAMPLES_PER_HELPING);
        loss += batch->optimizer->kernel->measure(&adam->weights, batch->samples + start, count,
                                                  batch->wants_gradient ? &adam->gradients[member]
                                                                        : NULL);
    }
    batch->losses[member] = loss;
}

static void step_helpings(void *context, int member) {
    (void)member;
    Batch *batch = context;
    for (int start; (start = atomic_fetch_add(&batch->next_row, ROWS_PER_HELPING)) < MODEL_ROWS;)
        for (int row = start; row < min_int(start + ROWS_PER_HELPING, MODEL_ROWS); row++)
            batch->optimizer->kernel->step_row(&batch->optimizer->adam, row);
}

static double measure_batch(Batch *batch) {
    crew_run(batch->optimizer->crew, measure_helpings, batch);
    double loss = 0;
    for (int i = 0; i < crew_size(batch->optimizer->crew); i++)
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
    crew_run(optimizer->crew, step_helpings, &batch);
    return loss;
}

static size_t checkpoint_bytes(const Optimizer *optimizer) {
    return HEADER_BYTES + SAVED_MODELS * model_bytes(&optimizer->adam.weights) + CHECKSUM_BYTES;
}

Status optimizer_save(const Optimizer *optimizer, uint64_t run, const char *path) {
    const size_t size = checkpoint_bytes(optimizer);
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return failure("no memory for a checkpoint");
    memcpy(bytes, MAGIC, sizeof MAGIC);
    uint8_t *out = bytes_write(bytes + sizeof MAGIC, VERSION, 4);
    out = bytes_write(out, (uint64_t)optimizer->epochs_done, 4);
    out = bytes_write(bytes_write(out, run, 8), (uint64_t)optimizer->steps, 8);
    AdamStep adam = optimizer->adam;
    for (int i = 0; i < SAVED_MODELS; i++, out += model_bytes(&adam.weights))
        memcpy(out, saved_model(&adam, i)->values, model_bytes(&adam.weights));
    bytes_write(out, bytes_checksum(bytes, size - CHECKSUM_BYTES), CHECKSUM_BYTES);
    const Status status = file_replace(path, bytes, size);
    free(bytes);
    return status;
}

static Status read_checkpoint(Optimizer *optimizer, uint64_t run, MappedFile file) {
    if (file.size < HEADER_BYTES || memcmp(file.bytes, MAGIC, sizeof MAGIC) != 0)
        return failure("it is not a Tura checkpoint");
    const Status status = check_format_version(bytes_read(file.bytes + 8, 4), VERSION);
    if (!status.ok)
        return status;
    if (bytes_read(file.bytes + 16, 8) != run)
        return failure("it is from a run with other settings");
    const size_t body = checkpoint_bytes(optimizer) - CHECKSUM_BYTES;
    if (file.size != body + CHECKSUM_BYTES ||
        bytes_checksum(file.bytes, body) != bytes_read(file.bytes + body, CHECKSUM_BYTES))
        return failure("it is truncated or damaged");
    optimizer->epochs_done = (int)bytes_read(file.bytes + 12, 4);
    optimizer->steps = (int64_t)bytes_read(file.bytes + 24, 8);
    const size_t each = model_bytes(&optimizer->adam.weights);
    for (int i = 0; i < SAVED_MODELS; i++)
        memcpy(saved_model(&optimizer->adam, i)->values,
               file.bytes + HEADER_BYTES + (size_t)i * each, each);
    return status;
}

Status optimizer_restore(Optimizer *optimizer, uint64_t run, const char *path) {
    MappedFile file;
    Status status = file_map(path, &file);
    if (!status.ok)
        return status;
    status = read_checkpoint(optimizer, run, file);
    file_unmap(&file);
    return status.ok ? status
                     : failure("cannot resume from %.300s: %s. Delete it to start afresh", path,
                               status.cause);
}
