// Starting, limiting and ending a search.
#include "tests/support/client.h"
#include "tests/support/variation.h"

#include "engine/os/clock.h"

#define MATED "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"
#define STALEMATED "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"
#define MATE_IN_TWO "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"

static Move search_from(const char *fen, const char *commands) {
    const Game game = game_after(fen, "");
    client_send("position fen %s", fen);
    return check_search_output(&game, client_search(commands));
}

static void stop_and_ponderhit_straight_after_go_are_not_lost(void **state) {
    (void)state;
    client_start();
    for (int i = 0; i < 20; i++) {
        search_from(INITIAL_FEN, "go infinite\nstop");
        search_from(INITIAL_FEN, "go ponder wtime 9999999 btime 9999999\nstop");
        search_from(INITIAL_FEN, "go ponder wtime 1 btime 1\nponderhit");
    }
    assert_string_equal(client_finish(), "");
}

static void stop_and_ponderhit_before_go_do_not_reach_it(void **state) {
    (void)state;
    client_start();
    assert_holds(client_search("stop\ngo depth 7"), "info depth 7 ");
    client_send("ponderhit\ngo ponder depth 1");
    client_read_until("info depth 1 ");
    clock_sleep(20);
    assert_lacks(client_ask(""), "bestmove");
    assert_int_equal(count_lines(client_finish(), "bestmove"), 1);
}

static void best_move_is_held_while_pondering_or_infinite(void **state) {
    (void)state;
    static const struct {
        const char *fen, *go, *last_info, *release;
    } CASES[] = {
        {MATED, "go ponder wtime 1 btime 1", "info depth 0", "ponderhit"},
        {MATED, "go ponder", "info depth 0", "stop"},
        {MATED, "go infinite", "info depth 0", "stop"},
        {STALEMATED, "go infinite", "info depth 0", "stop"},
        {MATE_IN_TWO, "go infinite mate 2", "info depth 3 ", "stop"},
        {MATE_IN_TWO, "go ponder mate 2", "info depth 3 ", "ponderhit"},
        {INITIAL_FEN, "go ponder movetime 1", "info depth 1 ", "ponderhit"},
        {INITIAL_FEN, "go ponder infinite depth 1\nponderhit", "info depth 1 ", "stop"},
    };
    client_start();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        client_send("position fen %s\n%s", CASES[i].fen, CASES[i].go);
        client_read_until(CASES[i].last_info);
        clock_sleep(20);
        assert_lacks(client_ask(""), "bestmove");
        client_search(CASES[i].release);
        assert_string_equal(client_ask("stop\nponderhit"), "");
    }
    client_finish();
}

static void spent_or_missing_clocks_still_end_the_search(void **state) {
    (void)state;
    static const char *const COMMANDS[] = {
        "go wtime -20 btime -20",
        "go wtime 0 btime 0",
        "go wtime 1 btime 1",
        "go wtime 0 btime 0 winc 9999999 binc 9999999",
        "go wtime 100",
        "go btime 100",
        "go wtime 50.5",
        "go wtime -99999999999999999999999 movestogo 0",
        "go movetime 0",
        "go movetime -5",
        "go nodes 0",
        "go depth 0",
    };
    client_start();
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_int_not_equal(search_from(INITIAL_FEN, COMMANDS[i]), NO_MOVE);
    client_finish();
}

// So long that it is cut to the longest, which also hides the time that `go` has waited.
#define ENDLESS "99999999999999"

static int64_t hard_limit(const char *position, const char *limits) {
    client_send("debug on\nposition %s\ngo depth 1 %s", position, limits);
    return number_after(last_line(client_read_until("bestmove"), "info string planning"), "most");
}

static void clocks_have_64_bits_and_belong_to_the_side_to_move(void **state) {
    (void)state;
    client_start();
    assert_true(hard_limit("startpos", "wtime 4294967297 btime 1") > 1000000);
    assert_true(hard_limit("startpos", "wtime 99999999999999999999999") > 1000000);
    assert_int_equal(hard_limit("startpos moves e2e4", "wtime 4294967297 btime 1"), 0);
    assert_int_equal(
        hard_limit("startpos", "wtime " ENDLESS " btime 5 winc 70 binc 900"),
        hard_limit("startpos moves e2e4", "btime " ENDLESS " wtime 5 binc 70 winc 900"));
    assert_lacks(client_search("debug off\ngo depth 1 wtime 9000"), "info string");
    client_finish();
}

static void move_overhead_takes_at_most_half_of_movetime(void **state) {
    (void)state;
    client_start();
    assert_int_equal(hard_limit("startpos", "movetime 10"), 5);
    client_send("setoption name Move Overhead value 100");
    assert_int_equal(hard_limit("startpos", "movetime 500"), 400);
    assert_int_equal(hard_limit("startpos", "movetime 100"), 50);
    client_finish();
}

static void time_is_not_budgeted_from_the_move_number_alone(void **state) {
    (void)state;
    client_start();
    const int64_t early = hard_limit("fen 4k3/7r/8/8/8/8/R7/4K3 w - -", "wtime " ENDLESS);
    assert_in_range(hard_limit("fen 4k3/7r/8/8/8/8/R7/4K3 w - - 0 150", "wtime " ENDLESS), early,
                    2 * early);
    client_finish();
}

