// `tura perft --diff`. Given arguments, this program is the other engine.
#include "bench/perft/diff/explain.h"
#include "tests/bench/perft/diff/mock_engine.h"
#include "tests/support/shell.h"

#define DIFF_WITH(engine, rest) "tura perft --diff 'test_bench_perft_diff_diff " engine "' " rest
#define DIFF(fault, rest) DIFF_WITH("stockfish " fault " black", rest)
#define BREAKS(fault, rest) DIFF_WITH("stockfish " fault " white", rest)
#define PROMOTIONS "'n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -'"
#define SHUFFLED "'1r2k1r1/8/8/8/8/8/8/1R3KR1 w GBgb -'"

static void each_planted_fault_is_found_and_named(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {DIFF("castles-through-check", "4 '" KIWIPETE "'"), 1,
         "side castling, but the king passes through check)"},
        {DIFF("captured-rook-keeps-right", "3 '4k2r/8/6N1/8/8/8/8/4K3 w k -'"), 1,
         "Extra:   e8g8 (kingside castling, but the rook is gone)\nGiven the FEN alone, the engine "
         "lists the right moves. It goes wrong when it plays\ng6h8 (knight capture) in "
         "4k2r/8/6N1/8/8/8/8/4K3 w k - 0 1"},
        {DIFF("pinned-en-passant", "5 '" ROOK_ENDING "'"), 1,
         "FEN:     8/2p5/3p4/KP5r/1R2Pp1k/8/6P1/8 b - e3 0 1\nMoves:   e2e4\nCommand: position "
         "fen " ROOK_ENDING " 0 1 moves e2e4\n\nExtra:   f4e3 (en passant, but it exposes the "
         "king)\n"},
        {DIFF("pinned-en-passant", "1 '8/8/8/8/1R2Pp1k/8/8/K7 b - e3'"), 1, "Extra:   f4e3"},
        {DIFF("no-bishop-promotion", "3 " PROMOTIONS), 1,
         "Missing: g2g1b (under-promotion to a bishop)"},
        {DIFF("no-en-passant", "4 --moves e4 b5 h3"), 1, " (en passant)\n"},
        {DIFF("ignores-diagonal-pins", "4"), 1, "but the piece is pinned to its king)"},
        {DIFF("doubled-promotion", "3 " PROMOTIONS), 1, "(listed twice)"},
        {DIFF("always-queens", "3 '7k/8/8/8/8/8/p7/4K3 b - -'"), 1,
         "It goes wrong when it plays\na2a1"},
        {DIFF("counts-a-mate-as-a-leaf", "2 --moves e4 g5 d4 f6"), 1, "Look at what only"},
        {DIFF("wrong-total", "2 --moves e4"), 1, "the total is 21, not 20"}};
    const Path folder = scratch_folder("perft-faults");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_sound_engine_shows_no_difference(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {DIFF("none", "3 '" KIWIPETE "'"), 0, "No difference up to depth 3: 97862\n"},
        {DIFF("none", "2 --moves f3 e5 g4 Qh4"), 0, "depth 2: 0\n"},
        {"tura perft 3 --diff tura " SHUFFLED, 0, "No difference"},
        {"printf '#!/bin/sh\\nyes option name Show PV type spin default 1 min 0 max 9 | head "
         "-150\\n"
         "exec tura\\n' >chatty; chmod +x chatty; tura perft 3 --diff ./chatty",
         0, "No difference"}};
    const Path folder = scratch_folder("perft-sound");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

// The engine shares the shell's output, so each of these would wait for one that was left running.
static void an_engine_that_gives_no_answer_is_ended_and_described(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {BREAKS("hangs", "2 --timeout 0.5"), 2, "within 0.5 s (--timeout)"},
        {BREAKS("babbles", "2 --timeout 0.5"), 2, "within 0.5 s (--timeout)"},
        {BREAKS("repeats", "2"), 2, "more moves than any position has"},
        {BREAKS("exits", "2"), 2, "exited with status 3\nwhen sent: position fen " START_FEN},
        {BREAKS("dies", "2"), 2, "died of signal 15"},
        {DIFF_WITH("stash none white", "2 " SHUFFLED), 2, "has no option UCI_Chess960"}};
    const Path folder = scratch_folder("perft-silent");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

