#include "bench/train/loop/loop.h"

#include "bench/games/selfplay.h"
#include "bench/train/loop/ledger.h"
#include "bench/train/loop/recipe.h"
#include "bench/train/output_file.h"

// Of the time that is left, the share that is played. Training and the match need the rest.
enum { PLAY_PERCENT = 80 };

// Training is cheap beside playing, so a fit that leaves the network worse is done again more
// gently.
enum { MOST_FITS = 3, RATE_DIVISOR = 4 };

// Release 0.1.0 widened a network at this pace.
enum { RELEASED_POSITIONS_PER_NEURON = 100000 };

typedef struct {
    const LoopSettings *settings;
    Microseconds started;
    Path games, best_path, candidate_path, checkpoint_path, ledger_path;
    Network best;
    Ledger ledger;
    Random random;
} Loop;

// What one generation found and cost.
typedef struct {
    int64_t positions; // in the folder when the candidate was trained
    FitLosses losses;
    EloDifference rating;
    bool wins;
    double play_seconds, fit_seconds, match_seconds;
} Generation;

static Status save_first_network(Loop *loop) {
    if (loop->settings->start)
        return network_save(loop->settings->start, loop->best_path.text);
    Model model = {0};
    Status status = model_create(recipe_first_shape(), &model);
    if (status.ok) {
        model_randomize(&model, &loop->random);
        status = model_save(&model, 0, loop->best_path.text);
    }
    model_destroy(&model);
    return status;
}

// Games may also have been taken away.
static Status count_positions(Loop *loop, int64_t *positions) {
    Dataset dataset = {0};
    const Status status = dataset_add(&dataset, loop->games.text, NULL);
    *positions = dataset.plies;
    dataset_close(&dataset);
    loop->ledger.learned = clamp_int64(loop->ledger.learned, 0, *positions);
    loop->ledger.tried = clamp_int64(loop->ledger.tried, 0, *positions);
    return status;
}

// A folder of release 0.1.0 has no ledger, and its network only a guess at its experience. One that
// is no wider than these games would have made it has learned from them alone.
static Status adopt_folder(Loop *loop) {
    int64_t positions = 0;
    loop->ledger = (Ledger){INT64_MAX, INT64_MAX};
    const Status status = count_positions(loop, &positions);
    const int64_t width = loop->best.shape.width;
    if (!status.ok || loop->best.experience != width * VERSION_1_POSITIONS_PER_NEURON ||
        width > max_int64(positions / RELEASED_POSITIONS_PER_NEURON, WIDTH_STEP))
        return status;
    loop->best.experience = positions;
    return network_save(&loop->best, loop->best_path.text);
}

static Status open_folder(Loop *loop) {
    const bool has_ledger = path_exists(loop->ledger_path.text),
               is_new = !path_exists(loop->best_path.text);
    Status status = has_ledger ? ledger_load(loop->ledger_path.text, &loop->ledger) : success();
    if (status.ok && is_new) {
        loop->ledger = (Ledger){0};
        status = ledger_save(loop->ledger, loop->ledger_path.text);
    }
    if (status.ok && is_new)
        status = save_first_network(loop);
    if (status.ok)
        status = network_load(loop->best_path.text, &loop->best);
    if (status.ok && !is_new && !has_ledger)
        status = adopt_folder(loop);
    return status.ok ? ledger_save(loop->ledger, loop->ledger_path.text) : status;
}

// The best network's shape, changed as the user asks.
static Shape wanted_shape(const Loop *loop) {
    return shape_with(loop->best.shape, loop->settings->shape);
}

// What the user has named stays, and the rest grows with the experience.
static Shape grown_shape(const Loop *loop, int64_t experience) {
    const Shape wanted = wanted_shape(loop);
    Shape grown = shape_with(recipe_shape(wanted, experience), loop->settings->shape);
    grown.relation_width = min_int(grown.relation_width, grown.width);
    return shape_check_growth(&wanted, &grown).ok ? grown : wanted;
}