// In hours, which hide the time that the searches really take.
static int64_t lag_after(const char *moves, const char *go, int hours, const char *then) {
    client_send("position startpos moves %s\n%s depth 1 wtime %d winc 3600000 btime 1\n%s", moves,
                go, hours * 3600000, then);
    const Text plan = last_line(client_read_until("bestmove"), "info string planning");
    return (number_after(plan, "of") + 1800000) / 3600000;
}

static void lag_is_learned_from_the_clocks_of_a_game(void **state) {
    (void)state;
    client_start();
    client_send("debug on");
    assert_int_equal(lag_after("", "go", 100, ""), 0);
    assert_int_equal(lag_after("e4 e5", "go ponder", 98, "ponderhit"), 0);
    assert_int_equal(lag_after("e4 e5 Nf3 d6", "go ponder", 96, "stop"), 3);
    assert_int_equal(lag_after("e4 e5 Nf3 Nc6", "go", 97, ""), 2);
    client_send("ucinewgame");
    assert_int_equal(lag_after("", "go", 100, ""), 0);
    client_finish();
}

static void limits_apply_together(void **state) {
    (void)state;
    static const char *const TIGHTEST[] = {"depth 3", "nodes 500", "movetime 20", "wtime 50",
                                           "mate 2"};
    client_start();
    for (int i = 0; i < COUNT_OF(TIGHTEST); i++) {
        client_send("position fen %s", i + 1 < COUNT_OF(TIGHTEST) ? INITIAL_FEN : MATE_IN_TWO);
        client_send("go wtime 99999999 btime 99999999 movestogo 2 depth 100 nodes 99999999999 "
                    "movetime 9999999 mate 30 %s",
                    TIGHTEST[i]);
        assert_lacks(client_read_until("bestmove"), "info string");
    }
    client_send("position startpos");
    Text line = last_line(client_search("go depth 3 nodes 9999999 wtime 99999999"), "info depth");
    assert_int_equal(number_after(line, "depth"), 3);
    line = last_line(client_search("go depth 99 nodes 500 wtime 99999999"), "info depth");
    assert_in_range(number_after(line, "nodes"), 500, 510);
    client_finish();
}

static void bare_go_forgets_earlier_limits_and_waits_for_stop(void **state) {
    (void)state;
    client_start();
    client_search("go depth 1 nodes 10 movetime 1 wtime 1 searchmoves a2a3 mate 1");
    client_send("setoption name MultiPV value 2\ngo");
    const char *output = client_read_until("info depth 6 ");
    assert_lacks(output, "bestmove");
    assert_holds(output, "multipv 2");
    assert_lacks(client_ask(""), "bestmove");
    client_search("stop");
    client_finish();
}

static void searchmoves_may_stand_anywhere_and_names_illegal_moves(void **state) {
    (void)state;
    client_start();
    assert_holds(client_search("go searchmoves h2h4 depth 3"), "bestmove h2h4");
    const char *output = client_search("go depth 3 searchmoves e2e5 b1a3 b1a3");
    assert_holds(output, "info string searchmoves: illegal move e2e5");
    assert_holds(output, "bestmove b1a3");
    client_finish();
}

static void position_without_moves_gets_depth_0_and_the_null_move(void **state) {
    (void)state;
    assert_string_equal(output_of("position fen " MATED "\ngo depth 5"),
                        "info depth 0 score mate 0\nbestmove 0000\n");
    assert_string_equal(output_of("position fen " STALEMATED "\ngo wtime 100 btime 100"),
                        "info depth 0 score cp 0\nbestmove 0000\n");
}

static void unclaimed_draw_is_searched_as_usual(void **state) {
    (void)state;
    static const char *const POSITIONS[] = {
        "7k/8/8/q7/8/8/8/R5K1 w - - 130 99",
        "7k/8/8/q7/8/8/8/R5K1 w - - 0 1 moves g1h1 h8g8 h1g1 g8h8 g1h1 h8g8 h1g1 g8h8",
    };
    client_start();
    client_send("setoption name Evaluation value Material");
    for (int i = 0; i < COUNT_OF(POSITIONS); i++) {
        client_send("position fen %s", POSITIONS[i]);
        assert_holds(client_ask("d"), "Outcome: Draw");
        const char *output = client_search("go depth 4");
        assert_holds(output, "bestmove a1a5");
        assert_int_equal(number_after(last_line(output, "info depth"), "cp"), 500);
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

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stop_and_ponderhit_straight_after_go_are_not_lost),
        cmocka_unit_test(stop_and_ponderhit_before_go_do_not_reach_it),
        cmocka_unit_test(best_move_is_held_while_pondering_or_infinite),
        cmocka_unit_test(spent_or_missing_clocks_still_end_the_search),
        cmocka_unit_test(clocks_have_64_bits_and_belong_to_the_side_to_move),
        cmocka_unit_test(move_overhead_takes_at_most_half_of_movetime),
        cmocka_unit_test(time_is_not_budgeted_from_the_move_number_alone),
        cmocka_unit_test(lag_is_learned_from_the_clocks_of_a_game),
        cmocka_unit_test(limits_apply_together),
        cmocka_unit_test(bare_go_forgets_earlier_limits_and_waits_for_stop),
        cmocka_unit_test(searchmoves_may_stand_anywhere_and_names_illegal_moves),
        cmocka_unit_test(position_without_moves_gets_depth_0_and_the_null_move),
        cmocka_unit_test(unclaimed_draw_is_searched_as_usual),
        cmocka_unit_test(go_mate_finds_zugzwang_and_ends_when_there_is_no_mate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
