// The option Debug Log File.
#include "tests/support/client.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void log_has_both_directions_with_times(void **state) {
    (void)state;
    const Path path = path_join(scratch_folder("uci log").text, "debug.log");
    client_start();
    client_send("setoption name Debug Log File value %s", path.text);
    client_ask("");
    assert_holds(client_ask("setoption name Debug Log File value /no/such/folder/log"), "ERROR");
    client_search("go depth 1");
    client_finish();

    FILE *file = NULL;
    char text[4096] = "";
    assert_ok(file_open(path.text, "rb", &file));
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    assert_holds(text, "Z >> go depth 1\n");
    assert_holds(text, "Z << bestmove ");
    assert_int_equal(strcspn(text, "Z"), strlen("2000-01-01T00:00:00.000"));
}

static void check_log_is_given_up(const char *path, const char *cause) {
    client_send("setoption name Debug Log File value %s", path);
    const char *output = client_search("go depth 2");
    assert_int_equal(count_lines(output, "info string ERROR"), 1);
    assert_holds(output, cause);
    assert_lacks(client_search("go depth 2"), "ERROR");
}

static void full_disk_gets_one_error_each_time_the_log_is_set(void **state) {
    (void)state;
    if (!path_exists("/dev/full"))
        skip();
    client_start();
    for (int i = 0; i < 2; i++)
        check_log_is_given_up("/dev/full", "No space left");
    client_finish();
}

static void fifo_that_nobody_reads_does_not_hold_up_play(void **state) {
    (void)state;
    const Path path = path_join(scratch_folder("uci log fifo").text, "fifo");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    client_start();
    check_log_is_given_up(path.text, "nobody reads it");

    const int idle_reader = open(path.text, O_RDONLY | O_NONBLOCK);
    client_send("setoption name Debug Log File value %s", path.text);
    for (int i = 0; i < 1000; i++)
        client_send("uci");
    assert_int_equal(count_lines(client_finish(), "info string ERROR cannot write the Debug Log"),
                     1);
    close(idle_reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(log_has_both_directions_with_times),
        cmocka_unit_test(full_disk_gets_one_error_each_time_the_log_is_set),
        cmocka_unit_test(fifo_that_nobody_reads_does_not_hold_up_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
