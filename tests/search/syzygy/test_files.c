#include "search/syzygy/probe.h"
#include "search/syzygy/ranking.h"
#include "tests/search/syzygy/made_tables.h"

static Wdl wdl_of(Tablebases *tablebases, const char *fen) {
    const Position position = position_of(fen);
    return probe_wdl(tablebases, &position);
}

static void a_broken_file_is_named_and_left_out(void **state) {
    (void)state;
    static const struct {
        int size, offset, byte;
        const char *cause;
    } CASES[] = {
        {0, 0, 0x71, "it is empty"},
        {7, 0, 0x71, "7 bytes, less than"},
        {16, 0, 0x71, "16 bytes, less than"},
        {79, 0, 0x71, "79 bytes, less than"},
        {144, 0, 0x71, "144 bytes, and its header calls for 80"},
        {80, 0, '<', "does not begin as a Syzygy WDL file"},
        {80, 4, 0x33, "header is damaged"},
        {80, 5, 0x77, "header is damaged"},
        {80, 6, 0x44, "another ending"},
        {80, 6, 0x00, "header is damaged"},
    };
    const Path folder = scratch_folder("syzygy-broken");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MadeFile file = made_wdl("KQvK", WDL_WIN, WDL_LOSS);
        file.size = CASES[i].size;
        file.bytes[CASES[i].offset] = (uint8_t)CASES[i].byte;
        save_file(&folder, "KQvK.rtbw", file);
        Faults faults = {0};
        Tablebases *tablebases = open_tables(folder.text, &faults);
        assert_int_equal(faults.count, 0); // no file has been read yet
        assert_int_equal(wdl_of(tablebases, "7k/8/8/8/8/8/8/KQ6 w"), WDL_UNKNOWN);
        assert_int_equal(faults.count, 1);
        assert_non_null(strstr(faults.last, "KQvK.rtbw"));
        assert_non_null(strstr(faults.last, CASES[i].cause));
        tablebases_close(tablebases);
    }
}

// The numbers are far too large for a shift, and the file ends before they can all be checked.
static void a_header_that_is_both_damaged_and_cut_short_is_not_used(void **state) {
    (void)state;
    const Material material = material_named("KQvK");
    for (int kind = 0; kind < FILE_KIND_COUNT; kind++) {
        MadeFile file = begin_file(material, (FileKind)kind);
        put_byte(&file, HAS_LEGENDS);
        for (int i = 0; i < 6; i++) {
            put_byte(&file, 215);
            Layout layout;
            assert_fails_with(
                layout_of_file(file.bytes, file.size, (FileKind)kind, material, &layout),
                "less than its header calls for");
        }
    }
}

static void folders_are_searched_in_turn_for_a_sound_copy(void **state) {
    (void)state;
    const Path first = scratch_folder("syzygy-first"), second = scratch_folder("syzygy-second");
    save_file(&first, "KQvK.rtbw", (MadeFile){{0}, 80});
    save_file(&first, "KRvK.rtbw", made_wdl("KRvK", WDL_WIN, WDL_LOSS));
    save_file(&first, "KBvK.rtbw.part", (MadeFile){{0}, 1});
    save_file(&first, "notes.rtbw", (MadeFile){{0}, 1});
    save_file(&second, "KQVK.RTBW", made_wdl("KQvK", WDL_WIN, WDL_LOSS));
    save_file(&second, "KRvK.rtbw", made_wdl("KRvK", WDL_DRAW, WDL_DRAW));
    char folders[3 * MAX_PATH_BYTES];
    snprintf(folders, sizeof folders,
             "%s" FOLDER_SEPARATOR FOLDER_SEPARATOR " %s " FOLDER_SEPARATOR "no-such-folder",
             first.text, second.text);
    Faults faults = {0};
    Tablebases *tablebases = open_tables(folders, &faults);
    assert_int_equal(faults.count, 1);
    assert_non_null(strstr(faults.last, "no-such-folder"));
    assert_int_equal(tablebases_file_count(tablebases, WDL_FILE), 2);
    assert_int_equal(wdl_of(tablebases, "7k/8/8/8/8/8/8/KQ6 w"), WDL_WIN);
    assert_int_equal(wdl_of(tablebases, "7k/8/8/8/8/8/8/KR6 w"), WDL_WIN);
    assert_int_equal(faults.count, 2);
    tablebases_close(tablebases);
}