static PlaySettings play_settings(Loop *loop) {
    const LoopSettings *settings = loop->settings;
    return (PlaySettings){.players = {{&loop->best}},
                          .folder = loop->games.text,
                          .pace.nodes = settings->nodes,
                          .threads = settings->threads,
                          .seed = (int64_t)(random_next(&loop->random) >> 1),
                          .log = settings->log};
}

static double seconds_left(const Loop *loop) {
    return 60 * (double)loop->settings->minutes - seconds_since(loop->started);
}

// Games that came from elsewhere, or from a run that was killed, need not be played again.
static Status play(Loop *loop) {
    int64_t positions = 0;
    const Status status = count_positions(loop, &positions);
    const int64_t wanted =
        loop->settings->positions > 0
            ? recipe_positions_at_least(loop->settings->positions, loop->ledger.tried)
            : recipe_positions(loop->best.experience);
    PlaySettings settings = play_settings(loop);
    settings.seed ^= positions; // a run that is taken up again must not repeat its games
    settings.is_focused = recipe_is_focused(loop->best.experience);
    settings.positions = wanted - (positions - loop->ledger.tried);
    if (loop->settings->minutes > 0)
        settings.seconds = max_int64((int64_t)seconds_left(loop) * PLAY_PERCENT / 100, 1);
    return status.ok && settings.positions > 0 ? play_games(&settings, &(PlayTotals){0}) : status;
}

static bool has_learned(const Generation *generation) {
    return generation->losses.after < generation->losses.before;
}

static Status train(Loop *loop, Generation *generation) {
    const LoopSettings *asked = loop->settings;
    Dataset dataset = {0};
    Status status = dataset_add(&dataset, loop->games.text, asked->log);
    generation->positions = dataset.plies;
    const int64_t fresh = max_int64(dataset.plies - loop->ledger.learned, 0),
                  experience = max_int64(loop->best.experience + fresh, dataset.plies);
    dataset_keep_newest(&dataset, max_int64(recipe_window(experience), fresh));
    FitSettings settings = recipe_fit(experience, dataset.plies);
    settings.shape = grown_shape(loop, experience);
    settings.rate = asked->rate > 0 ? asked->rate : settings.rate;
    settings.epochs = asked->epochs > 0 ? asked->epochs : settings.epochs;
    settings.start = &loop->best;
    settings.output = loop->candidate_path.text;
    settings.may_start_afresh = true;
    settings.threads = asked->threads;
    settings.log = asked->log;
    for (int tries = asked->rate > 0 ? 1 : MOST_FITS; status.ok && tries > 0; tries--) {
        status = fit_network(&settings, &dataset, &generation->losses);
        if (has_learned(generation))
            break;
        settings.rate /= RATE_DIVISOR;
        if (asked->log && tries > 1)
            fprintf(asked->log, "the held-out loss rose, so again at a rate of %g\n",
                    settings.rate);
    }
    dataset_close(&dataset);
    return status;
}

// At equal nodes, since a larger network needs many generations to earn its time. The match's games
// are kept too, so it costs no data.
static Status judge(Loop *loop, const Network *candidate, Generation *generation) {
    const Hypotheses promotion = recipe_promotion(
        candidate->experience, !shapes_are_equal(&candidate->shape, &loop->best.shape));
    PlaySettings settings = play_settings(loop);
    settings.players[0].network = candidate;
    settings.players[1].network = &loop->best;
    settings.is_match = true;
    settings.is_like_self_play = true;
    settings.pace.nodes = recipe_match_nodes(candidate->experience, loop->settings->nodes);
    settings.openings = recipe_match_openings(candidate->experience);
    settings.games = loop->settings->match_games;
    settings.test = &promotion;
    PlayTotals totals = {0};
    const Status status = play_games(&settings, &totals);
    generation->rating = rate_match_warily(&totals.score);
    generation->wins = totals.test_result == HIGH_ACCEPTED || match_shows_gain(&totals.score);
    return status;
}

