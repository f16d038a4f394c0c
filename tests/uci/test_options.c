// The option list and `setoption`.
#include "tests/support/client.h"

#include "engine/os/tier.h"
#include "eval/nnue/network.h"

#include <string.h>

static int64_t nodes_after(const char *commands) {
    assert_lacks(client_ask(commands), "info string");
    return number_after(last_line(client_search("go depth 7"), "info depth"), "nodes");
}

static int64_t positional(void) {
    return number_after(last_line(client_ask("eval"), "Positional:"), "Positional:");
}

// A network whose output is always `centipawns`.
static Path save_constant_network(const char *folder, const char *name, int16_t centipawns) {
    const Path path = path_join(folder, name);
    Network network;
    assert_ok(network_create(shape_of(WIDTH_STEP, 1), &network));
    for (int i = 0; i < MAX_OUTPUT_BUCKETS; i++)
        network.output_bias[i] = centipawns;
    assert_ok(network_save(&network, path.text));
    network_destroy(&network);
    return path;
}

static void options_have_the_names_that_clients_look_for(void **state) {
    (void)state;
    static const char *const LINES[] = {"option name Hash type spin",
                                        "option name Threads type spin",
                                        "option name Move Overhead type spin",
                                        "option name MultiPV type spin",
                                        "option name Ponder type check",
                                        "option name UCI_Chess960 type check",
                                        "option name Clear Hash type button",
                                        "option name Evaluation type combo",
                                        "option name EvalFile type string default <empty>",
                                        "id name Tura",
                                        "id author ",
                                        "uciok"};
    const char *output = output_of("uci");
    for (int i = 0; i < COUNT_OF(LINES); i++)
        assert_int_equal(count_lines(output, LINES[i]), 1);
}

// The line starts at the name. Returns the default, which is empty for a button.
static Text check_option_line(Text line, Text *name) {
    static const char *const KEYWORDS[] = {"name", "default", "min", "max", "var", "value"};
    *name = text_take_until(&line, "type");
    for (Text rest = *name; rest.length > 0;) {
        const Text word = text_take_word(&rest);
        for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
            assert_false(text_is(word, KEYWORDS[i]));
    }
    const Text type = text_take_word(&line);
    if (text_is(type, "spin")) {
        const int64_t lowest = number_after(line, "min"), highest = number_after(line, "max"),
                      initial = number_after(line, "default");
        assert_true(INT32_MIN <= lowest && lowest <= initial && initial <= highest &&
                    highest <= INT32_MAX);
    }
    assert_true(text_is(type, "button") || text_is(text_take_word(&line), "default"));
    const Text initial = text_take_word(&line);
    for (; text_is(type, "combo") && line.length > 0; text_take_word(&line))
        assert_true(text_is(text_take_word(&line), "var"));
    return initial;
}

static void resending_the_stated_defaults_changes_nothing(void **state) {
    (void)state;
    char list[32768];
    assert_true(snprintf(list, sizeof list, "%s", output_of("uci")) < (int)sizeof list);
    client_start();
    nodes_after("");
    const int64_t second_search = nodes_after("");
    nodes_after("ucinewgame");
    for (const char *line = list; (line = strstr(line, "option name ")) != NULL;) {
        line += strlen("option name ");
        Text name;
        const Text initial = check_option_line((Text){line, strcspn(line, "\n")}, &name);
        if (initial.length > 0)
            client_send("setoption name %.*s value %.*s", QUOTED(name), QUOTED(initial));
    }
    // The TT and the histories have survived.
    assert_int_equal(nodes_after(""), second_search);
    client_finish();
}

static void new_game_and_clear_hash_forget_before_readyok(void **state) {
    (void)state;
    client_start();
    const int64_t fresh = nodes_after("");
    assert_int_not_equal(nodes_after(""), fresh);
    assert_int_equal(nodes_after("ucinewgame"), fresh);
    assert_int_equal(nodes_after("setoption name Clear Hash"), fresh);
    client_finish();
}

static void options_outlast_a_new_game_in_any_order_and_case(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {
        "setoption name Hash value 2", "setoption name Threads value 2",
        "SETOPTION NAME multipv VALUE 3", "setoption name EVALUATION value material",
        "setoption name move   overhead value 77"};
    for (int reversed = 0; reversed < 2; reversed++) {
        client_start();
        for (int i = 0; i < COUNT_OF(SETTINGS); i++)
            assert_string_equal(client_ask(SETTINGS[reversed ? COUNT_OF(SETTINGS) - 1 - i : i]),
                                "");
        const char *output = client_search("ucinewgame\ndebug on\ngo depth 1 movetime 100077");
        assert_holds(output, "multipv 3 score cp 0 ");
        assert_holds(output, "at most 100000 ms");
        client_finish();
    }
}

