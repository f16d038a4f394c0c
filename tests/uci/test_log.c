// The option Debug Log File.
#include "tests/support/client.h"

#include <string.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(log_has_both_directions_with_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
