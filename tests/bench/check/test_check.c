// `tura check`. Given arguments, this program is the engine.
#include "bench/check/finding.h"
#include "tests/bench/client/mock_player.h"
#include "tests/support/shell.h"

#define MOCK(fault) "'test_bench_check_check mock " fault "'"

static const struct {
    const char *fault;
    Finding finding;
} PLANTED[] = {
    {"no-uciok", NO_UCIOK},
    {"never-flushes", NO_FLUSH},
    {"no-readyok", NO_READYOK},
    {"writes-UCIOK", MISSPELLS_KEYWORD},
    {"prompts", MISSPELLS_KEYWORD},
    {"hangs-at-debug", STOPS_ANSWERING},
    {"dies-of-ucinewgame", CRASHES},
    {"dies-of-setoption", CRASHES},
    {"dies-of-no", CRASHES},
    {"dies-of-ponderhit", CRASHES},
    {"ignores-quit", NO_QUIT},
    {"silent-when-mated", NO_BEST_MOVE},
    {"answers-twice", SECOND_BEST_MOVE},
    {"answers-idle-stop", SECOND_BEST_MOVE},
    {"ignores-depth", IGNORES_DEPTH},
    {"ignores-nodes", IGNORES_NODES},
    {"overruns-movetime", IGNORES_MOVE_TIME},
    {"ignores-mate", IGNORES_MATE},
    {"ignores-clock", OVERRUNS_CLOCK},
    {"reads-wtime", READS_WRONG_CLOCK},
    {"reads-winc", READS_WRONG_CLOCK},
    {"spends-increment", SPENDS_INCREMENT},
    {"spends-all-at-last-move", OVERRUNS_LAST_MOVE},
    {"panics-on-a-low-clock", OVERRUNS_LOW_CLOCK},
    {"zero-is-no-limit", THINKS_AT_ZERO},
    {"needs-winc", NEEDS_EVERY_FIELD},
    {"needs-btime", NEEDS_EVERY_FIELD},
    {"ignores-stop", IGNORES_STOP},
    {"ignores-stop-after-isready", IGNORES_STOP},
    {"loses-early-stop", LOSES_EARLY_STOP},
    {"no-move-in-a-hurry", NO_MOVE_IN_A_HURRY},
    {"deaf-in-search", DEAF_WHILE_SEARCHING},
    {"stops-at-isready", STOPS_AT_ISREADY},
    {"ends-infinite", ENDS_INFINITE},
    {"ends-ponder", ENDS_PONDER},
    {"ends-ponder-when-mated", ENDS_PONDER},
    {"ignores-ponderhit", IGNORES_PONDER_HIT},
    {"loses-early-ponderhit", LOSES_EARLY_PONDER_HIT},
    {"always-illegal", ILLEGAL_BEST_MOVE},
    {"illegal-ponder-move", ILLEGAL_PONDER_MOVE},
    {"illegal-pv", ILLEGAL_LINE},
    {"writes-e1h1", MISSPELLS_MOVE},
    {"writes-san", MISSPELLS_MOVE},
    {"writes-capital-promotion", MISSPELLS_MOVE},
    {"writes-no-promotion", MISSPELLS_MOVE},
    {"writes-e1g1-in-960", MISREADS_CHESS960},
    {"drops-moves", MISREADS_MOVES},
    {"reads-100-plies", MISREADS_LONG_GAME},
    {"keeps-its-position", KEEPS_OLD_POSITION},
    {"ignores-fen", MISREADS_FEN},
    {"castling-leaves-the-rook", MISREADS_CASTLING},
    {"ignores-rights-field", MISREADS_RIGHTS},
    {"moves-keep-rights", MISREADS_RIGHTS},
    {"ignores-en-passant-field", MISREADS_EN_PASSANT},
    {"en-passant-leaves-the-pawn", MISREADS_EN_PASSANT},
    {"always-queens", MISREADS_PROMOTION},
    {"gives-up-at-repetition", GIVES_UP_NEAR_DRAW},
    {"invents-a-move", INVENTS_MOVE},
    {"scores-in-pawns", UNREADABLE_INFO},
    {"mates-in-plies", WRONG_MATE_SCORE},
    {"mates-without-sign", WRONG_MATE_SCORE},
    {"scores-for-white", WRONG_SCORE_SIGN},
    {"has-no-name", NO_NAME},
    {"bad-option", BAD_OPTION_LINE},
    {"searches-too-deep", GOES_PAST_LIMIT},
    {"ignores-searchmoves", IGNORES_SEARCH_MOVES},
    {"shows-nothing", NO_SCORE_SHOWN},
    {"shows-another-move", LINE_OF_ANOTHER_MOVE},
    {"mates-in-centipawns", MATE_IN_CENTIPAWNS},
    {"never-castles", MISSES_SPECIAL_MATE},
    {"outlives-its-input", OUTLIVES_INPUT},
};

