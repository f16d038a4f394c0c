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

// Each holds two counts, of which one is 400, and is given to printf.
static const char *const LAYOUTS[] = {
    START_FEN " ;D1 20 ;D2 400\\n",
    "id a\\nepd " START_FEN "\\nperft 1 20\\nperft 2 400\\n",
    START_FEN " ;1 20 ;2 400\\n",
    START_FEN ",20,400\\n",
    "\"" START_FEN "\"\\t20\\t400\\n",
    START_FEN ",2,400,\\n" KIWIPETE ",1,48,\\n",
    START_FEN "; 2; 400;\\n" KIWIPETE "; 2; 2,039; 351; kiwipete\\n",
    "FEN,Depth,Nodes\\n" START_FEN ",2,400\\n,,\\n" KIWIPETE ",2,\"2,039\"\\n",
    "Position;NODE_COUNT;ms;ply;fen\\none;400;7;2;" START_FEN "\\ntwo;48;0;1;" KIWIPETE "\\n",
    "#,fen,D1,perft(2),Depth 3\\n1," START_FEN ",20,400,\\n",
    "| FEN | 1 | 2 |\\n|---|--:|--:|\\n| " START_FEN " | 20 | 400 |\\n",
    "FEN;Depth;Nodes\\nstartpos;2;400\\n" KIWIPETE ";2;2.039\\n",
    "startpos\\t2\\t400\\n" KIWIPETE "\\t2\\t2 039\\n",
    "[{\"fen\":\"startpos\",\"by\":{\"a\":1},\"depth\":2,\"nodes\":400},"
    "{\"fen\":\"startpos\",\"wanted\":{\"depth\":1,\"nodes\":20}}]",
    "[{\"depth\":2,\"nodes\":400,\"fen\":\"" START_FEN "\"},{\"FEN\":\"" KIWIPETE
    "\",\"Depth\":1,\"Nodes\":\"48\"}]",
    "[\\n {\\n  \"depth\": 2,\\n  \"note\": \"# } \\\\\" ]\",\\n  \"nodes\": 400,\\n  "
    "\"fen\":\\n\"" START_FEN
    "\"\\n },\\n {\"depth\": 1, \"nodes\": 3, \"fen\": \"k7\\\\/8/8/8/8/8/8/7K w\"}\\n]\\n"};

static void each_layout_passes_a_right_count_and_catches_a_wrong_one(void **state) {
    (void)state;
    static const ShellCase CHANGES[] = {
        {"cat", 0, TWO_RIGHT},
        {"sed s/400/401/", 1, "depth 2: expected 401, found 400\nCounts: 1 right, 1 wrong\n"},
        {"tr '\\n' '\\r'", 0, TWO_RIGHT},
        {"(printf '\\357\\273\\277'; awk '{printf \"%s \\r\\n\\r\\n\", $0}')", 0, TWO_RIGHT},
        {"(printf 'Perft results, 12/24/2025\\nEPD and counts\\nPerft 6 from startpos\\n\\n'; cat)",
         0, TWO_RIGHT}};
    const Path folder = scratch_folder("perft-suite-layouts");
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        for (int j = 0; j < COUNT_OF(CHANGES); j++) {
            char command[800];
            snprintf(command, sizeof command, "printf '%s' | %s | tura perft --suite -", LAYOUTS[i],
                     CHANGES[j].command);
            check_shell_cases(&folder, &(ShellCase){command, CHANGES[j].status, CHANGES[j].words},
                              1);
        }
    }
}

