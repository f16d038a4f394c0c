// The order of commands, and how a session ends.
#include "tests/support/client.h"
#include "tests/support/variation.h"

#include "engine/base/lines.h"

#include <string.h>

static void commands_apply_in_order_without_isready(void **state) {
    (void)state;
    const char *output = output_of("ucinewgame\nposition startpos\ngo depth 5 searchmoves a2a3\n"
                                   "ucinewgame\nposition startpos moves e2e4\n"
                                   "go depth 1 searchmoves h7h6");
    assert_holds(output, "bestmove a2a3");
    assert_holds(strstr(output, "bestmove a2a3"), "bestmove h7h6");
}

static void changes_wait_for_the_search_while_input_is_still_read(void **state) {
    (void)state;
    client_start();
    client_send("go infinite");
    client_read_until("info depth 1 ");
    const char *output = client_ask("setoption name Hash value 2\nsetoption name Threads value 2\n"
                                    "position startpos moves e2e4\nucinewgame\nd");
    assert_lacks(output, "bestmove");
    assert_lacks(output, "Fen:");
    output = client_ask("stop\nucinewgame");
    const Game game = game_after(INITIAL_FEN, "");
    check_search_output(&game, output);
    assert_holds(strstr(output, "bestmove"), "4P3/8/PPPP1PPP/RNBQKBNR b");
    client_finish();
}

static void other_protocols_get_no_answer(void **state) {
    (void)state;
    const char *output = output_of("xboard\nprotover 2\nnew\nping 1");
    assert_int_equal(count_lines(output, ""), 4);
    assert_int_equal(count_lines(output, "info string unknown command"), 4);
    assert_holds(output, "'xboard'");
    assert_holds(output_of("xboard\nuci"), "\nuciok\n");
}

static void engine_needs_no_file_beside_it(void **state) {
    (void)state;
    char command[2 * MAX_PATH_BYTES];
    snprintf(command, sizeof command, "cd '%s' && cp \"$0\" alone && exec ./alone",
             scratch_folder("uci_alone").text);
    client_start_shell(command);
    assert_lacks(client_search("uci\ngo depth 3"), "info string");
    client_finish();
}

static void end_of_input_finishes_bounded_searches_and_stops_others(void **state) {
    (void)state;
    assert_holds(output_of("go depth 8"), "info depth 8 ");
    static const char *const COMMANDS[] = {"go movetime 30", "go", "go infinite",
                                           "go ponder wtime 99999999 btime 99999999"};
    const Game game = game_after(INITIAL_FEN, "");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        check_search_output(&game, output_of(COMMANDS[i]));
}

static void last_line_needs_no_line_end(void **state) {
    (void)state;
    client_start();
    client_send_bytes(text_of("isready"));
    assert_string_equal(client_finish(), "readyok\n");
}

static void quit_ends_any_search(void **state) {
    (void)state;
    static const char *const COMMANDS[] = {"", "go infinite", "go ponder", "go depth 100",
                                           "go movetime 9999999\ngo depth 100"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        client_start();
        client_send("%s\nquit\nuci", COMMANDS[i]);
        assert_lacks(client_await_exit(0), "uciok");
    }
}

static void perft_and_bench_finish_before_quit(void **state) {
    (void)state;
    client_start();
    client_send("go perft 4\nbench 2\nquit");
    const char *output = client_await_exit(0);
    assert_holds(output, "Nodes searched: 197281\n");
    assert_holds(output, " nps\n");
}

static void stop_ends_only_the_count_that_it_follows(void **state) {
    (void)state;
    // The first search keeps the rest waiting until all of it has been read.
    const char *output =
        output_of("go infinite\ngo perft 3\ngo perft 13\nstop\nbench 60\nstop\nperft 13\nstop\n"
                  "divide 13\nstop\ngo infinite\nstop");
    assert_int_equal(count_lines(output, "Nodes searched"), 1);
    assert_holds(output, "Nodes searched: 8902\n");
    assert_int_equal(count_lines(output, "bestmove"), 2);
}

static void closed_output_ends_the_engine(void **state) {
    (void)state;
    client_start_shell("exec 3>&1; { \"$0\"; echo \"status $?\" >&3; } | head -n 2 >/dev/null");
    client_send("go infinite");
    assert_string_equal(client_await_exit(0), "status 0\n");
}

