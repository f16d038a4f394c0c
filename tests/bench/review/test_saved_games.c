// `tura review` on games as people and their programs save them, and on its own output.
#include "tests/support/shell.h"

#define REVIEW "tura review --network material --nodes 2000 "
// The review of what printf makes of `text`, in one line, after what it said about it.
#define OF(text, flags)                                                                            \
    "printf '" text "' | " REVIEW "- " flags " >out.pgn; tr -s '\\n ' ' ' <out.pgn"

static Path folder;

static void notes_and_scores_share_one_comment(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {OF("1. d4 {Mine.} {[%%clk 0:01:00]} d5 *", ""), 0,
         "1. d4 { Mine. [%clk 0:01:00] [%eval 0.00] } 1... d5 { [%eval 0.00] } *"},
        {OF("1. d4 {[%%eval 1.5,20] a [%%eval #-3]} {[%%eval 2]} *", ""), 0,
         "1. d4 { a [%eval 0.00] } *"},
        {OF("1. d4 {[%%evaluation 1] [%%eval is a tag]} *", ""), 0,
         "{ [%evaluation 1] [%eval is a tag] [%eval 0.00] }"},
        {OF("[FEN \"4k3/pp6/8/8/8/8/PPP5/4K3 w - -\"] 1. Kd2 *", ""), 0, "{ [%eval 1.00] }"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void legal_moves_are_reviewed_and_the_fault_is_named(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {OF("1. d4 d5 2. Kd3 Nf6 1-0", ""), 0, "only in part: illegal move Kd3, at White's move 2"},
        {OF("1. d4 d5 2. Kd3 Nf6 1-0", ""), 0,
         "d5 { Could not be read: 2. Kd3 Nf6 [%eval 0.00] } 1-0"},
        {OF("1. d4 (1. d5) d5 *", ""), 0,
         "d4 { Could not be read: 1. d5 [%eval 0.00] } 1... d5 { [%eval 0.00] }"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void names_are_characters_in_any_encoding(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {OF("[White \"K\\366nig, \\212ime\"] 1. d4", "--player 'könig Šime'"), 0, "in 1 game"},
        {"printf '[White \"%s\"][Black \"\\366\"] 1. f3 e5 2. g4 d6' "
         "$(yes 象 2>&- | head -n 50 | tr -d '\\n') | " REVIEW
         "- --puzzles p.epd >/dev/null 2>&1; iconv -f UTF-8 -t UTF-8 p.epd",
         0, "象象 - ö\""},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

#define KING_SET "[FEN \"5k2/1r3ppp/8/8/8/3K4/5PPP/3R4 w - -\"] 1. Kd4 "

static void king_set_in_the_centre_is_noted_and_not_marked(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {OF(KING_SET "1/2-1/2", ""), 0, "Kd4 { [%eval -5.00] Unmarked. An electronic board"},
        {REVIEW "out.pgn 2>&- | cmp - out.pgn", 0, ""},
        {OF(KING_SET "0-1", ""), 0, "Kd4 $4 "},
        {OF(KING_SET "1-0", ""), 0, "Kd4 $4 "},
        {OF(KING_SET "Rd7 1/2-1/2", ""), 0, "Kd4 $4 "},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void only_move_earns_credit_unless_it_is_obvious(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        // The rook is given up for a fork that wins the queen.
        {OF("[FEN \"3q2k1/5p2/6p1/4N3/7R/6PP/5PK1/8 w - -\"] 1. Rh8+", ""), 0,
         "Rh8+ $1 { [%eval 5.00] Excellent. The only good move. }"},
        {OF("1. e4 e5 2. Nf3 Qg5 3. Nxg5", ""), 0, "3. Nxg5 { [%eval"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void review_by_the_last_release_is_replaced(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {OF("[Annotator \"Tura 0.2.0\"] "
            "1. f3 { [%%eval 0.00] } 1... e5 { [%%eval 0.00] } 2. g4 $4 { Mine. }\\n"
            "{ [%%eval #-1] } { [%%tura 59525 43167 $4] Blunder. Allows mate in 1 (2... Qh4#).\\n"
            "g3 was best. } (2. g3 h5 3. h4 Rh7 4. Rh2 Rh8 5. Rh1 Rh7 6. Rh2) (2. e4)\\n"
            "2... Qh4# 0-1\\n",
            "--side black"),
         0, "2. g4 { Mine. [%eval #-1] } (2. e4) 2... Qh4# 0-1"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void whatever_is_written_is_read_back(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"(seq 250 | sed 's/.*/[T& \"\"]/'; echo 1. f3 e5 2. g4) | " REVIEW "- >a.pgn 2>&-; " REVIEW
         "a.pgn 2>&- | cmp - a.pgn",
         0, ""},
        {OF("[TuraReviewer \"Anna\"] 1. d4", ""), 0, "[TuraReviewer \"Anna\"]"},
        // Somebody else's verdict has the same words, and outlasts a review that marks nothing.
        {"echo '1. f3 e5 2. g4' | " REVIEW "- 2>&- | grep -v TuraReview | " REVIEW
         "- 2>&- | " REVIEW "- --side black 2>&- | grep -c Blunder",
         0, "1\n"},
        // So many errors that the ledger needs a second tag.
        {"(echo e4 e5 Qh5 Qh4; for i in a b c d; do echo ${i}3 ${i}6; done; "
         "for i in a b c; do echo ${i}4 ${i}5; done; echo Nc3 Nc6 Ra2 Ra7 Rb2 Rb7) | " REVIEW
         "- >b.pgn 2>&-; " REVIEW "b.pgn 2>&- | cmp - b.pgn && grep -c TuraReview b.pgn",
         0, "2\n"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(void) {
    folder = scratch_folder("review-saved");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_and_scores_share_one_comment),
        cmocka_unit_test(legal_moves_are_reviewed_and_the_fault_is_named),
        cmocka_unit_test(names_are_characters_in_any_encoding),
        cmocka_unit_test(king_set_in_the_centre_is_noted_and_not_marked),
        cmocka_unit_test(only_move_earns_credit_unless_it_is_obvious),
        cmocka_unit_test(review_by_the_last_release_is_replaced),
        cmocka_unit_test(whatever_is_written_is_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
