#include "bench/train/fit/policy_fit.h"

#include "bench/train/fit/model.h"
#include "engine/os/memory.h"

enum {
    // Each thread takes one chunk for a step. More than this would make the steps too few.
    MOST_LEARNERS = 8,
    // About 4, 20 and 40 million positions. Little data is read several times to reach the first.
    FEWEST_CHUNKS = 1000,
    MOST_LATER_CHUNKS = 5000,
    MOST_FRESH_CHUNKS = 10000,
    MOST_PASSES = 4,
    MOST_HELD_OUT_CHUNKS = 2000,
    WARM_UP_STEPS = 30,
};

static const float INITIAL_WEIGHT = 0.05F;
static const double FRESH_RATE = 0.005, LATER_RATE = 0.002;

typedef struct {
    PolicyAdam adam;
    PolicyModel gradients[MOST_LEARNERS];
    PolicyTally tallies[MOST_LEARNERS];
    Status statuses[MOST_LEARNERS];
    const PolicyKernel *kernel;
    const Dataset *dataset;
    int learners;
    Split split;
    int first, end; // of the chunks to read, counted on from one pass to the next
} PolicyFit;

typedef struct {
    PolicyFit *fit;
    int member;
} Learner;

static Status study_game(void *context, const GameRecord *record, uint32_t checksum) {
    const Learner *learner = context;
    PolicyFit *fit = learner->fit;
    if (split_of(checksum) != fit->split)
        return success();
    return fit->kernel->study(&fit->adam.weights, record,
                              fit->split == TRAINING_GAMES ? &fit->gradients[learner->member]
                                                           : NULL,
                              &fit->tallies[learner->member]);
}

static void study_chunks(void *context, int member) {
    PolicyFit *fit = context;
    const Dataset *dataset = fit->dataset;
    for (int index = fit->first + member;
         member < fit->learners && index < fit->end && fit->statuses[member].ok;
         index += fit->learners)
        fit->statuses[member] = chunk_visit(dataset->chunks[index % dataset->chunk_count],
                                            study_game, &(Learner){fit, member});
}

static Status study(PolicyFit *fit, ThreadPool *pool, Split split, int first, int end,
                    PolicyTally *total) {
    fit->split = split;
    fit->first = first;
    fit->end = end;
    for (int i = 0; i < fit->learners; i++) {
        fit->tallies[i] = (PolicyTally){0};
        fit->statuses[i] = success();
    }
    pool_run(pool, study_chunks, fit);
    *total = (PolicyTally){0};
    for (int i = 0; i < fit->learners; i++) {
        if (!fit->statuses[i].ok)
            return failure("the games are damaged: %s", fit->statuses[i].cause);
        total->moves += fit->tallies[i].moves;
        total->guessed += fit->tallies[i].guessed;
        total->loss += fit->tallies[i].loss;
    }
    return success();
}

static Status judge(PolicyFit *fit, ThreadPool *pool, PolicyTally *tally) {
    return study(fit, pool, HELD_OUT_GAMES, 0,
                 min_int(fit->dataset->chunk_count, MOST_HELD_OUT_CHUNKS), tally);
}

static Status learn(PolicyFit *fit, const PolicyLesson *lesson) {
    const int available = fit->dataset->chunk_count;
    const int most = lesson->start ? MOST_LATER_CHUNKS : MOST_FRESH_CHUNKS;
    const int chunks = clamp_int(available, min_int(FEWEST_CHUNKS, MOST_PASSES * available), most);
    // A few games must not wipe out what many have taught.
    const double peak = lesson->start ? LATER_RATE * sqrt((double)chunks / most) : FRESH_RATE;
    Status status = success();
    for (int first = 0; first < chunks && status.ok; first += fit->learners) {
        status = study(fit, lesson->pool, TRAINING_GAMES, first,
                       min_int(first + fit->learners, chunks), &(PolicyTally){0});
        const double rate =
            peak * fmin((fit->adam.steps + 1.0) / WARM_UP_STEPS, 1) * (1 - (double)first / chunks);
        fit->kernel->step(&fit->adam, fit->gradients, fit->learners, (float)rate);
    }
    return status;
}

// A product of two sums learns nothing while both are zero.
static void set_start(PolicyLesson *lesson, PolicyModel *weights) {
    for (int i = 0; i < POLICY_WEIGHT_COUNT; i++)
        weights->values[i] = lesson->start ? (float)lesson->start[i] / (float)POLICY_ONE
                             : i < policy_bonus_at(0)
                                 ? random_weight(&lesson->random, INITIAL_WEIGHT)
                                 : 0;
}

Status fit_policy(PolicyLesson *lesson, const Dataset *dataset, int16_t *policy,
                  PolicyReport *report) {
    PolicyFit *fit = memory_acquire(sizeof *fit);
    if (!fit)
        return failure("no memory to train the policy");
    fit->kernel = FOR_TIER(policy_kernel, tier_best());
    fit->dataset = dataset;
    fit->learners = min_int(pool_size(lesson->pool), MOST_LEARNERS);
    float *weights = fit->adam.weights.values;
    set_start(lesson, &fit->adam.weights);
    Status status = judge(fit, lesson->pool, &report->before);
    if (status.ok)
        status = learn(fit, lesson);
    for (int i = 0; i < POLICY_WEIGHT_COUNT; i++) {
        policy[i] = round_within(weights[i] * (float)POLICY_ONE, MAX_POLICY_WEIGHT);
        weights[i] = (float)policy[i] / (float)POLICY_ONE;
    }
    if (status.ok)
        status = judge(fit, lesson->pool, &report->after);
    memory_release(fit, sizeof *fit);
    return status;
}
