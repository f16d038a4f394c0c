// A book as a GUI uses it.
#include "engine/notation/book.h"
#include "engine/notation/setup.h"
#include "tests/support/client.h"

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

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(book_is_used_in_play_and_never_in_analysis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
