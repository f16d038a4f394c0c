// `tura review` from a shell. It judges by material alone here, so no network changes the results.
#include "tests/support/shell.h"

#define REVIEW "tura review --network material --nodes 2000 "
#define FLAT " 2>/dev/null | tr -s '\\n ' ' '"

static const char GAMES[] =
    "[White \"Fool, \u00C9mile\"]\n[Black \"</script><script>x\"]\n\n"
    "1. f3 { [%clk 0:01:00] [%eval 9.99] <script>y } e5 2. g4 (2. e4 $1) Qh4# 0-1\n\n"
    "[White \"Other\"]\n[Annotator \"Tura Club 2\"]\n\n1. e4 e5 2. Nf3 Qg5!? 3. a3 Qe7 *\n";

static Path folder;

static void games_come_back_scored_marked_and_explained(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {REVIEW "g.pgn" FLAT, 0, "[Annotator \"Tura " TURA_VERSION "\"]"},
        {REVIEW "g.pgn" FLAT, 0, "1. f3 { [%clk 0:01:00] <script>y [%eval 0.00] } 1... e5"},
        {REVIEW "g.pgn" FLAT, 0, "2. g4 $4 { [%eval #-1] Blunder. Allows mate in 1 (2... Qh4#). "},
        {REVIEW "g.pgn" FLAT, 0, ") (2. g4 Qh4#) (2. e4 $1) 2... Qh4# 0-1"},
        {REVIEW "g.pgn" FLAT, 0, "[Annotator \"Tura Club 2\"]"},
        {REVIEW "g.pgn" FLAT, 0, "Qg5 $5 { [%eval"},
        {REVIEW "g.pgn" FLAT, 0,
         "Misses taking the queen on g5 (3. Nxg5). Nxg5 was best. } (3. Nxg5 "},
        {REVIEW "g.pgn 2>&1 >/dev/null | tr -s ' '", 0, "Black 2 100% 0 0 0 0\nGame 2: Other - ?"},
        {"echo '1.e4 --  2.d4' | " REVIEW "-" FLAT, 0, "2. d4 { [%eval 0.00] } *"},
        {"echo '[Event \"x\"]' | " REVIEW "- --html /dev/null", 0, "no moves"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void output_is_the_same_on_any_threads_and_from_an_earlier_review(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"for n in 1 3; do tura review g.pgn --nodes 2000 --threads $n >$n.pgn; done; cmp 1.pgn "
         "3.pgn",
         0, ""},
        {"tura review 1.pgn --nodes 2000 | cmp - 1.pgn", 0, ""},
        {REVIEW "g.pgn --side black >b.pgn; " REVIEW "1.pgn --side black | cmp - b.pgn", 0, ""},
        {REVIEW "g.pgn" FLAT
                "| sed 's/best. } (3. Nxg5/& {mine}/; s/Nxg5 was/Nxg5\\nwas/' | " REVIEW "-" FLAT,
         0, ") (3. Nxg5 { mine }"},
        {REVIEW "g.pgn" FLAT "| sed 's/Blunder. Allows[^}]*/Ouch. &Never again./' | " REVIEW
                "- --side black" FLAT,
         0, "2. g4 { Ouch. Never again. [%eval #-1] } (2. e4 $1)"},
        // A program has dropped the ledger.
        {REVIEW "g.pgn 2>/dev/null | grep -v TuraReview | " REVIEW "-" FLAT
                "| grep -o 'Allows mate\\|(2. g4' | wc -l",
         0, "2\n"},
        {REVIEW "g.pgn" FLAT "| sed 's/Blunder. Allows/Blunder. Ouch! Allows/' | " REVIEW "-" FLAT,
         0, "{ Blunder. Ouch! Allows mate in 1 "},
        // Tura's line is deleted, and the player's own starts with the same move.
        {REVIEW "g.pgn" FLAT "| sed 's/(3. Nxg5 [^)]*)/(3. Nxg5 a5)/' | " REVIEW "-" FLAT, 0,
         ") (3. Nxg5 a5) 3... Qe7"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void one_side_or_one_player_may_be_marked(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {REVIEW "g.pgn --side BLACK" FLAT, 0, "2. g4 { [%eval #-1] } (2. e4 $1)"},
        {REVIEW "g.pgn --player OTHER" FLAT, 0, "2. g4 (2. e4 $1)"},
        {REVIEW "g.pgn --player fool 2>&1 | tr -s ' '", 0, "fool, in 1 game\nmoves accuracy"},
        {REVIEW "g.pgn --player other 2>&1 | tr -s ' '", 0, "\nOpening 3 "},
        {REVIEW "g.pgn --player nobody", 2, "no game in g.pgn was played by 'nobody'"},
        {REVIEW "g.pgn --player '\u00C9mile fool' 2>&1", 0, "in 1 game"},
        {REVIEW "g.pgn --player fool --side black", 2,
         "'fool' as Black; the first is between 'Fool, "},
        {REVIEW "g.pgn --side red", 2, "not white or black"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void puzzles_are_solved_by_solve(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {REVIEW "g.pgn --puzzles p.epd >/dev/null 2>&1; cat p.epd", 0,
         "w KQkq - bm Nxg5; c0 \"Other - ?\"; c1 \"3. a3 was played. Blunder. "},
        {"cat p.epd", 0, "best.\"; fmvn 3; hmvc 2; id \"game 2, White's move 3\";"},
        {"tura solve p.epd --network material --depth 4", 0, "Solved: 1 of 1"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void names_and_comments_stay_text_in_the_page(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {REVIEW "g.pgn --html p.html >/dev/null 2>&1; grep -o '</*script' p.html | wc -l", 0,
         "6\n"},
        {"grep -F '\\u003c/script\\u003e\\u003cscript\\u003ex' p.html", 0, "\\u003cscript\\u003ex"},
        {"grep -o '.......script......y' p.html", 0, "\\u003cscript\\u003ey"},
        {"grep -E 'innerHTML|outerHTML|insertAdjacentHTML|document.write|https?:' p.html", 1, ""},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void trouble_is_named_and_nothing_is_lost(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"printf '\\n1.e4  e5 2.Ke3\\n\\n' | cat - g.pgn >bad.pgn; " REVIEW "bad.pgn >out.pgn", 2,
         "bad.pgn, line 2: game 1 is reviewed only in part: illegal move Ke3"},
        {"grep -o 'read: 2.Ke3 ..eval' out.pgn; grep -c Annotator out.pgn", 0,
         "read: 2.Ke3 [%eval\n3\n"},
        {"cp g.pgn kept.pgn; ln -s kept.pgn link; " REVIEW "kept.pgn --html link", 2,
         "would overwrite"},
        {REVIEW "- --puzzles kept.pgn <kept.pgn", 2, "would overwrite"},
        {"(" REVIEW "kept.pgn >>kept.pgn)", 2, "would go into the input"},
        {"(" REVIEW "- <kept.pgn >>kept.pgn)", 2, "would go into the input"},
        {REVIEW "g.pgn --html --puzzles", 2, "--html needs a value"},
        {REVIEW "g.pgn --html new --puzzles new", 2, "would overwrite"},
        {REVIEW "g.pgn --html kept.pgn", 2, "is not a page that tura review wrote; delete it"},
        {"echo '<!DOCTYPE html><title>Game review</title>' >mine.html; " REVIEW
         "g.pgn --html mine.html",
         2, "is not a page"},
        {"echo '" ROOK_ENDING " bm Rxf4; id \"game 1\";' >mine.epd; " REVIEW
         "g.pgn --puzzles mine.epd",
         2, "is not a file of puzzles"},
        {"cat p.epd mine.epd >both.epd; " REVIEW "g.pgn --puzzles both.epd", 2, "is not a file of"},
        {"cat mine.html mine.epd | wc -l", 0, "2\n"},
        // As 0.2.0 wrote them.
        {"printf '<title>Game review</title>\\n\\n<!-- Each piece is drawn on a square' >old.html; "
         "echo '" ROOK_ENDING " bm Rxf4+; hmvc 0; fmvn 1; id \"game 1, White\"; c0 \"? - ?\"; c1 "
         "\"1. e3 was played. Blunder.\";' >old.epd; " REVIEW
         "g.pgn --html old.html --puzzles old.epd >/dev/null",
         0, ""},
        {REVIEW "g.pgn --puzzles kept.pgn", 2, "or choose another name"},
        {"for i in 1 2; do " REVIEW "g.pgn --html a.html --puzzles a.epd >/dev/null || exit; done",
         0, ""},
        {"cp a.html kept.html; " REVIEW "g.pgn --html kept.html --puzzles no/folder", 2,
         "no/folder"},
        {"echo Hello | " REVIEW "- --html kept.html", 2, "standard input holds no game"},
        {"cmp a.html kept.html", 0, ""},
        {"cmp kept.pgn g.pgn && test ! -e new", 0, ""},
        {REVIEW "g.pgn --syzygy .", 2, "no tablebases in ."},
        {REVIEW ".", 2, "is a folder"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void signal_leaves_whole_games(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"yes \"$(cat g.pgn)\" 2>&- | tura review - --nodes 1 --html cut.html >cut.pgn 2>&- & "
         "until test -s cut.pgn || ! kill -0 $!; do sleep 0.01; done; kill $!; wait; "
         "tail -n 2 cut.pgn | grep -cE '(^| )(0-1|\\*)$'; tail -c 13 cut.html",
         0, "1\n}]}</script>"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static int write_games(void **state) {
    (void)state;
    folder = scratch_folder("review");
    return !file_replace(path_join(folder.text, "g.pgn").text, GAMES, strlen(GAMES)).ok;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_come_back_scored_marked_and_explained),
        cmocka_unit_test(output_is_the_same_on_any_threads_and_from_an_earlier_review),
        cmocka_unit_test(one_side_or_one_player_may_be_marked),
        cmocka_unit_test(puzzles_are_solved_by_solve),
        cmocka_unit_test(names_and_comments_stay_text_in_the_page),
        cmocka_unit_test(signal_leaves_whole_games),
        cmocka_unit_test(trouble_is_named_and_nothing_is_lost),
    };
    return cmocka_run_group_tests(tests, write_games, NULL);
}
