// The commands that people type, and the command line.
#include "tests/support/client.h"
#include "tests/support/variation.h"

#include "bench/cli/program.h"
#include "engine/os/tier.h"
#include "eval/endings/endings.h"

#include <stdlib.h>
#include <string.h>

static const char *output_of_shell(const char *command, int status) {
    client_start_shell(command);
    return client_await_exit(status);
}

static void d_draws_the_board_with_its_fen_and_any_outcome(void **state) {
    (void)state;
    const char *output = output_of("d");
    assert_holds(output, "r n b q k b n r");
    assert_holds(output, "Fen: " INITIAL_FEN "\n");
    assert_lacks(output, "Outcome");
    assert_holds(output_of("position startpos moves f2f3 e7e5 g2g4 d8h4\nd"),
                 "Checkers: h4\nOutcome: Black wins by checkmate\n");
}

static void eval_ends_with_the_total_from_whites_side(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"4k3/pp6/8/8/8/8/8/R3K3 w", "Total: 300\n"},
                                           {"4k3/pp6/8/8/8/8/8/R3K3 b", "Total: 300\n"},
                                           {"q3k3/8/8/8/8/8/8/1NB1K3 b", "Total: -300\n"}};
    client_start();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        client_send("position fen %s", CASES[i][0]);
        const char *output = client_ask("setoption name Evaluation value Material\neval");
        assert_string_equal(last_line(output, "Total:").start, CASES[i][1]);
        const Text all = text_of(client_ask("setoption name Evaluation value Learned\neval"));
        assert_int_equal(number_after(all, "Material:") + number_after(all, "Positional:"),
                         number_after(all, "Total:"));
    }
    client_finish();
}

static void perft_prints_what_perft_tools_read(void **state) {
    (void)state;
    const char *output = output_of("go perft 2");
    for (int i = 0; i < 20; i++, output += strlen("a2a3: 20\n")) {
        const Position start = position_of(INITIAL_FEN);
        Move move;
        assert_ok(move_parse(&start, (Text){output, 4}, &move));
        assert_memory_equal(output + 4, ": 20\n", 5);
    }
    assert_memory_equal(output, "info string ", 12);
    assert_string_equal(strchr(output, '\n'), "\n\nNodes searched: 400\n\n");
    assert_holds(output_of("go perft deep"), "'deep'");
}

static int64_t bench_nodes(const char *output) {
    const char *last = last_line(output, "").start;
    Text line = text_of(last);
    int64_t nodes = 0;
    assert_true(text_to_integer(text_take_word(&line), &nodes) && nodes > 0);
    char expected[80];
    sprintf(expected, "%lld nodes %lld nps\n", (long long)nodes,
            (long long)number_after(line, "nodes"));
    assert_string_equal(last, expected);
    return nodes;
}

static void bench_counts_the_same_nodes_whatever_the_settings(void **state) {
    (void)state;
    const int64_t nodes = bench_nodes(output_of("bench 3"));
    assert_int_equal(bench_nodes(output_of("setoption name Threads value 2\ngo depth 3\nbench 3")),
                     nodes);
    assert_int_equal(bench_nodes(output_of_shell("\"$0\" bench 3", 0)), nodes);
    assert_int_equal(bench_nodes(output_of_shell("\"$0\" --cpu baseline bench 3", 0)), nodes);
}

static void help_lists_the_commands(void **state) {
    (void)state;
    static const char *const COMMANDS[] = {"uci ", "position ", "go ",    "go perft ",  "stop ",
                                           "d ",   "eval ",     "bench ", "setoption ", "quit "};
    const char *output = output_of("help");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_true(count_lines(output, COMMANDS[i]) > 0);
}

