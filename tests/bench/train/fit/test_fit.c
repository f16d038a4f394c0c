#include "bench/train/fit/checkpoint.h"
#include "bench/train/fit/fit.h"
#include "bench/train/fit/rehearsal.h"
#include "engine/base/bytes.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"
#include "tests/support/variation.h"

#include <string.h>

typedef struct {
    Path games, output, checkpoint;
    FitSettings settings;
    int plies;
} Job;

static void job_start(Job *job, int games) {
    const Path folder = scratch_folder("fit");
    job->games = path_join(folder.text, "random.games");
    job->output = path_join(folder.text, "fitted.net");
    job->checkpoint = path_join(folder.text, "fitted.net.checkpoint");
    job->plies = write_random_games(job->games.text, &(Random){1}, games, 100);
    job->settings = fit_defaults();
    job->settings.output = job->output.text;
    job->settings.epochs = 2;
    job->settings.batch = 512;
    job->settings.threads = 2;
    // The results of these games are random; only their scores can be learned.
    job->settings.labelling.hindsight = 0;
}

static Status job_run(const Job *job, FitLosses *losses) {
    Dataset dataset = {0};
    assert_ok(dataset_add(&dataset, job->games.text, NULL));
    const Status status = fit_network(&job->settings, &dataset, losses);
    dataset_close(&dataset);
    return status;
}

static void training_works_with_less_memory_than_data(void **state) {
    (void)state;
    Job job;
    job_start(&job, 800);
    job.settings.megabytes = 1;
    job.settings.shape = shape_of(WIDTH_STEP, 2);
    assert_true(job.plies * sizeof(Sample) > 2 << 20);
    FitLosses losses;
    assert_ok(job_run(&job, &losses));
    assert_true(losses.after < 0.9 * losses.before);
    Network network = {0};
    assert_ok(network_load(job.output.text, &network));
    network_destroy(&network);
}

// Over the positions of other games, in centipawns.
static double mean_distance(const Network *a, const Network *b) {
    enum { POSITIONS = 300 };
    Random random = {5};
    double total = 0;
    for (int i = 0; i < POSITIONS; i++) {
        Game game = game_after(INITIAL_FEN, "");
        wander(&game, 30, &random);
        total += abs(fresh_score(a, &game.position) - fresh_score(b, &game.position));
    }
    return total / POSITIONS;
}

static void a_rehearsal_learns_a_part_and_keeps_what_the_start_knew(void **state) {
    (void)state;
    Network start = random_network(&(Random){3}, WIDTH_STEP);
    double distances[2];
    for (int rehearses = 0; rehearses <= 1; rehearses++) {
        Job job;
        job_start(&job, 400);
        job.settings.start = &start;
        job.settings.shape = shape_of(2 * WIDTH_STEP, 2);
        job.settings.rate = 0.002;
        job.settings.rehearsal = 0.8 * rehearses;
        FitLosses losses;
        assert_ok(job_run(&job, &losses));
        assert_true(losses.after < losses.before);
        Network fitted = {0};
        assert_ok(network_load(job.output.text, &fitted));
        distances[rehearses] = mean_distance(&start, &fitted);
        network_destroy(&fitted);
    }
    assert_true(distances[1] < distances[0] / 2);
    network_destroy(&start);
}

static void the_teacher_has_more_say_as_the_board_empties(void **state) {
    (void)state;
    const Position full = position_of(INITIAL_FEN),
                   ending = position_of("r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w");
    Sample won[] = {sample_of(&full, 1), sample_of(&ending, 1)};
    Network material = {0};
    Optimizer teacher;
    assert_ok(network_create(shape_of(WIDTH_STEP, 1), &material));
    assert_ok(teacher_create(&material, 1, &teacher));
    teacher_relabel(&teacher, 0.6, won, COUNT_OF(won));
    assert_float_equal(sample_target(&won[0]), 0.7, 0.001);
    assert_float_equal(sample_target(&won[1]), 0.592, 0.001);
    optimizer_destroy(&teacher);
    network_destroy(&material);
}

static void twin_neurons_change_no_score_but_learn_from_the_first_step(void **state) {
    (void)state;
    Random random = {3};
    Network start = random_network(&random, WIDTH_STEP), grown = {0};
    Optimizer optimizer;
    assert_ok(optimizer_create(shape_of(3 * WIDTH_STEP, 2), 1, &optimizer));
    Model *model = &optimizer.adam.weights;
    model_randomize(model, &random);
    model_adopt(model, &start);
    make_twin_neurons(model, WIDTH_STEP, &random);
    assert_ok(model_quantize(model, &grown));
    assert_true(mean_distance(&start, &grown) == 0);

    optimizer_refresh(&optimizer);
    const Position position = position_of("r1bq1rk1/ppp2ppp/2n5/8/3P4/5N2/PP3PPP/R2QKB1R w");
    const Sample sample = sample_of(&position, fresh_score(&start, &position) < 0);
    optimizer_learn(&optimizer, &sample, 1, 0.01, (Restraint){0});
    const float *biases = model_row(model, BIAS_ROW);
    int parted = 0;
    for (int i = WIDTH_STEP; i < model->shape.width; i += 2)
        parted += biases[i] * biases[i + 1] < -1e-6F;
    assert_in_range(parted, 1, WIDTH_STEP - 1);
    optimizer_destroy(&optimizer);
    network_destroy(&start);
    network_destroy(&grown);
}

