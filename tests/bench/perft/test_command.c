// The command line of `tura perft`.
#include "bench/cli/progress.h"
#include "tests/support/shell.h"

// Standard output alone, between brackets.
#define OUTPUT_OF(command) "echo \"[$(" command " 2> errors)]\""

static void a_position_may_be_given_in_any_usual_way(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {OUTPUT_OF("tura perft 3"), 0, "[8902]"},
        {OUTPUT_OF("tura perft 0"), 0, "[1]"},
        {OUTPUT_OF("tura --cpu baseline perft 3 --plain --threads 3 --hash 1"), 0, "[8902]"},
        {OUTPUT_OF("tura perft 2 --fen '" KIWIPETE "'"), 0, "[2039]"},
        {OUTPUT_OF("tura perft --fen '" KIWIPETE "' 2"), 0, "[2039]"},
        {OUTPUT_OF("tura perft 2 --fen " KIWIPETE " --hash 0"), 0, "[2039]"},
        {OUTPUT_OF("tura perft --fen=" KIWIPETE " 0 1 2"), 0, "[2039]"},
        {OUTPUT_OF("tura perft 2 " KIWIPETE), 0, "[2039]"},
        {OUTPUT_OF("tura perft 2 '" KIWIPETE " ;D1 48'"), 0, "[2039]"},
        {OUTPUT_OF("tura perft 1 --moves e2e4 e7e5"), 0, "[29]"},
        {OUTPUT_OF("tura perft --moves '1. e4, 1...e5' 1"), 0, "[29]"},
        {OUTPUT_OF("tura perft 1 --fen 'startpos moves e2e4' --moves e5"), 0, "[29]"},
        {OUTPUT_OF("tura perft 1 --moves $(yes 'Nf3 Nf6 Ng1 Ng8' 2> errors | head -n 5000) e4 e5"),
         0, "[29]"},
        {OUTPUT_OF("tura perft 1 --moves ''"), 0, "[20]"}};
    const Path folder = scratch_folder("perft-positions");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void each_mode_ends_with_the_total(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {OUTPUT_OF("tura perft 2 --divide 'k7/8/8/8/8/8/8/7K w'"), 0,
         "[h1g1: 3\nh1g2: 3\nh1h2: 3\n\n9]"},
        {OUTPUT_OF("tura 2 '7k/8/8/8/8/8/8/7K b - - 0 1' 'h8g8'"), 0,
         "[h1g1 5\nh1g2 5\nh1h2 5\n\n15]"},
        {OUTPUT_OF("tura 1 '" START_FEN "' ''"), 0, "h2h4 1\n\n20]"},
        {OUTPUT_OF("tura 0 '" START_FEN "'"), 0, "[\n1]"},
        {OUTPUT_OF("tura perft 1 --perftree"), 0, "[a2a3 1\n"},
        {OUTPUT_OF("tura perft 3 --stats"), 0, " 8902]"},
        {OUTPUT_OF("tura perft 3 --unique"), 0, " 5362]"},
        {OUTPUT_OF("tura perft 0 --unique"), 0, " 1]"},
        {"tura perft 1 --divide '" KIWIPETE "'", 0, "e1g1: 1"},
        {"tura perft 1 --divide --chess960 '" KIWIPETE "'", 0, "e1h1: 1"},
        {"tura perft 1 --divide '4k3/8/8/8/8/8/8/4K2R w H -'", 0, "e1h1: 1"},
        {"tura perft 1 --divide '4k3/8/8/8/8/8/8/1K5R w K -'", 0, "b1h1: 1"},
        {"tura perft 5 --plain --threads 1", 0, "(last ply counted, no table, 1 thread, "},
        {"tura perft --help", 0, "--max-depth"},
        {"tura perft 3 -h", 0, "--max-depth"},
        {"tura solve -h", 0, "--movetime"},
        {"tura-train fit -h games", 0, "--match-games"},
        {"tura-train --version", 0, "tura-train " TURA_VERSION},
        {"echo 'k7/8/1K6/8/8/8/8/7R w - - dm 1;' | tura solve - --depth 3", 0, "Solved: 1 of 1"},
        {"tura --help", 0, "perft DEPTH"}};
    const Path folder = scratch_folder("perft-modes");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_bad_command_line_is_refused_with_its_cause(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura perft", 2, "the depth is missing"},
        {"tura perft -1", 2, "the depth is '-1'"},
        {"tura perft 64", 2, "from 0 to 63"},
        {"tura perft --fen " KIWIPETE " 2", 2, "before a FEN that has no quotes"},
        {"tura perft 1 --fen", 2, "the board is missing"},
        {"tura perft 1 --fen 8/8/8", 2, "bad FEN"},
        {"tura perft 1 --fen startpos --fen startpos", 2, "given twice"},
        {"tura perft 1 --moves e4 e4", 2, "illegal move e4, in rnbqkbnr/"},
        {"tura perft 1 --threads 0", 2, "--threads is '0'"},
        {"tura perft 1 --stats --unique", 2, "do not combine"},
        {"tura perft 1 --max-depth 1", 2, "is for --suite"},
        {"tura perft --suite s --moves e4", 2, "takes no --fen or --moves"},
        {"tura perft 1 --timeout 5", 0, "--timeout does nothing without --diff"},
        {"tura perft 1 --ask 'p {depth}'", 2, "--ask is for --diff"},
        {"tura perft 1 --diff tura --games 1", 2, "--games is for --diff with no depth"},
        {"tura perft 1 --fast", 2, "unknown flag --fast"},
        {"tura perft 1 >&-", 2, "cannot write the output"},
        {"tura preft 1", 2, "unexpected 'preft'"},
        {"tura perft 1 '4k3/8/8/8/8/8/8/4K3 w K -'", 0, "warning: dropped castling right K"}};
    const Path folder = scratch_folder("perft-refusals");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

// The sanitizers alone need more address space than this.
static void the_default_table_fits_a_limit_on_the_address_space(void **state) {
    (void)state;
#if defined(SANITIZED) || !defined(__linux__)
    skip();
#else
    static const ShellCase CASES[] = {
        {"ulimit -v 200000; tura perft 8 'k7/8/8/8/8/8/8/7K w'", 0, " MB table"},
        {"ulimit -d 200000; tura perft 10 'k7/8/8/8/8/8/8/7K w' --threads 8", 0, " MB table"},
        {"ulimit -v 200000; tura perft 8 --hash 256", 2, "256 MB"}};
    const Path folder = scratch_folder("perft-limit");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
#endif
}

static void the_time_left_follows_from_the_share_done(void **state) {
    (void)state;
    static const struct {
        double share, seconds;
        const char *text;
    } CASES[] = {{0, 5, "[                              ] 0%"},
                 {0.5, 3725, "[###############               ] 50%, 1:02:05 left"},
                 {0.001, 864, "[                              ] 0%, 9.99 days left"},
                 {1, 9, "[##############################] 100%, 0:00:00 left"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(progress_text(CASES[i].share, CASES[i].seconds).text, CASES[i].text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_may_be_given_in_any_usual_way),
        cmocka_unit_test(each_mode_ends_with_the_total),
        cmocka_unit_test(a_bad_command_line_is_refused_with_its_cause),
        cmocka_unit_test(the_default_table_fits_a_limit_on_the_address_space),
        cmocka_unit_test(the_time_left_follows_from_the_share_done)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
