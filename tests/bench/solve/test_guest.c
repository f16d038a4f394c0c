// `tura solve --engine`. Given arguments, this program is the engine.
#include "tests/bench/client/mock_player.h"
#include "tests/support/shell.h"

#define SOLVE(fault, rest) "tura solve s.epd --engine 'test_bench_solve_guest mock " fault "' " rest

static void another_engine_is_judged_as_tura_is(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"printf '%s\\n' '7k/8/5K2/8/8/8/8/R7 w - - dm 2;' 'k4r2/8/8/8/8/7p/7P/6KR w H - bm O-O;' "
         "'4R3/8/8/8/6p1/5kp1/8/4K2R w K - bm O-O#;' >s.epd; " SOLVE("none", "--depth 4 --all"),
         0, "solved line 3: played O-O# (#1, depth 1); best O-O#\nSolved: 3 of 3"},
        {"tura solve s.epd --engine tura --nodes 5k --hash 1 --threads 1", 0, "Solved: 3 of 3"},
        {SOLVE("mates-in-plies", "--depth 4"), 1, "the line does not end in its mate"},
        {SOLVE("shows-nothing", "--depth 4"), 1, "(no score, depth 0); mate #2\nSolved: 2 of 3"},
        {SOLVE("always-crashes", ""), 1, "The engine died of signal 9.\nSent:\nuci\nucinewgame\n"},
        {SOLVE("ignores-nodes", "--nodes 1 --timeout 0.1"), 1, "Solved: 0 of 3"},
        {SOLVE("always-illegal", "--depth 1"), 1, "'e1}e9' is no legal move."},
        {SOLVE("none", "--threads 2"), 2, "has no option 'Threads'"},
        {SOLVE("none", "--network material"), 2, "are for Tura"},
        {"tura solve s.epd --option Hash=1", 2, "need --engine"}};
    const Path folder = scratch_folder("solve-guest");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(int argc, char **argv) {
    engine_init();
    if (argc > 2)
        return run_mock_player(argv[2]);
    const struct CMUnitTest tests[] = {cmocka_unit_test(another_engine_is_judged_as_tura_is)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
