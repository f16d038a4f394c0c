// Locks, the identity of files, and standard streams that are closed.
#include "tests/support/shell.h"

#include "bench/cli/program.h"

static const char THIS_PROGRAM[] = BINARY_FOLDER "/tests/test_engine_os_files";

static void lock_has_one_holder_and_leaves_no_file(void **state) {
    (void)state;
    const Path path = path_join(scratch_folder("lock").text, "lock");
    FileLock *first = NULL, *second = NULL;
    assert_ok(file_lock(path.text, &first));
    assert_fails_with(file_lock(path.text, &second), "another process is using it");
    assert_true(path_exists(path.text));
    file_unlock(first);
    assert_false(path_exists(path.text));
    assert_ok(file_lock(path.text, &second));
    file_unlock(second);
    assert_fails_with(file_lock(path_join(path.text, "lock").text, &first), "No such file");
}

static ExitStatus hold_lock(Arguments arguments) {
    FileLock *lock = NULL;
    puts(file_lock(arguments.words[0], &lock).ok ? "held" : "refused");
    fflush(stdout);
    clock_sleep(60000);
    file_unlock(lock);
    return EXIT_FINE;
}

static void killed_process_holds_no_lock(void **state) {
    (void)state;
    const Path path = path_join(scratch_folder("killed-lock").text, "lock");
    Process *holder = NULL;
    assert_ok(process_start((const char *[]){THIS_PROGRAM, "hold", path.text, NULL}, &holder));
    Text line;
    assert_int_equal(process_read_line(holder, clock_now() + 60000000, &line), READ_LINE);
    assert_true(text_is(line, "held"));
    FileLock *lock = NULL;
    assert_fails_with(file_lock(path.text, &lock), "another process is using it");
    process_end(holder, clock_now());
    assert_ok(file_lock(path.text, &lock));
    file_unlock(lock);
}

static void file_is_known_by_any_link_or_spelling(void **state) {
    (void)state;
    const Path folder = scratch_folder("same-file");
    assert_int_equal(run_shell(&folder, "echo >a; cp a copy; ln a hard; ln -s a soft").status, 0);
    static const struct {
        const char *a, *b;
        bool are_same;
    } CASES[] = {{"a", "./a", true},   {"a", "hard", true},  {"soft", "a", true},
                 {"a", "copy", false}, {"a", "none", false}, {"none", "none", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(paths_are_same_file(path_join(folder.text, CASES[i].a).text,
                                             path_join(folder.text, CASES[i].b).text),
                         CASES[i].are_same);
}

static ExitStatus print_with_a_file_open(Arguments arguments) {
    FILE *file = NULL;
    const Status status = file_open(arguments.words[0], "wb", &file);
    print_line("output");
    remark("remark");
    if (file)
        fclose(file);
    return exit_status(status);
}

static void closed_standard_streams_write_into_no_file(void **state) {
    (void)state;
    const Path folder = scratch_folder("closed-streams");
    static const ShellCase CASES[] = {
        {"tura --version >&-", 2, "cannot write the output"},
        {"test_engine_os_files print a >&- 2>&-; echo $? $(wc -c <a)", 0, "2 0\n"},
        {"test_engine_os_files print b 2>&-; echo $? $(wc -c <b)", 0, "output\n0 0\n"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(int argc, char **argv) {
    static const Subcommand ROLES[] = {{"hold", hold_lock}, {"print", print_with_a_file_open}};
    if (argc > 1)
        return run_program(&(Program){"test", ROLES, COUNT_OF(ROLES)}, argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lock_has_one_holder_and_leaves_no_file),
        cmocka_unit_test(killed_process_holds_no_lock),
        cmocka_unit_test(file_is_known_by_any_link_or_spelling),
        cmocka_unit_test(closed_standard_streams_write_into_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