// The pipe to `grep` closes only when the program under test has gone too.
static void an_interrupt_ends_the_other_program(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"echo 'read word; kill $PPID; sleep 20; echo alive >&2' > tested; "
         "echo \"[$(tura perft 2 --diff 'sh tested' 2>&1 | grep alive)]\"",
         0, "[]"}};
    const Path folder = scratch_folder("perft-interrupt");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_suite_gives_the_positions_to_compare(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"printf '%s ;D1 %s\\n' " PROMOTIONS " 0 '" KIWIPETE "' 48 | sed 's/D1 0/D9 1/' > s.epd; "
         "echo '" ROOK_ENDING
         " ;D1 14 ;D2 191 ;D3 2812' >> s.epd; " DIFF("none", "--suite s.epd --max-depth 3"),
         0, "differs in 0 of 3 positions"},
        {DIFF("no-bishop-promotion", "--suite s.epd --max-depth 3"), 1, "differs in 1 of 3"},
        {"tail -n 1 s.epd | " DIFF("pinned-en-passant", "--suite -"), 1,
         "line 1: " ROOK_ENDING " 0 1: the engine differs at depth 2."},
        {BREAKS("exits", "--suite s.epd --max-depth 3"), 2,
         "s.epd, line 2: test_bench_perft_diff_diff stockfish exits"}};
    const Path folder = scratch_folder("perft-diff-suite");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void an_illegal_move_is_told_by_its_flaw(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        MoveText move;
        const char *words;
    } CASES[] = {
        {START_FEN, {"e7e5"}, "White has no piece on e7"},
        {START_FEN, {"e2e9"}, "not a move"},
        {START_FEN, {"e1g1"}, "kingside castling, but a piece is in the way"},
        {START_FEN, {"a1a3"}, "rook move, but a piece is in the way"},
        {START_FEN, {"a1a2"}, "lands on a piece of its own side"},
        {START_FEN, {"g1a3"}, "does not move that way"},
        {START_FEN, {"e2d3"}, "nothing to capture"},
        {START_FEN, {"e2e4q"}, "only a promotion has a fifth letter"},
        {"4k3/8/8/8/8/4n3/4P3/4K3 w - -", {"e2e4"}, "double pawn push, but a piece is in the way"},
        {"4k3/P7/8/8/8/8/8/4K3 w - -", {"a7a8"}, "must promote"},
        {"4k3/P7/8/8/8/8/8/4K3 w - -", {"a7a8k"}, "must promote"},
        {"4k3/8/8/8/8/8/8/R3K3 w - -", {"e1c1"}, "queenside castling, but the right to it is lost"},
        {"4k3/8/8/8/8/8/8/R3K3 w Q -", {"e1a1"}, "the king's two steps"},
        {"4k3/8/8/8/8/8/8/R3K3 w A -", {"e1c1"}, "the king taking its rook"},
        {"k3r3/8/8/8/8/8/8/4K2R w K -", {"e1g1"}, "the king is in check"},
        {"k5r1/8/8/8/8/8/8/4K2R w K -", {"e1g1"}, "the king ends in check"},
        {"k7/8/8/8/8/8/8/rRK5 w B -", {"c1b1"}, "the king ends in check"},
        {"k3r3/8/8/8/8/8/8/4K2R w - -", {"e1e2"}, "king move, but the square is attacked"},
        {"k3r3/8/8/8/8/8/8/4K2R w - -", {"h1h2"}, "leaves the king in check"},
        {"k3r3/8/8/8/8/5n2/8/4KR2 w - -", {"f1f3"}, "rook capture, but only the king may move"},
        {"k7/8/8/3pP3/8/8/8/4K3 w - -", {"e5d6"}, "has not just advanced"},
        {"k1b5/8/8/3pP3/8/7K/8/8 w - d6", {"e5d6"}, "en passant, but it leaves the king in check"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        PerftLine line;
        ParsedFen parsed;
        assert_ok(line_start(&line, text_of(CASES[i].fen), &parsed));
        const Explanation said = explain_illegal_move(&line.end, line.variant, CASES[i].move);
        if (!strstr(said.text, CASES[i].words))
            fail_msg("%s in %s: %s", CASES[i].move.text, CASES[i].fen, said.text);
    }
}

static void a_line_keeps_its_castling_style_and_passed_square_however_quoted(void **state) {
    (void)state;
#define FIELDS "4k3/8/8/3p4/8/8/8/R3K3 w A d6"
    static const char *const FENS[] = {FIELDS, "'" FIELDS "'", "\" " FIELDS " \"", FIELDS ";D1 1"};
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        PerftLine line;
        ParsedFen parsed;
        assert_ok(line_start(&line, text_of(FENS[i]), &parsed));
        const LineText command = line_command(&line);
        assert_string_equal(command.text, "position fen " FIELDS " 0 1");
    }
}

int main(int argc, char **argv) {
    engine_init();
    if (argc > 3)
        return run_mock_engine(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_planted_fault_is_found_and_named),
        cmocka_unit_test(a_sound_engine_shows_no_difference),
        cmocka_unit_test(an_engine_that_gives_no_answer_is_ended_and_described),
        cmocka_unit_test(an_interrupt_ends_the_other_program),
        cmocka_unit_test(a_suite_gives_the_positions_to_compare),
        cmocka_unit_test(a_line_keeps_its_castling_style_and_passed_square_however_quoted),
        cmocka_unit_test(an_illegal_move_is_told_by_its_flaw)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
