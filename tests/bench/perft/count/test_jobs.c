// Splitting a count into jobs, and adding up their results.
#include "tests/support/shell.h"

#define SPLIT_AND_SUM(count)                                                                       \
    "tura perft " count " > j && tura perft --job - < j > r && tura perft --sum j r"

static void the_results_of_all_jobs_add_up_to_the_count(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {SPLIT_AND_SUM("4 --split 3"), 0, "5362 jobs of depth 1\n197281\n"},
        {"tura perft 4 --split 3 --hash 1 | cmp - j", 0, "5362 jobs"},
        {SPLIT_AND_SUM("3 --split 0"), 0, "\n8902\n"},
        {SPLIT_AND_SUM("2 --split 2"), 0, "\n400\n"},
        {SPLIT_AND_SUM("4 --split 2 '" KIWIPETE "'"), 0, "\n4085603\n"},
        {"f='rr2k3/8/8/8/8/8/8/4K1RR w Gb -'; n=$(tura perft 4 \"$f\"); " SPLIT_AND_SUM(
             "4 --split 2 \"$f\"") " | grep -x \"$n\"",
         0, "jobs of depth 2"},
        {"tura perft 3 --split 1 > j; i=0; while read -r job; do i=$((i + 1)); "
         "tura perft --job \"$job\" > part$i; done < j; tura perft --sum j part*",
         0, "\n8902\n"},
        {"cat part* | sort -r | awk '{print $0 \"\\r\"}' | tura perft --sum j -", 0, "8902\n"}};
    const Path folder = scratch_folder("perft-jobs-sum");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_sum_that_cannot_be_trusted_is_refused(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {SPLIT_AND_SUM("3 --split 1"), 0, "\n8902\n"},
        {"sed '1d;5,8d;20d' r | tura perft --sum j -", 2, "6 of 20 jobs are missing: 1,5-8,20\n"},
        {": | tura perft --sum j -", 2, "missing: 1-20\n"},
        {"tura perft --sum j r r", 2, "r, line 1: job 1 is doubled"},
        {"sed '3s/.$//' r | tura perft --sum j -", 2, "line 3: the result is cut off or changed"},
        {"sed '3s/ [^ ]*$//' r | tura perft --sum j -", 2, "line 3: the result is cut off"},
        {"awk 'NR == 4 {$5++} 1' r | tura perft --sum j -", 2, "line 4: the result is cut off or"},
        {"tura perft 2 --split 1 | tura perft --job - | tura perft --sum j -", 2, "another count"},
        {"tura perft 3 --split 1 --moves a3 | tura perft --job - | tura perft --sum j r -", 2,
         "another count"},
        {"tura perft --sum r j", 2, "is not a job"},
        {"tura perft --sum j j", 2, "is not a result"},
        {"tura perft --sum j", 2, "then the files of results"},
        {"cut -c 1-70 j | tura perft --job -", 2, "line 1: the job is cut off"},
        {"tura perft --job ''", 2, "'' is not a job"},
        {"tura perft 2 --split 3", 2, "cannot split"},
        {"tura perft 6 --split 4 --hash 1", 2, "do not fit in memory"},
        {"tura perft 3 --split 1 --moves f3 e5 g4 Qh4", 2, "the count is 0"}};
    const Path folder = scratch_folder("perft-jobs-refused");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_results_of_all_jobs_add_up_to_the_count),
        cmocka_unit_test(a_sum_that_cannot_be_trusted_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