static Status keep_winner(Loop *loop, Generation *generation) {
    Network candidate = {0};
    Status status = network_load(loop->candidate_path.text, &candidate);
    if (status.ok && has_learned(generation))
        status = judge(loop, &candidate, generation);
    if (status.ok && generation->wins) {
        status = network_save(&candidate, loop->best_path.text);
        const Network loser = loop->best;
        loop->best = candidate;
        candidate = loser;
        loop->ledger.learned = generation->positions;
    }
    network_destroy(&candidate);
    return status;
}

static void report(const Loop *loop, const Generation *generation, int64_t added) {
    FILE *log = loop->settings->log;
    if (!log)
        return;
    if (has_learned(generation))
        fprintf(log, "Elo %s in %lld games", elo_text(generation->rating, 0).text,
                (long long)generation->rating.games);
    else
        fputs("no gain on the held-out games", log);
    fprintf(log,
            ", for %.1f million new positions; minutes: %.1f of play, %.1f of "
            "training, %.1f of match\n",
            (double)added / 1e6, generation->play_seconds / 60, generation->fit_seconds / 60,
            generation->match_seconds / 60);
    fprintf(log,
            "the %s network is the best: %s\nit has %s, and %.1f million positions behind it\n",
            generation->wins ? "new" : "old", loop->best_path.text,
            shape_text(&loop->best.shape).text, (double)loop->best.experience / 1e6);
    fflush(log);
}

// The seconds since `mark`, which is moved to now.
static double lap(Microseconds *mark) {
    const double seconds = seconds_since(*mark);
    *mark = clock_now();
    return seconds;
}

static Status run_generation(Loop *loop, FitLosses *losses) {
    Generation generation = {0};
    const int64_t learned = loop->ledger.learned;
    Microseconds mark = clock_now();
    // A checkpoint means that the last run was killed after it had played this generation.
    Status status = path_exists(loop->checkpoint_path.text) ? success() : play(loop);
    generation.play_seconds = lap(&mark);
    if (status.ok)
        status = train(loop, &generation);
    generation.fit_seconds = lap(&mark);
    if (status.ok)
        status = keep_winner(loop, &generation);
    generation.match_seconds = lap(&mark);
    // After a failure too, which more games may mend.
    loop->ledger.tried = max_int64(loop->ledger.tried, generation.positions);
    const Status saved = ledger_save(loop->ledger, loop->ledger_path.text);
    status = status.ok ? saved : status;
    if (status.ok)
        report(loop, &generation, max_int64(generation.positions - learned, 0));
    *losses = generation.losses;
    return status;
}

static Status climb(Loop *loop, FitLosses *losses) {
    const LoopSettings *settings = loop->settings;
    const Shape wanted = wanted_shape(loop);
    Status status = shape_check(&wanted);
    if (status.ok)
        status = shape_check_growth(&loop->best.shape, &wanted);
    for (int64_t number = 1; status.ok; number++) {
        if (settings->log)
            fprintf(settings->log, "\ngeneration %lld, after %.1f minutes\n", (long long)number,
                    seconds_since(loop->started) / 60);
        const Microseconds begun = clock_now();
        status = run_generation(loop, losses);
        // What could be played in much less time than the last generation took would not show.
        if (number == settings->generations ||
            (settings->minutes > 0 && seconds_left(loop) < seconds_since(begun) / 2))
            break;
    }
    return status;
}

Status run_loop(const LoopSettings *settings, FitLosses *losses) {
    Loop loop = {
        .settings = settings,
        .started = clock_now(),
        .games = path_join(settings->folder, "games"),
        .best_path = path_join(settings->folder, "best.net"),
        .candidate_path = path_join(settings->folder, "candidate.net"),
        .checkpoint_path = path_join(settings->folder, "candidate.net.checkpoint"),
        .ledger_path = path_join(settings->folder, "ledger"),
        .random = {(uint64_t)settings->seed},
    };
    FileLock *lock = NULL;
    Status status = folder_create(loop.games.text);
    if (status.ok)
        status = output_claim(loop.best_path.text, &NETWORK_FORMAT, &lock);
    if (status.ok)
        status = open_folder(&loop);
    if (status.ok)
        status = climb(&loop, losses);
    network_destroy(&loop.best);
    file_unlock(lock);
    return status;
}
