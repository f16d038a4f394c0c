// The commands that people type, and the command line.
#include "tests/support/client.h"
#include "tests/support/variation.h"

#include "engine/os/tier.h"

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
        assert_int_equal(number_after(all, "Material:") + number_after(all, "Correction:"),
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