static void a_fit_trains_the_policy_unless_it_is_to_keep_it(void **state) {
    (void)state;
    Network start = random_network_of(&(Random){3}, policy_shape());
    for (int keeps = 0; keeps <= 1; keeps++) {
        Job job;
        // Fewer games, or fewer steps, would move no weight by a whole unit.
        job_start(&job, 1000);
        job.settings.threads = 1;
        job.settings.batch = 8192;
        job.settings.start = &start;
        job.settings.shape = start.shape;
        job.settings.epochs = 1;
        job.settings.keeps_policy = keeps;
        assert_ok(job_run(&job, &(FitLosses){0}));
        Network fitted = {0};
        assert_ok(network_load(job.output.text, &fitted));
        assert_int_equal(
            memcmp(fitted.policy, start.policy, POLICY_WEIGHT_COUNT * sizeof(int16_t)) == 0, keeps);
        network_destroy(&fitted);
    }
    network_destroy(&start);
}

static void a_run_takes_up_only_its_own_sound_checkpoint(void **state) {
    (void)state;
    Job job;
    job_start(&job, 400);
    // The text is what release 0.1.0 hashed for these settings, so its checkpoints are taken up
    // too.
    static const char RUN[] = "64 2 512 0.004 0.1 0.5 0 6";
    Optimizer killed;
    assert_ok(optimizer_create(job.settings.shape, 1, &killed));
    model_row(&killed.adam.weights, OUTPUT_BIAS_ROW)[0] = 1;
    killed.epochs_done = 2;
    assert_ok(checkpoint_save(&killed, bytes_checksum((const uint8_t *)RUN, strlen(RUN)),
                              job.checkpoint.text));
    optimizer_destroy(&killed);

    FitLosses resumed;
    Job other = job;
    other.settings.batch++;
    assert_fails_with(job_run(&other, &resumed), "other settings");
    const size_t size = file_size(job.checkpoint.text);
    damage_file(job.checkpoint.text, size, size / 2, 1);
    assert_fails_with(job_run(&job, &resumed), "damaged");
    damage_file(job.checkpoint.text, size, size / 2, 1);

    assert_ok(job_run(&job, &resumed));
    Network network = {0};
    assert_ok(network_load(job.output.text, &network));
    assert_int_equal(network.output_bias[0], CENTIPAWNS_PER_UNIT);
    network_destroy(&network);
    assert_true(path_exists(job.output.text) && !path_exists(job.checkpoint.text));
}

static void a_restored_optimizer_goes_on_exactly_like_the_original(void **state) {
    (void)state;
    const Path path = path_join(scratch_folder("optimizer").text, "checkpoint");
    const FitSettings settings = fit_defaults();
    Random random = {2};
    const Position position = random_start(&random, CHESS960);
    const Sample sample = sample_of(&position, 1);
    Optimizer original, restored;
    assert_ok(optimizer_create(shape_of(WIDTH_STEP, 2), 1, &original));
    assert_ok(optimizer_create(shape_of(WIDTH_STEP, 2), 1, &restored));
    model_randomize(&original.adam.weights, &random);
    optimizer_refresh(&original);
    optimizer_learn(&original, &sample, 1, settings.rate, settings.restraint);
    assert_ok(checkpoint_save(&original, 7, path.text));
    assert_ok(checkpoint_restore(&restored, 7, path.text));
    optimizer_learn(&original, &sample, 1, settings.rate, settings.restraint);
    optimizer_learn(&restored, &sample, 1, settings.rate, settings.restraint);
    assert_memory_equal(restored.adam.weights.values, original.adam.weights.values,
                        model_bytes(&original.adam.weights));
    optimizer_destroy(&original);
    optimizer_destroy(&restored);
}

static void a_job_that_cannot_be_done_says_why(void **state) {
    (void)state;
    Job job;
    job_start(&job, 0);
    assert_fails_with(job_run(&job, &(FitLosses){0}), "too few games");
    Network wide = random_network(&(Random){3}, 2 * WIDTH_STEP);
    job.settings.start = &wide;
    assert_fails_with(job_run(&job, &(FitLosses){0}), "cannot be narrowed");
    network_destroy(&wide);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(training_works_with_less_memory_than_data),
        cmocka_unit_test(a_rehearsal_learns_a_part_and_keeps_what_the_start_knew),
        cmocka_unit_test(the_teacher_has_more_say_as_the_board_empties),
        cmocka_unit_test(twin_neurons_change_no_score_but_learn_from_the_first_step),
        cmocka_unit_test(a_fit_trains_the_policy_unless_it_is_to_keep_it),
        cmocka_unit_test(a_run_takes_up_only_its_own_sound_checkpoint),
        cmocka_unit_test(a_restored_optimizer_goes_on_exactly_like_the_original),
        cmocka_unit_test(a_job_that_cannot_be_done_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
