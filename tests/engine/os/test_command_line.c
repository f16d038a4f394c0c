// The string that a child process gets on Windows.
#include "tests/support/support.h"

#include "engine/os/command_line.h"

#include <string.h>

static void arguments_are_quoted_so_that_they_split_the_same_again(void **state) {
    (void)state;
    static const struct {
        const char *arguments[4], *line;
    } CASES[] = {
        {{"a.exe", "-x", "1"}, "a.exe -x 1"},
        {{"C:\\Program Files\\a.exe", ""}, "\"C:\\Program Files\\a.exe\" \"\""},
        {{"a", "ends\\"}, "a ends\\"},
        {{"a", "it ends\\"}, "a \"it ends\\\\\""},
        {{"a", "say\"so"}, "a \"say\\\"so\""},
        {{"a", "x\\\"y"}, "a \"x\\\\\\\"y\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(command_line_of(CASES[i].arguments).text, CASES[i].line);
}

static void line_that_does_not_fit_comes_back_empty(void **state) {
    (void)state;
    char word[MAX_PATH_BYTES + 1] = "";
    const char *const arguments[] = {word, NULL};
    memset(word, 'x', MAX_PATH_BYTES - 1);
    assert_string_equal(command_line_of(arguments).text, word);
    word[MAX_PATH_BYTES - 1] = 'x';
    assert_string_equal(command_line_of(arguments).text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_are_quoted_so_that_they_split_the_same_again),
        cmocka_unit_test(line_that_does_not_fit_comes_back_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
