#include "engine/base/decoder.h"
#include "engine/base/lines.h"
#include "engine/os/tier.h"
#include "tests/support/support.h"

#include <string.h>

// Unlike text_of, it keeps embedded NULs.
#define LITERAL(string) ((Text){string, sizeof(string) - 1})

static void assert_text(Text text, const char *expected) {
    assert_int_equal(text.length, strlen(expected));
    assert_true(memcmp(text.start, expected, text.length) == 0);
}

static void every_kind_of_blank_separates_words(void **state) {
    (void)state;
    static const char *const WORDS[] = {"go", "depth", "3", "caf\xC3\xA9", "\xC2", "", ""};
    Text rest = LITERAL("\xEF\xBB\xBFgo\t\r depth\xC2\xA0"
                        "3\0caf\xC3\xA9\n\xC2");
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        assert_text(text_take_word(&rest), WORDS[i]);
}

static void a_keyword_splits_text_only_as_a_whole_word(void **state) {
    (void)state;
    static const struct {
        const char *text, *before, *after;
    } CASES[] = {
        {" Move  Overhead value 10 ", "Move  Overhead", "10"},
        {"values VALUE a value b", "values", "a value b"},
        {"Clear Hash ", "Clear Hash", ""},
        {"value", "", ""},
        {"", "", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text rest = text_of(CASES[i].text);
        assert_text(text_take_until(&rest, "value"), CASES[i].before);
        assert_text(text_trim(rest), CASES[i].after);
    }
}

static void a_separator_splits_text_anywhere_and_keeps_blanks(void **state) {
    (void)state;
    static const char *const PARTS[] = {"a b ", "", " c", ""};
    Text rest = text_of("a b ,, c");
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        assert_text(text_take_before(&rest, ','), PARTS[i]);
}

static void half_a_byte_order_mark_is_ordinary_text(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"\xFE", "\xFEorn", "\xFF\xFF\xFE"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        FILE *stream = tmpfile();
        assert_non_null(stream);
        fputs(TEXTS[i], stream);
        assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
        Decoder decoder = decoder_start(stream);
        for (const char *byte = TEXTS[i]; *byte; byte++)
            assert_int_equal(decoder_next(&decoder), (unsigned char)*byte);
        assert_int_equal(decoder_next(&decoder), EOF);
        fclose(stream);
    }
}

static void integers_saturate_and_anything_else_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int64_t value;
    } NUMBERS[] = {{"0", 0},
                   {"+007", 7},
                   {"-12", -12},
                   {"9223372036854775806", INT64_MAX - 1},
                   {"9223372036854775808", INT64_MAX},
                   {"-99999999999999999999999", -INT64_MAX}};
    static const char *const OTHERS[] = {"", "-", "--1", "1.5", "1e3", "0x10", "12a", " 1"};
    int64_t value;
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        assert_true(text_to_integer(text_of(NUMBERS[i].text), &value));
        assert_int_equal(value, NUMBERS[i].value);
    }
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        assert_false(text_to_integer(text_of(OTHERS[i]), &value));
}

// Starts a reader on `padding` letters followed by `contents`.
static LineReader reader_of(size_t padding, Text contents) {
    const Path path = path_join(scratch_folder("lines").text, "input");
    FILE *stream = NULL;
    assert_ok(file_open(path.text, "w+b", &stream));
    for (size_t i = 0; i < padding; i++)
        fputc('a', stream);
    assert_int_equal(fwrite(contents.start, 1, contents.length, stream), contents.length);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    LineReader reader;
    assert_ok(line_reader_start(&reader, stream));
    return reader;
}

static void check_last_lines(LineReader *reader, const char *const *lines, int count) {
    Text line;
    for (int i = 0; i < count; i++) {
        assert_true(line_reader_next(reader, &line));
        assert_false(reader->too_long);
        assert_text(line, lines[i]);
    }
    assert_false(line_reader_next(reader, &line));
    line_reader_finish(reader);
    fclose(reader->stream);
}

static void lines_read_alike_however_they_were_saved(void **state) {
    (void)state;
    static const char *const LINES[] = {"uci", "", "go  depth 1"};
    const Text files[] = {LITERAL("uci\n\ngo  depth 1\n"), LITERAL("uci\n\ngo  depth 1"),
                          LITERAL("\xEF\xBB\xBFuci\r\n\r\n go  depth 1\0\r\n")};
    for (int i = 0; i < COUNT_OF(files); i++) {
        LineReader reader = reader_of(0, files[i]);
        check_last_lines(&reader, LINES, COUNT_OF(LINES));
    }
}

static void an_overlong_line_is_cut_and_does_not_spill_into_the_next(void **state) {
    (void)state;
    for (size_t excess = 0; excess <= 2; excess++) {
        LineReader reader = reader_of(MAX_LINE_BYTES + excess, LITERAL("\nquit\n"));
        Text line;
        assert_true(line_reader_next(&reader, &line));
        assert_int_equal(line.length, MAX_LINE_BYTES);
        assert_int_equal(reader.too_long, excess > 0);
        check_last_lines(&reader, (const char *[]){"quit"}, 1);
    }
}

static void only_tiers_that_can_run_are_accepted_by_name(void **state) {
    (void)state;
    Tier tier;
    for (Tier named = TIER_BASELINE; named < TIER_COUNT; named++) {
        const Status status = tier_parse(text_of(tier_name(named)), &tier);
        if (named <= tier_best())
            assert_true(status.ok && tier == named);
        else
            assert_fails_with(status, "cannot run");
    }
    assert_ok(tier_parse(text_of("Auto"), &tier));
    assert_int_equal(tier, tier_best());
    assert_fails_with(tier_parse(text_of("mmx"), &tier), "'mmx' is not a CPU tier");
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_blank_separates_words),
        cmocka_unit_test(a_keyword_splits_text_only_as_a_whole_word),
        cmocka_unit_test(a_separator_splits_text_anywhere_and_keeps_blanks),
        cmocka_unit_test(half_a_byte_order_mark_is_ordinary_text),
        cmocka_unit_test(integers_saturate_and_anything_else_is_refused),
        cmocka_unit_test(lines_read_alike_however_they_were_saved),
        cmocka_unit_test(an_overlong_line_is_cut_and_does_not_spill_into_the_next),
        cmocka_unit_test(only_tiers_that_can_run_are_accepted_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
