// Tablebases as a GUI uses them.
#include "tests/search/syzygy/made_tables.h"
#include "tests/support/client.h"
#include "tests/support/variation.h"

// With material alone, so that no result depends on a network.
static void start_with_tables(const char *folder) {
    client_start();
    client_send("setoption name Evaluation value Material");
    client_send("setoption name SyzygyPath value %s", folder);
}

// `names` ends with NULL.
static void copy_tables(const Path *folder, const char *const *names) {
    for (; *names; names++) {
        MappedFile file;
        assert_ok(file_map(path_join(real_tablebase_folder(), *names).text, &file));
        assert_ok(file_replace(path_join(folder->text, *names).text, file.bytes, file.size));
        file_unmap(&file);
    }
}

// Every line is checked.
static const char *search_position(const char *fen, const char *go) {
    const Game game = game_after(fen, "");
    client_send("position fen %s", fen);
    const char *output = client_search(go);
    check_search_output(&game, output);
    return output;
}

static void missing_tablebase_folder_is_named_and_play_goes_on(void **state) {
    (void)state;
    const char *output = output_of("setoption name SyzygyPath value ./no/syzygy/\nposition fen "
                                   "8/8/8/8/8/4k3/4P3/4K3 w\ngo depth 3");
    assert_holds(output, "./no/syzygy/");
    assert_holds(output, "tbhits 0");
    assert_holds(output, "bestmove e1");
}

static void tablebases_decide_at_the_root_and_in_the_search(void **state) {
    (void)state;
    static const struct {
        const char *fen, *score, *best;
    } CASES[] = {
        {"8/8/8/8/8/4k3/4P3/4K3 w - - 0 1", "score cp 0 ", "bestmove e1"},
        {"8/8/8/1k6/8/8/8/KBN5 w - - 0 1", "score cp 20000 ", "bestmove"},
        {"8/8/8/1k6/8/8/8/KBN5 w - - 90 1", "score cp 0 ", "bestmove"},
        {"7k/8/8/8/8/2n5/1K5P/n7 w - - 0 1", "score cp 0 ", "bestmove b2"},
        {"k7/8/8/7p/8/8/1r6/K6R w - - 0 1", "score cp 19999 ", "bestmove a1b2"},
    };
    start_with_tables(real_tablebase_folder());
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        client_send("position fen %s", CASES[i].fen);
        const char *output = client_search("go depth 4");
        const Text line = last_line(output, "info depth");
        assert_true(number_after(line, "tbhits") > 0);
        assert_holds(line.start, CASES[i].score);
        assert_holds(output, CASES[i].best);
    }
    client_finish();
}

static void folder_that_was_missing_is_tried_again(void **state) {
    (void)state;
    const Path folder = path_join(scratch_folder("late tables").text, "mounted");
    start_with_tables(folder.text);
    assert_holds(client_ask(""), "ERROR");
    assert_ok(folder_create(folder.text));
    for (int scans = 1; scans >= 0; scans--) {
        client_send("setoption name SyzygyPath value %s", folder.text);
        assert_int_equal(count_lines(client_ask(""), "info string"), scans);
    }
    client_finish();
}

static void each_of_several_lines_has_its_own_result(void **state) {
    (void)state;
    start_with_tables(real_tablebase_folder());
    client_send("setoption name MultiPV value 3");
    const char *output = search_position("8/8/8/4k3/8/8/8/KNN5 w", "go depth 4");
    assert_holds(output, "multipv 3 score cp 0 ");
    output = search_position("3k4/8/8/2K5/6n1/8/8/5R2 w", "go depth 4 searchmoves c5d6 f1f4 f1f6");
    assert_holds(output, "multipv 1 score cp 20000 ");
    assert_holds(output, "multipv 3 score cp 0 ");
    assert_holds(output, "bestmove f1f4");
    client_finish();
}

static void known_win_does_not_hide_a_short_mate(void **state) {
    (void)state;
    start_with_tables(real_tablebase_folder());
    assert_holds(search_position("8/7k/2r5/8/2K5/4RQ2/8/8 w", "go nodes 100000"), "score mate 3 ");
    client_finish();
}

static void pawn_promotes_into_a_missing_table(void **state) {
    (void)state;
    const Path folder = scratch_folder("pawn tables");
    copy_tables(&folder, (const char *[]){"KPvK.rtbw", "KPvK.rtbz", NULL});
    start_with_tables(folder.text);
    assert_holds(search_position("8/4P3/8/8/8/2k5/8/4K3 w - - 90 1", "go depth 8"),
                 "bestmove e7e8q");
    client_finish();
}

static void wdl_files_alone_do_not_force_a_pawn_move(void **state) {
    (void)state;
    const Path folder = scratch_folder("wdl tables");
    copy_tables(&folder, (const char *[]){"KRPvK.rtbw", "KRvK.rtbw", "KPvK.rtbw", NULL});
    start_with_tables(folder.text);
    assert_holds(search_position("k7/8/2K5/8/8/8/7P/6R1 w", "go depth 8"), "score mate 2 ");
    client_finish();
}

