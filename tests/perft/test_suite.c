// `tura perft --suite`.
#include "tests/support/shell.h"

#define SUITE(contents) "printf '" contents "' > s.epd; tura perft --suite s.epd"
#define TWO_RIGHT "Counts: 2 right, 0 wrong\n"

static void a_suite_reads_however_it_was_saved(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {SUITE(START_FEN " ;D1 20 ;D2 400\\n"), 0, TWO_RIGHT},
        {SUITE(START_FEN "; D1 20; D2 400;"), 0, TWO_RIGHT},
        {SUITE("\\357\\273\\277" KIWIPETE "  ;D1  48\\000\\r\\n\\r\\n" KIWIPETE ";d2\\t2,039\\000"),
         0, TWO_RIGHT},
        {SUITE(KIWIPETE " D1 48\\r" ROOK_ENDING "; perft 2 = 191\\r"), 0, TWO_RIGHT},
        {SUITE("# a\\n// b\\n; c\\n" START_FEN " ;id \"#1; x\" ;D0 1 ;D1 20 # d\\n"), 0, TWO_RIGHT},
        {SUITE("id k\\nepd " KIWIPETE "\\nperft 1 48\\n\\nperft  2 2039 // e\\n"), 0, TWO_RIGHT},
        {SUITE("4k3/8/8/8/8/8/8/5KR1 w G - ;D1 13\\n4k3/8/8/8/8/8/8/5KR1 w K - ;D1 13"), 0,
         TWO_RIGHT},
        {"printf '\\377\\376' > s.epd; printf '" KIWIPETE ";D1 48\\r\\n" KIWIPETE
         ";D2 2039\\r\\n' | iconv -t UTF-16LE >> s.epd; tura perft --suite s.epd",
         0, TWO_RIGHT},
        {SUITE(START_FEN " ;D1 20 ;D2 400 ;D30 1") " --max-depth 2", 0, "1 beyond --max-depth"}};
    const Path folder = scratch_folder("perft-suite-forms");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_wrong_count_is_named_with_its_line_and_position(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {SUITE("\\n" START_FEN " ;D1 21 ;D2 400"), 1,
         "s.epd, line 2: " START_FEN ": depth 1: expected 21, found 20\nCounts: 1 right, 1 wrong"},
        {SUITE("id one\\nepd " START_FEN "\\nperft 1 18446744073709551636"), 1,
         "line 3 (one): " START_FEN ": depth 1: expected 18446744073709551636, found 20"}};
    const Path folder = scratch_folder("perft-suite-wrong");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void what_cannot_be_read_is_named_and_the_rest_is_checked(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {SUITE("8/8 w ;D1 1\\n" START_FEN " ;D1 21 ;D2 400"), 2, "line 1: bad FEN"},
        {SUITE("8/8 w ;D1 1\\n" START_FEN " ;D1 21 ;D2 400"), 2,
         "1 right, 1 wrong; unreadable lines: 1"},
        {SUITE(START_FEN " ;D1 20 ;D2"), 2, "line 1: the count for depth 2 is ''"},
        {SUITE(START_FEN " ;D1 2O"), 2, "is '2O'"},
        {SUITE(START_FEN " ;D1 20 ;E2 400"), 2, "found 'E2'"},
        {SUITE(START_FEN " ;D1 20 400"), 2, "found '400'"},
        {SUITE(START_FEN " ;D64 1"), 2, "the depth is '64'"},
        {SUITE(START_FEN), 2, "has no count"},
        {SUITE("epd " START_FEN "\\nperft 1 20\\nepd 8/8\\nperft 1 20"), 2,
         "line 4: this count follows no readable position"},
        {SUITE("epd " START_FEN "\\nperft 1 20\\nepd " START_FEN), 2, "line 3: no 'perft' line"},
        {SUITE("epd " START_FEN "\\nepd " START_FEN "\\nperft 1 20"), 2, "1 right"},
        {SUITE("# nothing\\n"), 2, "holds no case"},
        {SUITE(START_FEN " ;D2 400") " --max-depth 1", 2, "no case within --max-depth 1"},
        {"tura perft --suite absent", 2, "cannot open absent"},
        {"tura perft --suite .", 2, "it is a folder"}};
    const Path folder = scratch_folder("perft-suite-bad");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_suite_reads_however_it_was_saved),
        cmocka_unit_test(a_wrong_count_is_named_with_its_line_and_position),
        cmocka_unit_test(what_cannot_be_read_is_named_and_the_rest_is_checked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