static void a_file_that_goes_before_its_first_use_is_named_once(void **state) {
    (void)state;
    const Path folder = scratch_folder("syzygy-gone");
    save_file(&folder, "KQvK.rtbw", made_wdl("KQvK", WDL_WIN, WDL_LOSS));
    Faults faults = {0};
    Tablebases *tablebases = open_tables(folder.text, &faults);
    assert_int_equal(remove(path_join(folder.text, "KQvK.rtbw").text), 0);
    for (int i = 0; i < 2; i++)
        assert_int_equal(wdl_of(tablebases, "7k/8/8/8/8/8/8/KQ6 w"), WDL_UNKNOWN);
    assert_int_equal(faults.count, 1);
    tablebases_close(tablebases);
}

static void captures_and_rights_overrule_what_is_stored(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        Wdl wdl;
    } CASES[] = {
        {"7k/8/8/8/8/8/8/KR6 b", WDL_LOSS},
        {"7K/8/8/8/8/8/8/kr6 w", WDL_LOSS},          // the colours swapped
        {"7k/6R1/8/8/8/8/8/K7 b", WDL_DRAW},         // bare kings need no file
        {"7k/8/8/8/8/8/8/R3K3 w Q", WDL_UNKNOWN},    // castling
        {"7k/8/8/8/8/8/8/KQ6 w", WDL_UNKNOWN},       // no table
        {"7k/8/8/8/8/8/1n6/KR6 w", WDL_WIN},         // a capture beats the stored draw
        {"7k/8/8/8/8/8/n7/KRR5 w", WDL_UNKNOWN},     // the capture's table is missing
        {"k7/P7/1K6/8/pP6/P7/8/8 b", WDL_DRAW},      // stalemate
        {"k7/P7/1K6/8/pP6/P7/8/8 b - b3", WDL_LOSS}, // but not if en passant is possible
        {"6nk/6pp/8/8/8/8/8/K3BB2 w", WDL_CURSED_WIN},
    };
    const Path folder = scratch_folder("syzygy-captures");
    save_file(&folder, "KRvK.rtbw", made_wdl("KRvK", WDL_WIN, WDL_LOSS));
    save_file(&folder, "KRvKN.rtbw", made_wdl("KRvKN", WDL_DRAW, WDL_DRAW));
    save_file(&folder, "KRRvKN.rtbw", made_wdl("KRRvKN", WDL_DRAW, WDL_DRAW));
    save_file(&folder, "KPPPvKP.rtbw", made_wdl("KPPPvKP", WDL_WIN, WDL_DRAW));
    save_file(&folder, "KPPvKP.rtbw", made_wdl("KPPvKP", WDL_WIN, WDL_LOSS));
    save_file(&folder, "KNPPvKBB.rtbw", made_wdl("KNPPvKBB", WDL_DRAW, WDL_CURSED_WIN));
    Tablebases *tablebases = open_tables(folder.text, NULL);
    assert_int_equal(tablebases_max_pieces(tablebases), 7);
    for (int i = 0; i < COUNT_OF(CASES); i++)
        if (wdl_of(tablebases, CASES[i].fen) != CASES[i].wdl)
            fail_msg("%s gives %d", CASES[i].fen, wdl_of(tablebases, CASES[i].fen));
    tablebases_close(tablebases);
    assert_int_equal(wdl_of(NULL, CASES[0].fen), WDL_UNKNOWN);
}

// The array holds 0, and the legends turn that into 10, 20, 30 and 40, or ten times as much.
static MadeFile made_dtz(const char *name, int flags) {
    MadeFile file = begin_file(material_named(name), DTZ_FILE);
    put_byte(&file, 0x80 | HAS_LEGENDS | flags);
    put_byte(&file, 0);
    const int width = flags & WIDE_LEGENDS ? 2 : 1;
    for (int legend = 1; legend <= LEGEND_COUNT; legend++) {
        bytes_write(bytes_write(file.bytes + file.size, 1, width), legend * (width == 2 ? 100 : 10),
                    width);
        file.size += 2 * width;
    }
    return end_file(file);
}

