// `tura perft --diff` finds out how to talk to an engine. Given arguments, this program is one.
#include "tests/bench/perft/diff/mock_engine.h"
#include "tests/support/shell.h"

#define DIFF(engine, rest)                                                                         \
    "tura perft --diff 'test_bench_perft_diff_dialects " engine " white' " rest

static void check_dialect(const MockDialect *dialect, const char *fault, const char *rest,
                          int status, const char *words) {
    char command[400];
    snprintf(command, sizeof command, DIFF("%s %s", "%s %s"), dialect->name, fault, rest,
             strcmp(dialect->name, "odd") == 0 ? "--ask 'load {fen}; walk {depth}'" : "");
    const Path folder = scratch_folder("perft-dialects");
    check_shell_cases(&folder, &(ShellCase){command, status, words}, 1);
}

static void a_sound_generator_passes_in_every_dialect(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(MOCK_DIALECTS); i++)
        check_dialect(&MOCK_DIALECTS[i], "none", "3 '" BUSY_FEN "' --moves bxa8=N gxh1=R", 0,
                      "No difference up to depth 3: ");
}

static void a_fault_is_found_in_every_dialect(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(MOCK_DIALECTS); i++)
        check_dialect(&MOCK_DIALECTS[i], "castles-through-check", "3 '" KIWIPETE "'", 1,
                      "side castling, but the king passes through check)");
}

// The answers by which the dialect is learnt are then wrong themselves.
static void a_fault_in_the_simplest_moves_does_not_hide_the_dialect(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(MOCK_DIALECTS); i++)
        check_dialect(&MOCK_DIALECTS[i], "pawn-captures-ahead", "", 1, "FAILED  pawn pushes");
}

static void what_was_found_is_said(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {DIFF("berserk none", "1"), 0,
         "answers 'go perft {depth}', and prints each move's count and a total"},
        {DIFF("weiss none", "1"), 0, "answers 'perft {depth} {fen}', and prints only a total"},
        {DIFF("perftree none", "1"), 0, "takes the arguments '{depth} {fen} {moves}'"},
        {DIFF("perftree none", "1 --ask '{depth} {fen}'"), 0,
         "takes the arguments '{depth} {fen}'"},
        {DIFF("tutorial none", "1"), 0, "does not play the moves that follow a FEN"},
        {DIFF("letter-apart prints-no-new-piece", ""), 1, "(listed again: print the new piece too"},
        {DIFF("buffered none", "1 --timeout 0.5"), 0, "does it flush its output"}};
    const Path folder = scratch_folder("perft-dialects-said");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_failure_shows_what_was_sent_what_came_back_and_what_is_needed(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {DIFF("odd none", ""), 2, " w - - 0 1;go perft 2\ngot: nothing\n"},
        {DIFF("odd none", ""), 2, "the least that an engine must do"},
        {DIFF("odd none", ""), 2, "can still be tested with tura check"},
        {DIFF("ethereal none", "--ask 'go perft {depth}'"), 2, "(it searched instead of counting)"},
        {DIFF("berserk none", "--ask 'perft {depth}'"), 2, "the same whatever the position"},
        {"tura perft --diff 'echo no such thing'", 2, "got: no such thing\n"},
        {"tura perft --diff cat", 2, "no way of asking cat gave a count"},
        {"tura perft --diff false", 2, "exited with status 1"},
        {"tura perft --diff ./absent", 2, "cannot run ./absent"},
        {": > e.py; tura perft --diff ./e.py", 2, "a script needs its interpreter"},
        {"tura perft --diff cat --ask perft", 2, "--ask needs {depth}"},
        {"tura perft --diff cat --ask '{depth} {board}'", 2, "but not '{board}'"}};
    const Path folder = scratch_folder("perft-dialects-failed");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(int argc, char **argv) {
    engine_init();
    if (argc > 3)
        return run_mock_engine(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_generator_passes_in_every_dialect),
        cmocka_unit_test(a_fault_is_found_in_every_dialect),
        cmocka_unit_test(a_fault_in_the_simplest_moves_does_not_hide_the_dialect),
        cmocka_unit_test(what_was_found_is_said),
        cmocka_unit_test(a_failure_shows_what_was_sent_what_came_back_and_what_is_needed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
