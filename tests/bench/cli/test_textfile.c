// What every reader of users' files does with input that is no text, or has no end.
#include "tests/support/shell.h"

static void binary_or_endless_input_is_refused(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura solve /dev/zero", 2, "/dev/zero: it is not text"},
        {"tura perft --suite /dev/zero", 2, "it is not text"},
        {"tura genfens 1 book /dev/zero", 2, "it is not text"},
        {"tura review /dev/zero", 2, "it is not text"},
        {"(echo '[Event \"a\"]'; cat /dev/zero) 2>&- | tura review -", 2, "it is not text"},
        {"seq 1000 | gzip | tura solve -", 2, "it is not text"},
        {"echo '" KIWIPETE ";D1 48' | iconv -t UTF-16LE | tura perft --suite -", 2, "as UTF-8"},
        {"yes '' 2>&- | tura solve -", 2, "16 MB of it hold no line"},
    };
    const Path folder = scratch_folder("textfile");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void zeros_that_a_crash_left_are_blanks(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"for i in 1 2; do head -c 4096 /dev/zero; echo '" KIWIPETE
         ";D1 48'; done | tura perft --suite -",
         0, "2 "},
    };
    const Path folder = scratch_folder("textfile");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(binary_or_endless_input_is_refused),
        cmocka_unit_test(zeros_that_a_crash_left_are_blanks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