static void flood_is_carried_out_in_order(void **state) {
    (void)state;
    enum { COMMANDS = 10000 };
    client_start();
    // More than the queue holds, so the first search is waited for and the second is stopped.
    client_send("go depth 9\ngo infinite");
    for (int i = 0; i < COMMANDS; i++)
        client_send("command%d", i);
    assert_holds(client_read_until("bestmove"), "info depth 9 ");
    client_read_until("bestmove");
    const char *output = client_finish();
    for (int i = 0; i < COMMANDS; i++) {
        char expected[80];
        const int length = sprintf(expected, "info string unknown command 'command%d'", i);
        assert_memory_equal(output, expected, length);
        output += strcspn(output, "\n") + 1;
    }
    assert_string_equal(output, "");
}

static void send_padded(const char *before, size_t length, const char *after) {
    static char blanks[MAX_LINE_BYTES + 100];
    memset(blanks, ' ', sizeof blanks);
    client_send_bytes(text_of(before));
    client_send_bytes((Text){blanks, length - strlen(before) - strlen(after)});
    client_send("%s", after);
}

static void line_over_the_limit_is_refused(void **state) {
    (void)state;
    client_start();
    send_padded("position startpos moves", MAX_LINE_BYTES, "e2e4");
    assert_holds(client_ask("d"), "4P3");
    send_padded("go", MAX_LINE_BYTES + 1, "depth 1");
    assert_holds(client_ask(""), "bytes long\nbestmove 0000\n");

    static const char *const SPLITS[][2] = {{"position startpos moves", "d2d4"},
                                            {"", "position startpos"}};
    for (int i = 0; i < COUNT_OF(SPLITS); i++) {
        assert_lacks(client_search("position startpos\ngo depth 1"), "bestmove 0000");
        send_padded(SPLITS[i][0], MAX_LINE_BYTES + 50, SPLITS[i][1]);
        assert_holds(client_ask(""), "info string ERROR");
        assert_holds(client_search("go depth 1"), "bytes long\nbestmove 0000\n");
    }
    client_finish();
}

static void unknown_words_before_a_command_are_skipped(void **state) {
    (void)state;
    assert_string_equal(output_of("joho isready"),
                        "info string unknown command 'joho'; try help\nreadyok\n");
    assert_holds(output_of("x y position startpos moves 1.e4 e5 2.Nf3\nz d"), "5N2/PPPP1PPP");
    client_start();
    client_send("joho go infinite\njoho isready");
    assert_lacks(client_read_until("readyok"), "bestmove");
    client_search("joho stop");
    client_send("joho quit");
    client_await_exit(0);
}

// The shell holds the pipe open, and takes nothing from it.
static void quit_exits_while_nobody_reads_the_output(void **state) {
    (void)state;
    static const char *const FLOODS[] = {
        "yes uci | head -n 2000",
        "echo go infinite; sleep 1; yes isready | head -n 30000",
    };
    for (int i = 0; i < COUNT_OF(FLOODS); i++) {
        char command[2 * MAX_PATH_BYTES];
        snprintf(command, sizeof command,
                 "cd '%s' && mkfifo pipe && exec 3<>pipe && (%s; echo quit) 2>&- | \"$0\" >pipe",
                 scratch_folder("uci_unheard").text, FLOODS[i]);
        client_start_shell(command);
        assert_string_equal(client_await_exit(0), "");
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_apply_in_order_without_isready),
        cmocka_unit_test(changes_wait_for_the_search_while_input_is_still_read),
        cmocka_unit_test(other_protocols_get_no_answer),
        cmocka_unit_test(engine_needs_no_file_beside_it),
        cmocka_unit_test(end_of_input_finishes_bounded_searches_and_stops_others),
        cmocka_unit_test(last_line_needs_no_line_end),
        cmocka_unit_test(quit_ends_any_search),
        cmocka_unit_test(perft_and_bench_finish_before_quit),
        cmocka_unit_test(stop_ends_only_the_count_that_it_follows),
        cmocka_unit_test(closed_output_ends_the_engine),
        cmocka_unit_test(flood_is_carried_out_in_order),
        cmocka_unit_test(line_over_the_limit_is_refused),
        cmocka_unit_test(unknown_words_before_a_command_are_skipped),
        cmocka_unit_test(quit_exits_while_nobody_reads_the_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
