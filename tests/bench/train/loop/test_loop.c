#include "bench/train/fit/checkpoint.h"
#include "bench/train/loop/loop.h"
#include "tests/support/learning.h"

static LoopSettings quick_loop(const Path *folder) {
    return (LoopSettings){.folder = folder->text,
                          .nodes = 30,
                          .positions = 40000,
                          .match_games = 300,
                          .generations = 1,
                          .threads = 1,
                          .seed = 1};
}

static int64_t experience_of_best(const Path *folder) {
    Network best = {0};
    assert_ok(network_load(path_join(folder->text, "best.net").text, &best));
    const int64_t experience = best.experience;
    network_destroy(&best);
    return experience;
}

static void one_generation_from_nothing_lowers_the_held_out_loss(void **state) {
    (void)state;
    const Path folder = path_join(scratch_folder("loop").text, "missing/parent/run");
    LoopSettings settings = quick_loop(&folder);
    settings.match_games = 2;
    settings.positions = 120000; // fewer would leave too few games to hold out
    FitLosses losses = {0};
    assert_ok(run_loop(&settings, &losses));
    assert_true(losses.after < losses.before);
}

static int add_games(const Path *folder) {
    const Path games = path_join(folder->text, "games");
    assert_ok(folder_create(games.text));
    return write_random_games(path_join(games.text, "added.games").text, &(Random){2}, 600, 60);
}

// A random network is mere noise on top of the material count, so it is easily bettered.
static void only_a_better_network_is_promoted(void **state) {
    (void)state;
    const Path folder = scratch_folder("loop_promotion");
    Network start = random_network(&(Random){1}, WIDTH_STEP);
    LoopSettings settings = quick_loop(&folder);
    settings.start = &start;
    const int64_t experience = settings.positions = add_games(&folder);
    FitLosses losses = {0};
    assert_ok(run_loop(&settings, &losses));
    assert_int_equal(experience_of_best(&folder), experience);
    network_destroy(&start);

    // At this rate nothing is learned, so there is nothing to promote.
    settings.positions = 1;
    settings.rate = 1e-9;
    settings.epochs = 1;
    settings.match_games = 20;
    assert_ok(run_loop(&settings, &losses));
    assert_true(fabs(losses.after - losses.before) < 1e-9);
    assert_int_equal(experience_of_best(&folder), experience);
}

// As release 0.1.0 left it when killed during training: no ledger, and a checkpoint whose settings
// no longer hold.
static void a_killed_loop_goes_on_whatever_has_changed(void **state) {
    (void)state;
    const Path folder = scratch_folder("loop_killed");
    const Path checkpoint = path_join(folder.text, "candidate.net.checkpoint");
    Network network = random_network(&(Random){1}, WIDTH_STEP);
    assert_ok(network_save(&network, path_join(folder.text, "best.net").text));
    Optimizer killed;
    assert_ok(optimizer_create(network.shape, 1, &killed));
    assert_ok(checkpoint_save(&killed, 7, checkpoint.text));
    optimizer_destroy(&killed);
    network_destroy(&network);
    add_games(&folder);

    LoopSettings settings = quick_loop(&folder);
    settings.match_games = 2;
    settings.epochs = 1;
    FitLosses losses = {0};
    assert_ok(run_loop(&settings, &losses));
    assert_true(losses.after < losses.before);
    assert_false(path_exists(checkpoint.text));
}

static void a_young_folder_of_the_release_is_not_taken_for_an_old_one(void **state) {
    (void)state;
    const Path folder = scratch_folder("loop_young");
    Network network = random_network(&(Random){1}, WIDTH_STEP);
    network.experience = (int64_t)WIDTH_STEP * VERSION_1_POSITIONS_PER_NEURON;
    assert_ok(network_save(&network, path_join(folder.text, "best.net").text));
    network_destroy(&network);
    const int positions = add_games(&folder);
    LoopSettings settings = quick_loop(&folder);
    settings.positions = settings.epochs = 1;
    settings.match_games = 2; // too few to promote, however they end
    assert_ok(run_loop(&settings, &(FitLosses){0}));
    assert_int_equal(experience_of_best(&folder), positions);
}

static void each_run_adds_new_games_until_there_are_enough(void **state) {
    (void)state;
    const Path folder = scratch_folder("loop_few");
    LoopSettings settings = quick_loop(&folder);
    settings.positions = 100;
    settings.match_games = 2;
    int runs = 1;
    for (Status status; !(status = run_loop(&settings, &(FitLosses){0})).ok; runs++) {
        assert_fails_with(status, "too few games");
        assert_true(runs < 30);
    }
    assert_true(runs > 1);
}

static void another_file_is_not_taken_for_the_ledger(void **state) {
    (void)state;
    const Path folder = scratch_folder("loop_foreign");
    assert_ok(file_replace(path_join(folder.text, "ledger").text, "accounts", 8));
    const LoopSettings settings = quick_loop(&folder);
    assert_fails_with(run_loop(&settings, &(FitLosses){0}), "ledger");
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_generation_from_nothing_lowers_the_held_out_loss),
        cmocka_unit_test(only_a_better_network_is_promoted),
        cmocka_unit_test(a_killed_loop_goes_on_whatever_has_changed),
        cmocka_unit_test(a_young_folder_of_the_release_is_not_taken_for_an_old_one),
        cmocka_unit_test(each_run_adds_new_games_until_there_are_enough),
        cmocka_unit_test(another_file_is_not_taken_for_the_ledger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
