// What a bot or a GUI asks for beyond the best move: chances of winning, and weaker play.
#include "tests/support/client.h"

#include "search/params.h"
#include "tests/support/variation.h"

#include <string.h>

typedef struct {
    int64_t win, draw, loss;
} Thousandths;

static Thousandths shown_wdl(const char *output) {
    const Text line = last_line(output, "info depth");
    Text rest = line;
    text_take_until(&rest, "wdl");
    Thousandths shown;
    assert_true(text_to_integer(text_take_word(&rest), &shown.win) &&
                text_to_integer(text_take_word(&rest), &shown.draw) &&
                text_to_integer(text_take_word(&rest), &shown.loss));
    assert_true(shown.win >= 0 && shown.draw >= 0 && shown.loss >= 0);
    assert_int_equal(shown.win + shown.draw + shown.loss, 1000);
    return shown;
}

// The `uci_options` of its config.yml.default. It refuses an engine that does not list them all.
static void engine_plays_with_the_defaults_of_lichess_bot(void **state) {
    (void)state;
    static const char *const OPTIONS[][2] = {{"Move Overhead", "100"},
                                             {"Threads", "4"},
                                             {"Hash", "512"},
                                             {"SyzygyPath", "./syzygy/"},
                                             {"UCI_ShowWDL", "true"}};
    client_start();
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        char listed[64];
        snprintf(listed, sizeof listed, "option name %s type ", OPTIONS[i][0]);
        assert_int_equal(count_lines(client_ask("uci"), listed), 1);
        client_send("setoption name %s value %s", OPTIONS[i][0], OPTIONS[i][1]);
        const bool names_missing_folder = strcmp(OPTIONS[i][0], "SyzygyPath") == 0;
        assert_int_equal(count_lines(client_ask(""), "info string ERROR"), names_missing_folder);
    }
    const Game game = game_after(INITIAL_FEN, "e4");
    const char *output = client_search(
        "ucinewgame\nposition startpos moves e2e4\ngo wtime 900 btime 900 winc 0 binc 0");
    check_search_output(&game, output);
    assert_in_range(shown_wdl(output).draw, 1, 999);
    client_finish();
}

static void chances_are_for_the_side_to_move_and_certain_when_the_result_is(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        Thousandths least;
    } CASES[] = {
        {"6k1/5ppp/8/8/8/8/8/3R2K1 w", {.win = 1000}},
        {"3R2k1/5ppp/8/8/8/8/8/6K1 b", {.loss = 1000}},
        {"7k/5Q2/6K1/8/8/8/8/8 b", {.draw = 1000}},
        {"7k/8/8/8/8/8/8/KB6 w", {.draw = 1000}},
        {"8/8/3k4/8/8/2N2N2/4K3/8 w", {.draw = 1000}},
        {"8/8/3k4/8/8/2N2N2/4K3/8 b", {.draw = 1000}},
        {"7k/4N3/6K1/4N3/8/8/8/8 w", {.win = 1000}},
        {"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", {.win = 900}},
        {"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b", {.loss = 900}},
    };
    client_start();
    assert_lacks(client_search("go depth 3"), "wdl");
    client_send("setoption name UCI_ShowWDL value true");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        client_send("position fen %s", CASES[i].fen);
        const Thousandths shown = shown_wdl(client_search("go depth 4")), least = CASES[i].least;
        assert_true(shown.win >= least.win && shown.draw >= least.draw && shown.loss >= least.loss);
    }
    client_finish();
}

static void strength_is_limited_only_when_asked(void **state) {
    (void)state;
    static const struct {
        const char *setting;
        bool is_limited;
    } STEPS[] = {
        {"UCI_Elo value 600", false},
        {"UCI_LimitStrength value true", true},
        {"UCI_LimitStrength value false", false},
        {"Skill Level value 0", true},
        {"Skill Level value 20", false},
    };
    const Game game = game_after(INITIAL_FEN, "");
    client_start();
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        client_send("setoption name %s", STEPS[i].setting);
        const char *output = client_search("go depth 8");
        check_search_output(&game, output);
        assert_int_equal(number_after(last_line(output, "info depth"), "depth") < 8,
                         STEPS[i].is_limited);
    }
    client_finish();
}

static void analysis_has_full_strength_and_is_kept_from_weak_play(void **state) {
    (void)state;
    client_start();
    client_send("setoption name Skill Level value 0");
    assert_holds(client_search("position fen kbK5/pp6/1P6/8/8/8/8/R7 w\ngo mate 2"), "mate 2 ");
    int64_t nodes[2];
    for (int i = 0; i < 2; i++) {
        client_send("position startpos\nsetoption name UCI_AnalyseMode value false");
        assert_lacks(client_search("go depth 8"), "info depth 8 ");
        const char *output = client_search("setoption name UCI_AnalyseMode value true\ngo depth 8");
        nodes[i] = number_after(last_line(output, "info depth 8 "), "nodes");
    }
    assert_int_equal(nodes[0], nodes[1]);
    client_finish();
}

static void manual_describes_every_option(void **state) {
    (void)state;
    static char manual[1 << 16];
    FILE *file = NULL;
    assert_ok(file_open(SOURCE_FOLDER "/docs/uci.md", "rb", &file));
    assert_true(fread(manual, 1, sizeof manual - 1, file) > 0);
    fclose(file);
    int options = 0;
    for (const char *line = output_of("uci"); (line = strstr(line, "option name ")); options++) {
        line += strlen("option name ");
        char row[80];
        snprintf(row, sizeof row, "| `%.*s` |", (int)(strstr(line, " type ") - line), line);
        if (!parameter_named((Text){line, (size_t)(strstr(line, " type ") - line)}))
            assert_holds(manual, row);
    }
    assert_true(options > 20);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engine_plays_with_the_defaults_of_lichess_bot),
        cmocka_unit_test(chances_are_for_the_side_to_move_and_certain_when_the_result_is),
        cmocka_unit_test(strength_is_limited_only_when_asked),
        cmocka_unit_test(analysis_has_full_strength_and_is_kept_from_weak_play),
        cmocka_unit_test(manual_describes_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
