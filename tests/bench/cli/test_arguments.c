#include "bench/cli/arguments.h"
#include "tests/support/support.h"

typedef struct {
    bool quiet;
    const char *from;
    int64_t games;
    double rate;
} Values;

static Status parse(Arguments *arguments, Values *values) {
    const Flag flags[] = {
        {"--quiet", .is_on = &values->quiet},
        {"--from", .text = &values->from},
        {"--games", .integer = &values->games, .lowest = 1, .highest = 1e10},
        {"--rate", .real = &values->rate, .highest = 1},
    };
    return arguments_parse(arguments, flags, COUNT_OF(flags));
}

static void flags_are_taken_out_and_other_words_stay_in_order(void **state) {
    (void)state;
    char *words[] = {"a", "--games", "3M", "--quiet", "b", "--from=x=y"};
    Arguments arguments = {COUNT_OF(words), words};
    Values values = {.rate = 0.5};
    assert_ok(parse(&arguments, &values));
    assert_true(values.quiet && values.games == 3000000 && values.rate == 0.5);
    assert_string_equal(values.from, "x=y");
    assert_int_equal(arguments.count, 2);
    assert_string_equal(words[0], "a");
    assert_string_equal(words[1], "b");
}

static void a_bad_flag_is_named(void **state) {
    (void)state;
    static const struct {
        char *word;
        const char *cause;
    } CASES[] = {
        {"--gmaes=1", "unknown flag --gmaes"},
        {"--games", "--games needs a value"},
        {"--quiet=1", "--quiet takes no value"},
        {"--games=0", "--games is '0'"},
        {"--games=k", "--games is 'k'"},
        {"--games=11G", "--games is '11G'"},
        {"--games=99999999999999999999G", "not a whole number"},
        {"--rate=", "--rate is ''"},
        {"--rate=0.1x", "--rate is '0.1x'"},
        {"--rate=nan", "--rate is 'nan'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *word = CASES[i].word;
        assert_fails_with(parse(&(Arguments){1, &word}, &(Values){0}), CASES[i].cause);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_are_taken_out_and_other_words_stay_in_order),
        cmocka_unit_test(a_bad_flag_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