static void numbers_without_labels_are_read_as_the_whole_file_suggests(void **state) {
    (void)state;
#define SIX_MOVES "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"
    static const ShellCase CASES[] = {
        {SUITE(SIX_MOVES ",6,264"), 2, "line 1: '6' and '264' are ambiguous"},
        {SUITE(SIX_MOVES ",6,264,9467"), 0, "3 right"},
        {SUITE(SIX_MOVES ",6,264\\n" START_FEN ",20,400"), 0, "4 right"},
        {SUITE(SIX_MOVES ",6,264\\n" START_FEN ",2,400") " --max-depth 5", 0,
         "1 right, 0 wrong, 1 beyond"},
        {SUITE(SIX_MOVES ",6,706045033") " --max-depth 5", 2, "no case within"},
        {SUITE("fen,1,2\\n" SIX_MOVES ",6,264"), 0, TWO_RIGHT},
        {SUITE(SIX_MOVES ",7,264"), 1, "depth 1: expected 7, found 6"},
        {SUITE(START_FEN ",19,401"), 1, "0 right, 2 wrong"},
        {SUITE(START_FEN ",2,400\\n" START_FEN ",3,8902\\n" START_FEN ",20,400"), 2,
         "line 3: 20 looks more like a count than a depth"},
        {SUITE(START_FEN "; 20 400"), 2, "20 looks more like a count"},
        {SUITE(START_FEN ",3,8,902"), 2, "is '8,902' one count or two cells?"},
        {SUITE(START_FEN ",20,400,8,902"), 2, "is '8,902' one count or two cells?"},
        {SUITE(START_FEN ",2,400,123"), 0, "1 right"},
        {SUITE(START_FEN ",2,401,123"), 1, "expected 401, found 400"},
        {SUITE(START_FEN " 2 400"), 2, "found '2'"}};
    const Path folder = scratch_folder("perft-suite-bare");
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
        {SUITE(START_FEN " ;D1 20.000"), 2, "is '20.000'"},
        {SUITE("perft 1 20\\n" START_FEN " ;D1 20"), 2, "line 1: this count follows no"},
        {SUITE(START_FEN ",20,400,0.125"), 2, "is '0.125'"},
        {SUITE(START_FEN " ;D1 2O"), 2, "is '2O'"},
        {SUITE(START_FEN " ;D1 20 ;E2 400"), 2, "found 'E2'"},
        {SUITE(START_FEN " ;D1 20 400"), 2, "found '400'"},
        {SUITE(START_FEN " ;D64 1"), 2, "the depth is '64'"},
        {SUITE(START_FEN), 2, "has no count"},
        {SUITE("epd " START_FEN "\\nperft 1 20\\nepd 8/8\\nperft 1 20"), 2,
         "line 4: this count follows no readable position"},
        {SUITE("epd " START_FEN "\\nperft 1 20\\nepd " START_FEN), 2, "line 3: no 'perft' line"},
        {SUITE("epd " START_FEN "\\nepd " START_FEN "\\nperft 1 20"), 2, "1 right"},
        {SUITE(START_FEN ",20,4OO"), 2, "the count for depth 2 is '4OO'"},
        {SUITE("fen,depth,nodes\\n" START_FEN ",3,8,902"), 2, "a number with commas needs quotes"},
        {SUITE("fen,depth\\n" START_FEN ",2"), 2, "no value is named 'nodes'"},
        {SUITE("fen,nodes\\n" START_FEN ",20"), 2, "no value is named 'depth'"},
        {SUITE("fen,depth,nodes,total\\n" START_FEN ",1,20,20"), 2, "more than one value is named"},
        {SUITE("[{\"fen\":\"startpos\",\"depth\":1}]"), 2, "no value is named 'nodes'"},
        {SUITE("[{\"fen\":\"startpos\",\"depth\":1,\"nodes\":20},"), 2, "the JSON is cut off"},
        {SUITE(START_FEN " ;D1 20\\nstray words"), 2, "line 2: bad FEN"},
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
        cmocka_unit_test(each_layout_passes_a_right_count_and_catches_a_wrong_one),
        cmocka_unit_test(numbers_without_labels_are_read_as_the_whole_file_suggests),
        cmocka_unit_test(a_wrong_count_is_named_with_its_line_and_position),
        cmocka_unit_test(what_cannot_be_read_is_named_and_the_rest_is_checked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
