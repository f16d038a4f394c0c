// What the engine writes about a search, and in what form.
#include "tests/support/client.h"
#include "tests/support/variation.h"

#include <string.h>

#define NOISY_SCRIPT                                                                               \
    "uci\n\xFF\x01\xC3\xA9\nposition fen \xE2\x99\x94\ngo depth 1\nposition startpos\n"            \
    "setoption name EvalFile value \xE9\x1B[2J\nsetoption name Hash value x\ngo depth 5"

static void castling_is_king_takes_rook_only_in_chess960(void **state) {
    (void)state;
    client_start();
    client_send("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    const char *output = client_search("go depth 1 searchmoves O-O");
    assert_holds(output, " pv e1g1");
    assert_holds(output, "bestmove e1g1");
    output = client_search("setoption name UCI_Chess960 value true\ngo depth 1 searchmoves O-O");
    assert_holds(output, " pv e1h1");
    assert_holds(output, "bestmove e1h1");
    client_finish();
}

static void lines_are_plain_ascii_with_single_spaces(void **state) {
    (void)state;
    // The client trims lines, so blanks are made visible first.
    client_start_shell("\"$0\" | LC_ALL=C tr ' \\r\\t' '_\\177\\177'");
    client_send(NOISY_SCRIPT);
    const char *output = client_finish();
    assert_holds(output, "bestmove_");
    for (const char *c = output; *c; c++)
        assert_true(*c == '\n' || (*c > ' ' && *c <= '~'));
    assert_lacks(output, "__");
    assert_lacks(output, "_\n");
    assert_lacks(output, "\n_");
}

static void errors_go_to_info_string_and_nothing_to_standard_error(void **state) {
    (void)state;
    assert_int_equal(count_lines(output_of(NOISY_SCRIPT), "info string ERROR "), 3);
    client_start_shell("exec 3>&1; \"$0\" 2>&3 >/dev/null");
    client_send(NOISY_SCRIPT);
    assert_string_equal(client_finish(), "");
}

static void info_lines_carry_the_fields_that_guis_show(void **state) {
    (void)state;
    static const char *const FIELDS[] = {"depth", "seldepth", "multipv", "cp",  "nodes",
                                         "nps",   "hashfull", "tbhits",  "time"};
    Text line = last_line(output_of("go depth 6"), "info depth");
    const Text before_moves = text_take_until(&line, "pv");
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        number_after(before_moves, FIELDS[i]);
    assert_in_range(number_after(before_moves, "hashfull"), 0, 1000);
    assert_true(line.length > 0);
}

static void best_move_starts_the_last_line_however_the_search_ends(void **state) {
    (void)state;
    const Game game = game_after(BUSY_FEN, "");
    client_start();
    client_send("position fen " BUSY_FEN);
    for (int threads = 1; threads <= 3; threads++) {
        client_send("setoption name Threads value %d", threads);
        for (int nodes = 1; nodes < 20000; nodes += nodes / 2 + 1) {
            client_send("go nodes %d", nodes);
            check_search_output(&game, client_read_until("bestmove"));
        }
    }
    client_finish();
}

static void lines_stop_where_the_game_ends(void **state) {
    (void)state;
    static const char *const GAMES[][2] = {
        {"6k1/8/8/8/8/8/q7/6K1 w - - 0 1", "g1h1 g8h8 h1g1 h8g8 g1h1 g8h8 h1g1 h8g8"},
        {"6k1/8/8/8/8/8/r7/6K1 w - - 97 90", ""},
        {"7k/5K2/8/6P1/8/8/8/8 w - - 0 1", ""},
        {"7k/8/8/8/8/8/r7/KN6 w - - 0 1", ""},
    };
    client_start();
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        const Game game = game_after(GAMES[i][0], GAMES[i][1]);
        client_send("position fen %s moves %s", GAMES[i][0], GAMES[i][1]);
        check_search_output(&game, client_search("go depth 9"));
    }
    client_finish();
}

static void mate_lines_are_whole_also_after_a_tt_hit(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "score mate 2 "}, {"a2a7", "score mate -1 "}, {"a2a7 h8g8", "score mate 1 "}};
    const char *fen = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1";
    client_start();
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const char *const *row = CASES[i % COUNT_OF(CASES)];
        const Game game = game_after(fen, row[0]);
        client_send("position fen %s moves %s", fen, row[0]);
        const char *output = client_search("go depth 12");
        assert_holds(output, row[1]);
        check_search_output(&game, output);
    }
    client_finish();
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(castling_is_king_takes_rook_only_in_chess960),
        cmocka_unit_test(lines_are_plain_ascii_with_single_spaces),
        cmocka_unit_test(errors_go_to_info_string_and_nothing_to_standard_error),
        cmocka_unit_test(info_lines_carry_the_fields_that_guis_show),
        cmocka_unit_test(best_move_starts_the_last_line_however_the_search_ends),
        cmocka_unit_test(lines_stop_where_the_game_ends),
        cmocka_unit_test(mate_lines_are_whole_also_after_a_tt_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
