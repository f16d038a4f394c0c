#include "bench/train/loop.h"

#include "bench/games/selfplay.h"
#include "bench/train/model.h"
#include "engine/os/clock.h"

enum {
    // Each generation adds this much to the data. Early networks improve fast, so their
    // generations are short.
    GROWTH_PERCENT = 35,
    // The oldest games were played and scored by much weaker networks.
    WINDOW_PERCENT = 75,
    POSITIONS_PER_NEURON = 100000,
    AMPLE_POSITIONS = 5000000,
    EPOCHS = 4,
};

typedef struct {
    const LoopSettings *settings;
    Path games, best_path, candidate_path, checkpoint_path;
    Network best;
    Random random;
} Loop;

static Status save_first_network(Loop *loop) {
    if (loop->settings->start)
        return network_save(loop->settings->start, loop->best_path.text);
    Model model = {0};
    Status status = model_create(WIDTH_STEP, &model);
    if (status.ok) {
        model_randomize(&model, &loop->random);
        status = model_save(&model, loop->best_path.text);
    }
    model_destroy(&model);
    return status;
}

static PlaySettings play_settings(Loop *loop) {
    const LoopSettings *settings = loop->settings;
    return (PlaySettings){.networks = {&loop->best},
                          .folder = loop->games.text,
                          .nodes = settings->nodes,
                          .threads = settings->threads,
                          .seed = (int64_t)(random_next(&loop->random) >> 1),
                          .log = settings->log};
}

static Status play(Loop *loop) {
    Dataset dataset = {0};
    const Status status = dataset_add(&dataset, loop->games.text, NULL);
    PlaySettings settings = play_settings(loop);
    settings.positions = max_int64(loop->settings->positions, dataset.plies * GROWTH_PERCENT / 100);
    dataset_close(&dataset);
    return status.ok ? play_games(&settings, &(PlayTotals){0}) : status;
}

static Status train(Loop *loop, FitLosses *losses) {
    Dataset dataset = {0};
    Status status = dataset_add(&dataset, loop->games.text, loop->settings->log);
    dataset_keep_newest(&dataset,
                        max_int64(dataset.plies * WINDOW_PERCENT / 100, loop->settings->positions));
    FitSettings settings = fit_defaults();
    settings.start = &loop->best;
    settings.output = loop->candidate_path.text;
    settings.width = clamp_int64(dataset.plies / POSITIONS_PER_NEURON / WIDTH_STEP * WIDTH_STEP,
                                 loop->best.width, MAX_WIDTH);
    settings.epochs = EPOCHS;
    // Little data still needs many steps.
    settings.batch = clamp_int64(dataset.plies / 512, 64, settings.batch);
    // The fewer the games, the sooner they are learned by heart.
    const double scarcity =
        fmax(sqrt(AMPLE_POSITIONS / (double)max_int64(dataset.plies, AMPLE_POSITIONS / 100)), 1);
    settings.restraint.decay *= scarcity;
    settings.restraint.smoothing *= scarcity;
    settings.threads = loop->settings->threads;
    settings.log = loop->settings->log;
    if (status.ok)
        status = fit_network(&settings, &dataset, losses);
    dataset_close(&dataset);
    return status;
}

// The match's games are kept too, so it costs no data.
static Status keep_winner(Loop *loop) {
    Network candidate = {0};
    Status status = network_load(loop->candidate_path.text, &candidate);
    PlaySettings settings = play_settings(loop);
    settings.networks[0] = &candidate;
    settings.networks[1] = &loop->best;
    settings.is_match = true;
    settings.games = loop->settings->match_games;
    PlayTotals totals = {0};
    if (status.ok)
        status = play_games(&settings, &totals);
    const bool wins = status.ok && rate_match(&totals.score).elo > 0;
    if (wins)
        status = network_save(&candidate, loop->best_path.text);
    network_destroy(wins ? &loop->best : &candidate);
    if (wins)
        loop->best = candidate;
    if (status.ok && settings.log)
        fprintf(settings.log, "%s network is the best: %s\n", wins ? "the new" : "the old",
                loop->best_path.text);
    return status;
}

static Status run_generation(Loop *loop, FitLosses *losses) {
    // A checkpoint means that the last run was killed after it had played this generation.
    Status status = path_exists(loop->checkpoint_path.text) ? success() : play(loop);
    if (status.ok)
        status = train(loop, losses);
    return status.ok ? keep_winner(loop) : status;
}

Status run_loop(const LoopSettings *settings, FitLosses *losses) {
    const Microseconds started = clock_now();
    Loop loop = {
        .settings = settings,
        .games = path_join(settings->folder, "games"),
        .best_path = path_join(settings->folder, "best.net"),
        .candidate_path = path_join(settings->folder, "candidate.net"),
        .checkpoint_path = path_join(settings->folder, "candidate.net.checkpoint"),
        .random = {(uint64_t)settings->seed},
    };
    Status status = folder_create(settings->folder);
    if (status.ok)
        status = folder_create(loop.games.text);
    if (status.ok && !path_exists(loop.best_path.text))
        status = save_first_network(&loop);
    if (status.ok)
        status = network_load(loop.best_path.text, &loop.best);
    for (int64_t generation = 1; status.ok; generation++) {
        if (settings->log)
            fprintf(settings->log, "\ngeneration %lld, after %.1f minutes\n", (long long)generation,
                    seconds_since(started) / 60);
        status = run_generation(&loop, losses);
        if (generation == settings->generations ||
            (settings->minutes > 0 && seconds_since(started) / 60 >= (double)settings->minutes))
            break;
    }
    network_destroy(&loop.best);
    return status;
}
