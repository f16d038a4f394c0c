// tura-train as a user runs it.
#include "bench/train/fit/dataset.h"
#include "bench/train/output_file.h"
#include "tests/support/learning.h"
#include "tests/support/shell.h"

#define QUICK " --threads 1 --seed 1 --nodes 20"

static Path folder_with_games(const char *name) {
    const Path folder = scratch_folder(name), games = path_join(folder.text, "games");
    assert_ok(folder_create(games.text));
    write_random_games(path_join(games.text, "a.games").text, &(Random){1}, 400, 20);
    write_random_games(path_join(games.text, "b.games").text, &(Random){2}, 400, 20);
    return folder;
}

static void no_output_replaces_a_file_of_another_kind(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"cp games/a.games kept; tura-train fit games/*.games", 2, "is not a Tura network"},
        {"tura-train tune games/a.games --games 2", 2, "not a file of Tura's parameters"},
        {"cmp kept games/a.games && ls games", 0, "a.games\nb.games\n"},
        {"tura-train fit games games", 2, "it is a folder"},
        {"echo notes > best.net; tura-train loop .", 2, "is not a Tura network"},
        {"echo notes > new.net.checkpoint; tura-train fit new.net games", 2,
         "not a Tura checkpoint"},
        {"tura-train fit missing/new.net games --epochs 100000", 2,
         "cannot write to missing/new.net"},
    };
    const Path folder = folder_with_games("train_outputs");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void lost_output_is_an_error_and_spoils_no_file(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura-train --help > /dev/full", 2, "cannot write"},
        {"tura-train --version > /dev/full", 2, "cannot write"},
        {"tura-train match material material --games 2" QUICK " > /dev/full", 2, "cannot write"},
        {"tura-train fit new.net games --epochs 1 > /dev/full", 2, "cannot write"},
    };
    if (!path_exists("/dev/full"))
        skip();
    const Path folder = folder_with_games("train_lost_output");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
    run_shell(&folder, "(tura-train play closed --games 5" QUICK " >&- 2>&-)");
    const Run run =
        run_shell(&folder, "tura-train play open --games 5" QUICK " && cmp open/* closed/*");
    assert_int_equal(run.status, 0);
}

static void a_second_run_to_one_place_is_refused(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura-train fit best.net games", 2, "cannot write to best.net"},
        {"tura-train loop .", 2, "cannot write to ./best.net"}};
    const Path folder = folder_with_games("train_locks");
    FileLock *lock = NULL;
    assert_ok(output_claim(path_join(folder.text, "best.net").text, &NETWORK_FORMAT, &lock));
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
    file_unlock(lock);
    // What a killed run leaves.
    assert_int_equal(
        run_shell(&folder, ": > best.net.lock; tura-train fit best.net games --epochs 1").status,
        0);
}

static void flaws_in_games_and_results_get_a_remark(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"echo x > games/._a.games; tura-train fit a.net games --epochs 1", 0,
         "leaving out games/._a.games"},
        {"head -c 999 /dev/zero >> games/b.games; tura-train fit a.net games --epochs 1", 0,
         "b.games is truncated"},
        {"tura-train fit good.net games --hindsight 0 --batch 64 && "
         "tura-train fit bad.net games --from good.net --hindsight 0 --epochs 1 --rate 0.1",
         0, "bad.net is worse than its start"},
        {"cp good.net kept; tura-train fit good.net games --from ./good.net --hindsight 0 --epochs "
         "1 --rate 0.1",
         2, "is left as it was"},
        {"cmp good.net kept && echo same", 0, "same"},
    };
    const Path folder = folder_with_games("train_remarks");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

#define EVAL_WITH(file) "printf 'setoption name EvalFile value " file "\\neval\\n' | tura"

static void only_enough_of_its_own_deep_games_calibrate_a_network(void **state) {
    (void)state;
    static const ShellCase REFUSED[] = {
        {"tura-train fit a.net games --epochs 1 && cp a.net kept && " EVAL_WITH(
             "a.net") " | grep -c 'would show'",
         1, "0\n"},
        {"tura-train calibrate a.net deep --games 10", 2, "at least 400 games"},
        {"tura-train calibrate a.net deep --nodes 200", 2, "of 10000 nodes"},
        // That folder has 800 games of somebody else.
        {"tura-train calibrate a.net games --games 400 --nodes 10k --seconds 1 --threads 1", 2,
         "nothing is saved"},
        {"cmp a.net kept && echo same", 0, "same"},
        {"tura-train calibrate absent.net deep", 2, "absent.net"},
        {"tura-train calibrate a.net", 2, "a network's file and a folder"},
    };
    static const ShellCase SAVED[] = {
        {"cp games/*.games games/network-*/; tura-train calibrate a.net games --games 400", 0,
         "Fitted to"},
        {EVAL_WITH("a.net"), 0, "As a search would show it"},
        {"tura-train calibrate a.net games --games 400 && ls -d games/network-* | wc -l", 0,
         "\n1\n"},
        {"tura-train fit b.net games --from a.net --epochs 1 && " EVAL_WITH("b.net"), 0,
         "would show"},
    };
    const Path folder = folder_with_games("train_calibration");
    check_shell_cases(&folder, REFUSED, COUNT_OF(REFUSED));
    check_shell_cases(&folder, SAVED, COUNT_OF(SAVED));
}