static void bad_value_is_named_and_changes_nothing(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"setoption name Colour value red", "'Colour'"},
        {"setoption name Hash value 0", "'0'"},
        {"setoption name Hash value 4294967297", "'4294967297'"},
        {"setoption name Hash value 8MB", "'8MB'"},
        {"setoption name Hash", "Hash takes"},
        {"setoption name Threads value -1", "'-1'"},
        {"setoption name MultiPV value 99999999999999999999", "MultiPV takes"},
        {"setoption name Ponder value maybe", "'maybe'"},
        {"setoption name Evaluation value Magic", "'Magic'"},
        {"setoption name CPU value z80", "'z80'"},
        {"setoption Hash 8", "setoption name NAME"},
        {"debug loudly", "'loudly'"},
        {"fly", "'fly'"},
    };
    client_start();
    const int64_t fresh = nodes_after("");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *output = client_ask(CASES[i][0]);
        assert_int_equal(count_lines(output, "info string"), 1);
        assert_holds(output, CASES[i][1]);
    }
    assert_int_equal(nodes_after("ucinewgame"), fresh);
    const char *output = client_search("go nodes many depth 1 quickly");
    assert_holds(output, "'many'");
    assert_holds(output, "'quickly'");
    client_finish();
}

static void paths_pass_through_and_empty_means_built_in(void **state) {
    (void)state;
    const Path folder = scratch_folder("uci_paths");
    const Path path = save_constant_network(folder.text, "my  value \xE9\xFF.net", 1234);
    static const char *const EMPTY[] = {" value <empty>", " value ", ""};
    client_start();
    const int64_t built_in = positional();
    for (int i = 0; i < COUNT_OF(EMPTY); i++) {
        client_send("setoption name EvalFile value %s", path.text);
        assert_int_equal(positional(), 1234);
        client_send("setoption name EvalFile%s", EMPTY[i]);
        assert_int_equal(positional(), built_in);
    }
    client_finish();
}

static void bad_network_file_leaves_the_working_one(void **state) {
    (void)state;
    const Path folder = scratch_folder("uci_bad_network");
    const Path good = save_constant_network(folder.text, "good", 321);
    const char text[] = "These words are long enough to fill a header, but they are no network.";
    MappedFile file;
    assert_ok(file_map(good.text, &file));
    assert_ok(file_replace(path_join(folder.text, "cut").text, file.bytes, file.size / 2));
    assert_ok(file_replace(path_join(folder.text, "text").text, text, sizeof text));
    file_unmap(&file);
    static const char *const CASES[][2] = {
        {"missing", "missing"}, {"cut", "truncated"}, {"text", "not a Tura network"}, {".", "/."}};
    client_start();
    client_send("setoption name EvalFile value %s", good.text);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        client_send("setoption name EvalFile value %s/%s", folder.text, CASES[i][0]);
        const char *output = client_ask("");
        assert_int_equal(count_lines(output, "info string ERROR"), 1);
        assert_holds(output, CASES[i][1]);
        assert_int_equal(positional(), 321);
    }
    assert_lacks(client_search("go depth 2"), "info string");
    client_finish();
}

static void memory_and_threads_that_cannot_be_had_leave_the_earlier_setting(void **state) {
    (void)state;
    // Sanitizers reserve terabytes of address space, so they cannot start under a cap.
#if defined(SANITIZED)
    skip();
#endif
    client_start_shell("ulimit -v 300000 && exec \"$0\"");
    const int64_t fresh = nodes_after("setoption name Hash value 1");
    // Twice, since a failed value must not count as unchanged.
    for (int i = 0; i < 2; i++) {
        assert_holds(client_ask("setoption name Hash value 1024"), "info string ERROR no memory");
        assert_holds(client_ask("setoption name Threads value 200"), "info string ERROR");
    }
    assert_int_equal(nodes_after("ucinewgame"), fresh);
    client_finish();
}

static void lowering_a_size_needs_no_more_memory(void **state) {
    (void)state;
#if defined(SANITIZED)
    skip();
#endif
    static const char *const STEPS[] = {"Hash value 160",   "Hash value 150",   "Hash value 1",
                                        "Threads value 11", "Threads value 10", "Threads value 11"};
    client_start_shell("ulimit -v 300000 && exec \"$0\"");
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        client_send("setoption name %s", STEPS[i]);
        assert_lacks(client_search("go depth 5"), "ERROR");
    }
    client_finish();
}

static void cpu_option_chooses_the_tier_or_says_why_not(void **state) {
    (void)state;
    client_start();
    const int64_t nodes = nodes_after("");
    for (Tier tier = TIER_BASELINE; tier < TIER_COUNT; tier++) {
        client_send("setoption name CPU value %s", tier_name(tier));
        const char *output = client_ask("help");
        char expected[40];
        sprintf(expected, "on the %s tier", tier_name(tier <= tier_best() ? tier : tier_best()));
        assert_holds(output, expected);
        assert_int_equal(count_lines(output, "info string ERROR"), tier > tier_best());
        assert_int_equal(nodes_after("ucinewgame"), nodes);
    }
    client_finish();
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_have_the_names_that_clients_look_for),
        cmocka_unit_test(resending_the_stated_defaults_changes_nothing),
        cmocka_unit_test(new_game_and_clear_hash_forget_before_readyok),
        cmocka_unit_test(options_outlast_a_new_game_in_any_order_and_case),
        cmocka_unit_test(bad_value_is_named_and_changes_nothing),
        cmocka_unit_test(paths_pass_through_and_empty_means_built_in),
        cmocka_unit_test(bad_network_file_leaves_the_working_one),
        cmocka_unit_test(memory_and_threads_that_cannot_be_had_leave_the_earlier_setting),
        cmocka_unit_test(lowering_a_size_needs_no_more_memory),
        cmocka_unit_test(cpu_option_chooses_the_tier_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
