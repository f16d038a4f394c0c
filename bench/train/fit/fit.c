#include "bench/train/fit/fit.h"

#include "bench/train/fit/checkpoint.h"
#include "bench/train/fit/policy_fit.h"
#include "bench/train/fit/rehearsal.h"
#include "bench/train/output_file.h"
#include "engine/base/bytes.h"
#include "engine/os/clock.h"
#include "engine/os/cpu.h"
#include "engine/os/memory.h"

#include <string.h>

enum { MAX_HELD_OUT_SAMPLES = 1 << 20 };

static const double HIGHEST_TOUCH_UP_RATE = 0.0005;

typedef struct {
    const FitSettings *settings;
    Dataset *dataset;
    Optimizer optimizer, teacher;
    SampleBuffer training, held_out;
    bool holds_everything; // `training` need not be loaded again
    Path checkpoint;
    Microseconds started;
} Fit;

FitSettings fit_defaults(void) {
    return (FitSettings){.shape = shape_of(WIDTH_STEP, 1),
                         .epochs = 8,
                         .batch = 8192,
                         .rate = 0.004,
                         .restraint = {0.1, 0.5},
                         .labelling = {0.3, 6},
                         .emphasis = SQUARED_ERROR,
                         .megabytes = 2048,
                         .threads = cpu_count(),
                         .seed = 1};
}

// Leaves out what may differ when a run is taken up again: the data, the threads and the memory.
static uint64_t identify_run(const FitSettings *settings) {
    char text[256] = "";
    const Network *start = settings->start;
    string_append(text, sizeof text, "%d %lld %lld %g %g %g %g %g", settings->shape.width,
                  (long long)settings->epochs, (long long)settings->batch, settings->rate,
                  settings->restraint.decay, settings->restraint.smoothing,
                  settings->labelling.hindsight, settings->labelling.horizon);
    if (settings->shape.king_buckets > 1)
        string_append(text, sizeof text, " %d", settings->shape.king_buckets);
    if (settings->shape.relation_width > 0)
        string_append(text, sizeof text, " relations %d", settings->shape.relation_width);
    if (settings->emphasis.power > SQUARED_ERROR.power || settings->emphasis.reach > 0)
        string_append(text, sizeof text, " emphasis %g %g", settings->emphasis.power,
                      settings->emphasis.reach);
    if (settings->labelling.with_tactics)
        string_append(text, sizeof text, " tactics");
    if (settings->rehearsal > 0)
        string_append(text, sizeof text, " rehearsal %g", settings->rehearsal);
    const size_t weights = start ? (size_t)start->shape.width * input_row_count(&start->shape) : 0;
    return bytes_checksum((const uint8_t *)text, strlen(text)) ^
           (start ? bytes_checksum((const uint8_t *)start->inputs, weights * sizeof(int16_t)) : 0);
}

static ALWAYS_INLINE void shuffle(void *array, size_t count, size_t size, Random *random) {
    uint8_t *bytes = array, kept[sizeof(Sample)];
    for (; count > 1; count--) {
        uint8_t *last = bytes + (count - 1) * size,
                *other = bytes + multiply_high(random_next(random), count) * size;
        memcpy(kept, other, size);
        memmove(other, last, size);
        memcpy(last, kept, size);
    }
}

static Status buffer_create(SampleBuffer *buffer, int64_t capacity) {
    buffer->capacity = (size_t)max_int64(capacity, 2 * MAX_CHUNK_PLIES);
    buffer->samples = memory_acquire(buffer->capacity * sizeof(Sample));
    return buffer->samples
               ? success()
               : failure("no memory for %zu positions: lower --memory", buffer->capacity);
}

static Status load_held_out(Fit *fit) {
    SampleBuffer *kept = &fit->held_out;
    for (int next = 0; next < fit->dataset->chunk_count && kept->count < kept->capacity;) {
        const Status status =
            dataset_load(fit->dataset, &next, HELD_OUT_GAMES, fit->settings->labelling,
                         fit->optimizer.pool, &fit->training);
        if (!status.ok)
            return status;
        const size_t count = (size_t)min_int64((int64_t)fit->training.count,
                                               (int64_t)(kept->capacity - kept->count));
        memcpy(kept->samples + kept->count, fit->training.samples, count * sizeof(Sample));
        kept->count += count;
    }
    return kept->count > 0 ? success()
                           : failure("too few games to hold any out: %lld positions. Play more",
                                     (long long)fit->dataset->plies);
}

static double held_out_loss(Fit *fit) {
    return optimizer_loss(&fit->optimizer, fit->held_out.samples, fit->held_out.count) /
           (double)fit->held_out.count;
}