static void a_tuning_goes_on_from_its_file_also_from_one_of_version_1(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"printf 'TuraParams 1\\nREDUCE_PLY = 96\\nREDUCE_PV = 777\\nWORTH_EVAL_DEFICIT = 333\\n"
         "UNKNOWN_NODE_MIN_DEPTH = 3\\nHUNT_SCORE = 555\\nWORTH_REST = 1\\n' > p.txt; "
         "tura-train tune p.txt --only RAZOR --games 2" QUICK,
         0, "no longer has REDUCE_PLY WORTH_REST\n"},
        {"tura-train tune p.txt --from quick --only RAZOR --games 2" QUICK, 0, "going on from"},
        {"grep -E '^(IIR|QUIET_DEF|LMR_PV|HUNT_SC)' p.txt", 0,
         "IIR_MIN_DEPTH = 3\nQUIET_DEFICIT = 333\nLMR_PV = 777\nHUNT_SCORE = 555\n"},
        {"tura-train tune q.txt --from quick,HUNT_SCORE=555 --only RAZOR --games 2" QUICK
         " >/dev/null; grep -E '^(ROOT|HUNT_SC)' q.txt",
         0, "ROOT_PRUNE_MAX_DEPTH = 4\nHUNT_SCORE = 555\n"},
        {"echo REDUCE_PV = 1 >> q.txt; tura-train match --first q.txt", 2, "no parameter"},
    };
    const Path folder = scratch_folder("train_versions");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void parameters_are_tuned_saved_and_matched(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura-train tune p.txt --only razor,RFP_MARGIN --games 4 --keep kept" QUICK, 0,
         "RAZOR_MARGIN "},
        {"head -1 p.txt; ls kept | wc -l", 0, "TuraParams 2\n1\n"},
        {"tura-train match --first p.txt --second 'rfp_margin = 60,HUNT_SCORE=300' --games 2 --tc "
         "0.1+0.001 --nps 5k",
         0, "2 games"},
        {"tura-train match built-in material --sprt 0,100" QUICK, 0, "passed"},
        {"tura-train match material built-in --sprt 0,100" QUICK, 0, "failed"},
        {"tura-train match --first RFP_MARGIN=9999", 2, "RFP_MARGIN takes a number from"},
        {"tura-train match --first NOTHING=1", 2, "no parameter 'NOTHING'"},
        {"tura-train match --first absent.txt", 2, "absent.txt"},
        {"echo TuraParams 3 > p.txt; tura-train match --first p.txt", 2, "needs a newer Tura"},
        {"tura-train match --first RFP_MARGIN=60,quick", 2, "must come first"},
        {"tura-train tune q.txt --only RAZOR,,RFP", 2, "empty name"},
        {"tura-train tune q.txt --only nothing", 2, "no parameter starts with"},
        {"tura-train match material material --tc 2,5", 2, "such as 2+0.02"},
        {"tura-train match material material --tc 0/2", 2, "or 40/2"},
        {"tura-train match material material --tc 10/0.1 --nps 5k --games 2", 0, "2 games"},
        {"tura-train match material material --tc 2 --nodes 5", 2, "cannot be combined"},
        {"tura-train match material material --sprt 5,0", 2, "such as 0,8"},
        {"tura-train play games --openings book", 2, "varied, unbalanced, balanced or natural"},
    };
    const Path folder = scratch_folder("train_tuning");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_output_replaces_a_file_of_another_kind),
        cmocka_unit_test(lost_output_is_an_error_and_spoils_no_file),
        cmocka_unit_test(a_second_run_to_one_place_is_refused),
        cmocka_unit_test(flaws_in_games_and_results_get_a_remark),
        cmocka_unit_test(only_enough_of_its_own_deep_games_calibrate_a_network),
        cmocka_unit_test(a_tuning_goes_on_from_its_file_also_from_one_of_version_1),
        cmocka_unit_test(parameters_are_tuned_saved_and_matched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