static void wdl_files_alone_claim_no_result_that_the_clock_may_spoil(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int least, most;
    } CASES[] = {
        {"8/8/8/1k6/8/8/8/KBN5 w - - 0 1", 20000, 20000},
        {"8/8/8/1k6/8/8/8/KBN5 b - - 0 1", -20000, -20000},
        {"8/8/8/1k6/8/8/8/KBN5 w - - 80 1", 0, 2000}, // ten moves are too few
        {"8/8/8/1k6/8/8/8/KBN5 b - - 80 1", -2000, 0},
        {"8/8/8/1k6/8/8/8/KBN5 w - - 99 1", 0, 0},
        {"8/8/8/k7/8/8/7P/7K w - - 80 1", 20000, 20000}, // the pawn resets the clock
        {"8/8/8/5k2/8/8/7P/7K w - - 80 1", 0, 0},
    };
    const Path folder = scratch_folder("wdl tables and clock");
    copy_tables(&folder, (const char *[]){"KBNvK.rtbw", "KPvK.rtbw", NULL});
    start_with_tables(folder.text);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Text line = last_line(search_position(CASES[i].fen, "go depth 4"), "info depth");
        assert_int_equal(clamp_int64(number_after(line, "cp"), CASES[i].least, CASES[i].most),
                         number_after(line, "cp"));
    }
    client_finish();
}

// A file that is mapped keeps its old contents when it is replaced.
static void new_game_lets_go_of_the_files(void **state) {
    (void)state;
    const Path folder = scratch_folder("replaced tables");
    const char *fen = "8/8/8/3k4/8/8/8/KR6 w";
    save_file(&folder, "KRvK.rtbw", (MadeFile){{0}, 80});
    start_with_tables(folder.text);
    assert_lacks(client_ask(""), "ERROR");
    save_file(&folder, "KRvK.rtbw", made_wdl("KRvK", WDL_WIN, WDL_LOSS));
    assert_holds(search_position(fen, "go depth 1"), "score cp 20000 ");
    save_file(&folder, "KRvK.rtbw", made_wdl("KRvK", WDL_DRAW, WDL_DRAW));
    assert_holds(search_position(fen, "go depth 1"), "score cp 20000 ");
    assert_holds(search_position(fen, "ucinewgame\ngo depth 1"), "score cp 0 ");
    client_finish();
}

static void probe_depth_spares_only_the_largest_tables(void **state) {
    (void)state;
    static const struct {
        const char *largest;
        int depth;
        bool probes;
    } CASES[] = {{"KQvK", 1, true}, {"KQvK", 100, false}, {"KQvKR", 100, true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Path folder = scratch_folder("probe depth");
        char name[16];
        snprintf(name, sizeof name, "%s.rtbw", CASES[i].largest);
        save_file(&folder, name, made_wdl(CASES[i].largest, WDL_WIN, WDL_LOSS));
        save_file(&folder, "KRvK.rtbw", made_wdl("KRvK", WDL_WIN, WDL_LOSS));
        start_with_tables(folder.text);
        client_send("setoption name SyzygyProbeDepth value %d", CASES[i].depth);
        const char *output = search_position("8/8/8/3k4/8/8/1n6/KR6 w", "go depth 3");
        assert_int_equal(number_after(last_line(output, "info depth"), "tbhits") > 0,
                         CASES[i].probes);
        client_finish();
    }
}

static void path_over_the_limit_is_told_so(void **state) {
    (void)state;
    Path folder = scratch_folder("long path");
    save_file(&folder, "KRvK.rtbw", made_wdl("KRvK", WDL_WIN, WDL_LOSS));
    // Slashes lengthen a path without changing where it leads.
    while (string_append(folder.text, sizeof folder.text, "/")) {
    }
    start_with_tables(folder.text);
    assert_holds(client_ask(""), "are over 4095 bytes long");
    client_send("setoption name SyzygyPath value %s/", folder.text);
    assert_holds(client_ask(""), "at most 4095 bytes, and this one is too long with 4096");
    client_finish();
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_tablebase_folder_is_named_and_play_goes_on),
        cmocka_unit_test(tablebases_decide_at_the_root_and_in_the_search),
        cmocka_unit_test(folder_that_was_missing_is_tried_again),
        cmocka_unit_test(each_of_several_lines_has_its_own_result),
        cmocka_unit_test(known_win_does_not_hide_a_short_mate),
        cmocka_unit_test(pawn_promotes_into_a_missing_table),
        cmocka_unit_test(wdl_files_alone_do_not_force_a_pawn_move),
        cmocka_unit_test(wdl_files_alone_claim_no_result_that_the_clock_may_spoil),
        cmocka_unit_test(new_game_lets_go_of_the_files),
        cmocka_unit_test(probe_depth_spares_only_the_largest_tables),
        cmocka_unit_test(path_over_the_limit_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