// The runs mostly wait, so they run side by side. The first finding must be the planted one.
static void each_planted_fault_is_found_and_named(void **state) {
    (void)state;
    const Path folder = scratch_folder("check-faults");
    char script[4096] = "for fault in";
    for (int i = 0; i < COUNT_OF(PLANTED); i++)
        string_append(script, sizeof script, " %s", PLANTED[i].fault);
    string_append(script, sizeof script,
                  "; do (tura check \"test_bench_check_check mock $fault\" --timeout 6 >$fault; "
                  "echo $? >$fault.status) & done; wait");
    assert_string_equal(run_shell(&folder, script).output, "");
    for (int i = 0; i < COUNT_OF(PLANTED); i++) {
        const Finding finding = PLANTED[i].finding;
        char command[200], words[200];
        snprintf(command, sizeof command, "cat %s.status; grep -m 1 '^%s' %s", PLANTED[i].fault,
                 is_fault(finding) ? "FAULT" : "Remark", PLANTED[i].fault);
        snprintf(words, sizeof words, "%d\n%s: %s.\n", is_fault(finding),
                 is_fault(finding) ? "FAULT" : "Remark", finding_text(finding).title);
        check_shell_cases(&folder, &(ShellCase){command, 0, words}, 1);
    }
}

static void a_sound_engine_passes_however_weak(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura check tura >tura.txt & tura check " MOCK("none") " && wait $!", 0,
         "ok      quit         and the end of input\n0 faults and 0 remarks"},
        {"cat tura.txt", 0, "\n0 faults and 0 remarks"},
        {"grep -c -v ^ok tura.txt", 0, "2\n"}};
    const Path folder = scratch_folder("check-sound");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_fault_comes_with_lines_to_paste_and_the_answer(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura check " MOCK("invents-a-move") " --only nomove", 1,
         "Sent:\nuci\nucinewgame\nisready\nposition fen R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1\n"
         "go depth 2\nCame back:\nbestmove a1a1\nFAILED  nomove"},
        {"tura check " MOCK("dies-of-ponderhit") " --only ponder", 1,
         "uci\nsetoption name Ponder value true\nucinewgame\n"},
        {"tura check " MOCK("always-illegal") " --only depth", 1, "bestmove e1}e9\n"}};
    const Path folder = scratch_folder("check-report");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void one_fault_neither_hides_a_crash_nor_passes_a_probe(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura check " MOCK("illegal-pv-and-dies-late") " --only games", 1, "It crashes or exits"},
        {"tura check " MOCK("no-readyok") " --only isready --timeout 2", 1, "skipped isready"}};
    const Path folder = scratch_folder("check-hidden");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void what_cannot_be_checked_is_trouble(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura check ./absent", 2, "cannot run ./absent"},
        {"tura check .", 2, ". is a folder"},
        {": >plain; tura check ./plain", 2, "chmod +x"},
        {"tura check false", 2, "false exited with status 1 before it answered uci"},
        {"tura check python3 engine.py", 2, "goes in quotes"},
        {"tura check tura --only all", 2, "--only takes one of idle stop"},
        {"tura check --help", 0, "Usage: tura check"}};
    const Path folder = scratch_folder("check-trouble");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(int argc, char **argv) {
    engine_init();
    if (argc > 2)
        return run_mock_player(argv[2]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_planted_fault_is_found_and_named),
        cmocka_unit_test(a_sound_engine_passes_however_weak),
        cmocka_unit_test(a_fault_comes_with_lines_to_paste_and_the_answer),
        cmocka_unit_test(one_fault_neither_hides_a_crash_nor_passes_a_probe),
        cmocka_unit_test(what_cannot_be_checked_is_trouble)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
