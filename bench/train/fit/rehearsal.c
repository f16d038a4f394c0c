#include "bench/train/fit/rehearsal.h"

#include <stdatomic.h>

Status teacher_create(const Network *network, int threads, Optimizer *teacher) {
    const Status status = optimizer_create(network->shape, threads, teacher);
    if (status.ok) {
        model_adopt(&teacher->adam.weights, network);
        optimizer_refresh(teacher);
    }
    return status;
}

typedef struct {
    Optimizer *teacher;
    float share;
    Sample *samples;
    size_t count;
    atomic_size_t next;
} Lesson;

static void relabel(Sample *sample, float guess, float share) {
    const float own = sample->is_unplayed  ? guess
                      : sample->is_ceiling ? fminf(sample_target(sample), guess)
                                           : sample_target(sample);
    sample->target = (uint16_t)lrintf((own + share * (guess - own)) * (float)WHOLE_POINT);
    sample->is_ceiling = sample->is_unplayed = false;
}

static void relabel_helpings(void *context, int member) {
    Lesson *lesson = context;
    const Optimizer *teacher = lesson->teacher;
    Workbench *bench = &teacher->benches[member];
    for (size_t start; (start = atomic_fetch_add(&lesson->next, MAX_HELPING)) < lesson->count;) {
        const int count = (int)min_int64((int64_t)(lesson->count - start), MAX_HELPING);
        FOR_TIER(gradient_kernel, teacher->tier)
            ->forward(&teacher->adam.weights.shape, teacher->adam.rounded, lesson->samples + start,
                      count, SQUARED_ERROR, bench);
        for (const Case *item = bench->cases; item < bench->cases + count; item++)
            relabel(&lesson->samples[item->sample - lesson->samples], item->guess, lesson->share);
    }
}

void teacher_relabel(Optimizer *teacher, double share, Sample *samples, size_t count) {
    pool_run(teacher->pool, relabel_helpings, &(Lesson){teacher, (float)share, samples, count});
}