// A short ramp up spares a trained start from the first, blind steps. Then down to nothing, so that
// the noise of single batches dies away.
static double learning_rate(const FitSettings *settings, double epochs_done) {
    const double progress = epochs_done / (double)settings->epochs;
    return settings->rate * fmin(0.02 + progress * 40, 1) * (1 - progress);
}

// A rehearsal takes other detours in each epoch, so that they cannot be learned by heart.
static Status load_training(Fit *fit, int *next, Random *random) {
    const FitSettings *settings = fit->settings;
    const bool is_first = *next == 0, rehearses = settings->rehearsal > 0;
    Labelling labelling = settings->labelling;
    labelling.detour_seed = rehearses ? random_next(random) | 1 : 0;
    const Status status = dataset_load(fit->dataset, next, TRAINING_GAMES, labelling,
                                       fit->optimizer.pool, &fit->training);
    if (status.ok && rehearses)
        teacher_relabel(&fit->teacher, settings->rehearsal, fit->training.samples,
                        fit->training.count);
    fit->holds_everything = is_first && *next == fit->dataset->chunk_count && !rehearses;
    return status;
}

// Neighbouring positions are nearly alike, so both the chunks and then the positions that fit in
// memory together are shuffled.
static Status run_epoch(Fit *fit, double *mean_loss) {
    const FitSettings *settings = fit->settings;
    Dataset *dataset = fit->dataset;
    SampleBuffer *buffer = &fit->training;
    Random random = {scramble((uint64_t)settings->seed) + (uint64_t)fit->optimizer.epochs_done};
    shuffle(dataset->chunks, (size_t)dataset->chunk_count, sizeof(Chunk), &random);
    double loss = 0, seen = 0;
    for (int first = 0, next = 0; first < dataset->chunk_count; first = next) {
        if (fit->holds_everything) {
            next = dataset->chunk_count;
        } else {
            const Status status = load_training(fit, &next, &random);
            if (!status.ok)
                return status;
        }
        shuffle(buffer->samples, buffer->count, sizeof(Sample), &random);
        for (size_t start = 0; start < buffer->count; start += (size_t)settings->batch) {
            const double chunks_done =
                first + (next - first) * (double)start / (double)buffer->count;
            const double rate = learning_rate(settings, fit->optimizer.epochs_done +
                                                            chunks_done / dataset->chunk_count);
            const size_t count =
                (size_t)min_int64(settings->batch, (int64_t)(buffer->count - start));
            loss += optimizer_learn(&fit->optimizer, buffer->samples + start, count, rate,
                                    settings->restraint);
        }
        seen += (double)buffer->count;
    }
    *mean_loss = loss / fmax(seen, 1);
    fit->optimizer.epochs_done++;
    return checkpoint_save(&fit->optimizer, identify_run(settings), fit->checkpoint.text);
}

static FitKind kind_of(const FitSettings *settings) {
    if (settings->rehearsal > 0)
        return REHEARSAL;
    return settings->start && shapes_are_equal(&settings->start->shape, &settings->shape) &&
                   settings->rate <= HIGHEST_TOUCH_UP_RATE
               ? TOUCH_UP
               : FULL_FIT;
}

static Status prepare(Fit *fit) {
    const FitSettings *settings = fit->settings;
    Status status = shape_check(&settings->shape);
    if (status.ok && settings->start)
        status = shape_check_growth(&settings->start->shape, &settings->shape);
    if (status.ok)
        status = optimizer_create(settings->shape, (int)settings->threads, &fit->optimizer);
    if (status.ok && settings->rehearsal > 0)
        status = settings->start
                     ? teacher_create(settings->start, (int)settings->threads, &fit->teacher)
                     : failure("a rehearsal needs a network to start from");
    if (status.ok)
        status = buffer_create(&fit->training,
                               min_int64(fit->dataset->plies * (1 + (settings->rehearsal > 0)),
                                         (settings->megabytes << 20) / (int64_t)sizeof(Sample)));
    if (status.ok)
        status = buffer_create(&fit->held_out, MAX_HELD_OUT_SAMPLES);
    if (status.ok)
        status = load_held_out(fit);
    if (!status.ok)
        return status;
    fit->optimizer.emphasis = settings->emphasis;
    fit->optimizer.adam.kind = kind_of(settings);
    Model *model = &fit->optimizer.adam.weights;
    Random random = {(uint64_t)settings->seed};
    model_randomize(model, &random);
    if (settings->start)
        model_adopt(model, settings->start);
    if (settings->start && settings->rehearsal > 0)
        make_twin_neurons(model, settings->start->shape.width, &random);
    optimizer_refresh(&fit->optimizer);
    return status;
}