static void distances_follow_the_flags_and_the_result(void **state) {
    (void)state;
    static const struct {
        Wdl wdl;
        int flags;
        Dtz dtz;
    } CASES[] = {
        {WDL_WIN, 0, 21},
        {WDL_WIN, WINS_IN_PLIES, 11},
        {WDL_LOSS, WINS_IN_PLIES, -41},
        {WDL_LOSS, LOSSES_IN_PLIES, -21},
        {WDL_CURSED_WIN, WINS_IN_PLIES, 161},
        {WDL_BLESSED_LOSS, 0, -181},
        {WDL_CURSED_WIN, WIDE_LEGENDS, 701},
        {WDL_WIN, STORES_BLACK_TO_MOVE, 42},
        {WDL_BLESSED_LOSS, STORES_BLACK_TO_MOVE, -162},
    };
    const Path folder = scratch_folder("syzygy-distances");
    const Position position = position_of("7k/8/8/8/8/8/8/KNNN4 w");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        save_file(&folder, "KNNNvK.rtbw", made_wdl("KNNNvK", CASES[i].wdl, -CASES[i].wdl));
        save_file(&folder, "KNNNvK.rtbz", made_dtz("KNNNvK", CASES[i].flags));
        Tablebases *tablebases = open_tables(folder.text, NULL);
        assert_int_equal(probe_dtz(tablebases, &position), CASES[i].dtz);
        tablebases_close(tablebases);
    }
}

static void without_distances_the_root_keeps_the_win_and_the_way_to_it(void **state) {
    (void)state;
    static const struct {
        const char *fen, *kept, *dropped;
        Wdl result;
        bool may_be_drawn;
    } CASES[] = {
        {"7k/8/8/8/8/8/8/K5R1 w", "Rg2", "Rg8", WDL_WIN},
        {"7k/8/8/8/8/8/8/K5R1 w - - 80 80", "Rg2", "Rg8", WDL_WIN, true},
        {"7k/8/8/8/8/8/8/K5R1 w - - 99 80", "Rg2", "Rg8", WDL_CURSED_WIN},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", "Ra2", WDL_WIN},
        {"7k/P7/8/8/8/8/8/K7 w", "a8=Q", "a8=B", WDL_WIN}, // there is no table for the queen
    };
    const Path folder = scratch_folder("syzygy-wdl-alone");
    save_file(&folder, "KRvK.rtbw", made_wdl("KRvK", WDL_WIN, WDL_LOSS));
    save_file(&folder, "KPvK.rtbw", made_wdl("KPvK", WDL_WIN, WDL_LOSS));
    Tablebases *tablebases = open_tables(folder.text, NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = {position_of(CASES[i].fen)};
        MoveList moves = {0};
        const RootVerdict verdict = keep_best_root_moves(tablebases, &game, true, &moves);
        assert_int_equal(verdict.result, CASES[i].result);
        assert_false(verdict.is_sure);
        assert_int_equal(verdict.may_be_drawn, CASES[i].may_be_drawn);
        assert_true(move_list_contains(&moves, move_of(&game.position, CASES[i].kept)));
        assert_false(move_list_contains(&moves, move_of(&game.position, CASES[i].dropped)));
    }
    tablebases_close(tablebases);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_file_is_named_and_left_out),
        cmocka_unit_test(a_header_that_is_both_damaged_and_cut_short_is_not_used),
        cmocka_unit_test(folders_are_searched_in_turn_for_a_sound_copy),
        cmocka_unit_test(a_file_that_goes_before_its_first_use_is_named_once),
        cmocka_unit_test(captures_and_rights_overrule_what_is_stored),
        cmocka_unit_test(distances_follow_the_flags_and_the_result),
        cmocka_unit_test(without_distances_the_root_keeps_the_win_and_the_way_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