static void command_line_answers_or_names_its_fault(void **state) {
    (void)state;
    static const struct {
        const char *command, *words;
        int status;
    } CASES[] = {
        {"\"$0\" --help", "Usage: tura", 0},
        {"\"$0\" --version", "Tura " TURA_VERSION, 0},
        {"\"$0\" --cpu baseline --version", "(baseline)", 0},
        {"echo help | \"$0\" --cpu baseline", "on the baseline tier", 0},
        {"\"$0\" --cpu z80 2>&1", "'z80' is not a CPU tier", 2},
        {"\"$0\" --frobnicate 2>&1", "--frobnicate", 2},
        {"\"$0\" bench deep 2>&1", "'deep'", 2},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_holds(output_of_shell(CASES[i].command, CASES[i].status), CASES[i].words);
    assert_holds(output_of_shell("\"$0\" --version", 0), tier_name(tier_best()));
    assert_holds(output_of_shell("\"$0\" --version", 0), version_text());
    assert_holds(last_line(output_of("uci"), "id name").start, version_text());
}

static void spsa_prints_rows_or_names_the_build_that_has_them(void **state) {
    (void)state;
#if defined(TUNING)
    assert_holds(output_of("spsa"), ", int, ");
#else
    assert_holds(output_of("spsa"), "-DTURA_TUNING=ON");
#endif
}

static void forced_tier_is_the_stated_default(void **state) {
    (void)state;
    assert_holds(output_of_shell("echo uci | \"$0\" --cpu baseline", 0),
                 tier_best() == TIER_BASELINE ? "CPU type combo default auto"
                                              : "CPU type combo default baseline");
}

// The board of worths has a line of pieces, a line of numbers and a rule for each rank.
static double worth_shown(const char *output, const char *square) {
    const char start[] = {square[1], ' ', '|', '\0'};
    const char *numbers = strchr(last_line(output, start).start, '\n') + 1;
    return strtod(numbers + 1 + 8 * (square[0] - 'a'), NULL);
}

static void eval_shows_what_each_piece_is_worth(void **state) {
    (void)state;
    client_start();
    // The knight is pinned, so the board without it is illegal with White to move.
    client_send("position fen 4k3/p3n3/8/8/8/8/7P/Q3R1K1 w");
    const char *output = client_ask("setoption name Evaluation value Material\neval");
    static const struct {
        const char *square;
        int pawns;
    } WORTHS[] = {{"a1", 9}, {"e1", 5}, {"h2", 1}, {"a7", -1}, {"e7", -3}};
    for (int i = 0; i < COUNT_OF(WORTHS); i++)
        assert_true(worth_shown(output, WORTHS[i].square) == WORTHS[i].pawns);
    assert_holds(output, "8 |       |       |       |       |   k   |");

    output = client_ask("setoption name Evaluation value Learned\nposition startpos\neval");
    const int64_t with = number_after(text_of(output), "Total:");
    const double worth = worth_shown(output, "b1");
    output = client_ask("position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w\neval");
    assert_true(worth == (double)(with - number_after(text_of(output), "Total:")) / 100);
    client_finish();
}

static void eval_names_an_ending_only_where_its_rule_applied(void **state) {
    (void)state;
    const char *fen = "8/8/3k4/8/8/2N2N2/4K3/8 w";
    const Position position = position_of(fen);
    client_start();
    assert_lacks(client_ask("eval"), "Ending:");
    client_send("position fen %s", fen);
    assert_holds(last_line(client_ask("eval"), "Ending: ").start, ending_rule_name(&position));
    assert_holds(client_ask("position fen 6k1/6n1/8/8/8/8/PPP2PP1/7K w\neval"),
                 "which holds Black back");
    assert_lacks(client_ask("position fen 8/8/8/4k3/8/8/8/KR6 w - - 100 99\neval"), "would show");
    client_send("position fen %s", fen);
    assert_lacks(client_ask("setoption name Evaluation value Material\neval"), "Ending:");
    client_finish();
}

static void perft_and_divide_do_what_go_perft_does(void **state) {
    (void)state;
    static const char *const COMMANDS[] = {"go perft 3", "perft 3", "divide 3"};
    char first[400] = "";
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *output = output_of(COMMANDS[i]);
        if (i == 0)
            string_append(first, sizeof first, "%.*s", (int)(strstr(output, "info") - output),
                          output);
        assert_holds(output, first);
        assert_holds(output, "\n\nNodes searched: 8902\n\n");
    }
}

static void output_that_is_lost_is_an_error_in_every_command(void **state) {
    (void)state;
    static const char *const COMMANDS[] = {"",
                                           "--help",
                                           "--version",
                                           "help",
                                           "bench 1",
                                           "bench --help",
                                           "genfens 1",
                                           "perft 1",
                                           "perft --help",
                                           "solve - --depth 1",
                                           "solve --help",
                                           ("1 '" INITIAL_FEN "'")};
    const char *const losses[] = {">&-", path_exists("/dev/full") ? ">/dev/full" : "1</dev/null"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        for (int loss = 0; loss < COUNT_OF(losses); loss++) {
            char command[200];
            snprintf(command, sizeof command,
                     "echo 'k7/8/1K6/8/8/8/8/7R w - - bm Rh8;' 2>&- | \"$0\" %s 2>&1 %s",
                     COMMANDS[i], losses[loss]);
            assert_holds(output_of_shell(command, 2), "tura: cannot write the output");
        }
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(d_draws_the_board_with_its_fen_and_any_outcome),
        cmocka_unit_test(eval_ends_with_the_total_from_whites_side),
        cmocka_unit_test(perft_prints_what_perft_tools_read),
        cmocka_unit_test(bench_counts_the_same_nodes_whatever_the_settings),
        cmocka_unit_test(help_lists_the_commands),
        cmocka_unit_test(command_line_answers_or_names_its_fault),
        cmocka_unit_test(spsa_prints_rows_or_names_the_build_that_has_them),
        cmocka_unit_test(forced_tier_is_the_stated_default),
        cmocka_unit_test(eval_shows_what_each_piece_is_worth),
        cmocka_unit_test(eval_names_an_ending_only_where_its_rule_applied),
        cmocka_unit_test(perft_and_divide_do_what_go_perft_does),
        cmocka_unit_test(output_that_is_lost_is_an_error_in_every_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