static Status resume(Fit *fit) {
    const FitSettings *settings = fit->settings;
    const char *path = fit->checkpoint.text;
    const Status status = path_exists(path)
                              ? checkpoint_restore(&fit->optimizer, identify_run(settings), path)
                              : success();
    if (!status.ok && !settings->may_start_afresh)
        return failure("cannot resume from %.300s: %s. Delete it to start afresh", path,
                       status.cause);
    if (!status.ok && settings->log)
        fprintf(settings->log, "starting afresh, and not from %s: %s\n", path, status.cause);
    return success();
}

static double per_move(double total, PolicyTally tally) {
    return total / (double)max_int64(tally.moves, 1);
}

// It is short beside the epochs, and so has no checkpoint.
static Status add_policy(Fit *fit, Network *network) {
    const FitSettings *settings = fit->settings;
    PolicyLesson lesson = {settings->start ? settings->start->policy : NULL,
                           fit->optimizer.pool,
                           {scramble((uint64_t)settings->seed)}};
    PolicyReport report = {0};
    shuffle(fit->dataset->chunks, (size_t)fit->dataset->chunk_count, sizeof(Chunk), &lesson.random);
    const Status status = fit_policy(&lesson, fit->dataset, network->policy, &report);
    if (status.ok && settings->log)
        fprintf(settings->log,
                "%5.0f s: policy, held-out loss %.4f from %.4f, guesses %.1f%% of quiet moves\n",
                seconds_since(fit->started), per_move(report.after.loss, report.after),
                per_move(report.before.loss, report.before),
                100 * per_move((double)report.after.guessed, report.after));
    return status;
}

static Status save_network(Fit *fit) {
    Network network = {0}, saved = {0};
    Status status = model_quantize(&fit->optimizer.adam.weights, &network);
    network.experience = fit->settings->experience;
    // The scale of the scores drifts slowly, so the start's chances serve until they are refitted.
    if (fit->settings->start)
        network.wdl = fit->settings->start->wdl;
    const int16_t *policy = fit->settings->start ? fit->settings->start->policy : NULL;
    if (status.ok && policy && fit->settings->keeps_policy)
        memcpy(network.policy, policy, POLICY_WEIGHT_COUNT * sizeof *policy);
    else if (status.ok && network.policy)
        status = add_policy(fit, &network);
    if (status.ok)
        status = network_save(&network, fit->settings->output);
    // Reading it back applies the engine's own checks, while the checkpoint is still there.
    if (status.ok)
        status = network_load(fit->settings->output, &saved);
    network_destroy(&network);
    network_destroy(&saved);
    return status;
}

static Status train(Fit *fit, FitLosses *losses) {
    const FitSettings *settings = fit->settings;
    losses->before = held_out_loss(fit);
    const Status resumed = resume(fit);
    if (!resumed.ok)
        return resumed;
    const bool is_resumed = fit->optimizer.epochs_done > 0;
    losses->after = is_resumed ? held_out_loss(fit) : losses->before;
    if (settings->log)
        fprintf(settings->log, "%s %lld positions, %s: held-out loss %.6f\n",
                is_resumed ? "resuming on" : "training on", (long long)fit->dataset->plies,
                shape_text(&settings->shape).text, losses->after);
    while (fit->optimizer.epochs_done < settings->epochs) {
        double loss = 0;
        const Status epoch = run_epoch(fit, &loss);
        if (!epoch.ok)
            return epoch;
        losses->after = held_out_loss(fit);
        if (settings->log) {
            fprintf(settings->log, "%5.0f s: epoch %d of %lld, loss %.6f, held-out %.6f\n",
                    seconds_since(fit->started), fit->optimizer.epochs_done,
                    (long long)settings->epochs, loss, losses->after);
            fflush(settings->log);
        }
    }
    if (!settings->replaces_start || losses->after <= losses->before)
        return save_network(fit);
    file_remove(fit->checkpoint.text);
    return failure("%.300s is left as it was, since the fit made it worse", settings->output);
}

Status fit_network(const FitSettings *settings, Dataset *dataset, FitLosses *losses) {
    Fit fit = {.settings = settings, .dataset = dataset, .started = clock_now()};
    snprintf(fit.checkpoint.text, sizeof fit.checkpoint.text, "%s.checkpoint", settings->output);
    FileLock *lock = NULL;
    Status status = output_claim(settings->output, &NETWORK_FORMAT, &lock);
    if (status.ok)
        status = prepare(&fit);
    if (status.ok)
        status = train(&fit, losses);
    if (status.ok)
        file_remove(fit.checkpoint.text);
    memory_release(fit.training.samples, fit.training.capacity * sizeof(Sample));
    memory_release(fit.held_out.samples, fit.held_out.capacity * sizeof(Sample));
    optimizer_destroy(&fit.optimizer);
    optimizer_destroy(&fit.teacher);
    file_unlock(lock);
    return status;
}
