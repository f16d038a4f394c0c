// Books, mate searches and the log, as a GUI uses them.
#include "engine/book.h"
#include "engine/setup.h"
#include "tests/support/client.h"

#include <string.h>

// A book whose only move is the one that no search would choose: 1. Nh3.
static void start_with_book(void) {
    const Position start = start_position();
    uint8_t entry[16] = {[8] = 0x01, [9] = 0x97, [11] = 1};
    for (int i = 0; i < 8; i++)
        entry[i] = (uint8_t)(book_key(&start, NO_SQUARE) >> (56 - 8 * i));
    const Path path = path_join(scratch_folder("uci book").text, "one move.bin");
    assert_ok(file_replace(path.text, entry, sizeof entry));
    client_start();
    client_send("setoption name BookFile value %s", path.text);
}

static void book_is_used_in_play_and_never_in_analysis(void **state) {
    (void)state;
    static const struct {
        const char *commands;
        bool from_book;
    } STEPS[] = {
        {"go depth 2", false},
        {"setoption name OwnBook value true\ngo wtime 99000 btime 99000", true},
        {"go ponder wtime 99000 btime 99000\nponderhit", true},
        {"go infinite\nstop", false},
        {"go depth 2 searchmoves e2e4", false},
        {"setoption name UCI_AnalyseMode value true\ngo depth 2", false},
        {"setoption name UCI_AnalyseMode value false\nsetoption name BookFile value "
         "/no/such.bin\ngo depth 2",
         true},
        {"position startpos moves e2e4\ngo depth 2", false},
    };
    start_with_book();
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const char *output = client_search(STEPS[i].commands);
        assert_int_equal(count_lines(output, "info string book move"), STEPS[i].from_book);
        if (STEPS[i].from_book)
            assert_holds(output, "bestmove g1h3");
    }
    client_finish();
}

static void go_mate_finds_zugzwang_and_ends_when_there_is_no_mate(void **state) {
    (void)state;
    const char *output = output_of("position fen kbK5/pp6/1P6/8/8/8/8/R7 w\ngo mate 2");
    assert_holds(last_line(output, "info depth").start, "score mate 2 ");
    assert_holds(output, "bestmove a1a6");
    output = output_of("go mate 2");
    assert_holds(output, "info string there is no mate in 2");
    assert_int_equal(count_lines(output, "bestmove"), 1);
    output = output_of("position fen k7/8/8/8/8/8/8/7K w\ngo mate 200");
    assert_holds(output, "info string there is no mate in 96\n");
}

static void log_has_both_directions_with_times(void **state) {
    (void)state;
    const Path path = path_join(scratch_folder("uci log").text, "debug.log");
    client_start();
    client_send("setoption name Debug Log File value %s", path.text);
    client_ask("");
    assert_holds(client_ask("setoption name Debug Log File value /no/such/folder/log"), "ERROR");
    client_search("go depth 1");
    client_finish();

    FILE *file = NULL;
    char text[4096] = "";
    assert_ok(file_open(path.text, "rb", &file));
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    assert_holds(text, "Z >> go depth 1\n");
    assert_holds(text, "Z << bestmove ");
    assert_int_equal(strcspn(text, "Z"), strlen("2000-01-01T00:00:00.000"));
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(book_is_used_in_play_and_never_in_analysis),
        cmocka_unit_test(go_mate_finds_zugzwang_and_ends_when_there_is_no_mate),
        cmocka_unit_test(log_has_both_directions_with_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
