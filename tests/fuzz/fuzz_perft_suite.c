// A file of expected counts for `tura perft --suite`.
#include "tests/fuzz/target.h"

#include "bench/perft/suite/suite.h"

#include <string.h>

static const char *const SEEDS[] = {
    INITIAL_FEN " ;D1 20 ;D2 400 D3: = 8,902; id \"start\"; c0 \"#\" # comment\r\n",
    "% comment\nid busy\nepd " BUSY_FEN "\nperft 1 48 // comment\rperft 2 1900\n",
    "startpos ;D63 340282366920938463463374607431768211454\n",
    "1rk4r/8/8/8/8/8/8/RR2K2R w HBhb e6 ;perft 0 1; bm O-O",
};

static void start(void) {
    add_text_seeds(SEEDS, COUNT_OF(SEEDS));
    add_utf16_seeds(SEEDS[1]);
}

static void check_expectations(const Suite *suite) {
    check_position(&suite->entry.line.end.position);
    assert_in_range(suite->entry.count, 1, COUNT_OF(suite->entry.expected));
    for (int i = 0; i < suite->entry.count; i++) {
        const Expectation expected = suite->entry.expected[i];
        assert_in_range(expected.depth, 0, MAX_PERFT_DEPTH);
        const CountText digits = count_text(expected.count);
        Count again;
        assert_true(count_parse(text_of(digits.text), &again) &&
                    counts_equal(again, expected.count));
    }
}

static bool run(Bytes input) {
    const Path path = scratch_path("counts.epd");
    write_file(path.text, input);
    static Suite suite;
    if (!is_accepted(suite_open(&suite, path.text)))
        return false;
    bool all_accepted = true, lacks_count = false;
    size_t steps = 0;
    for (Status status; suite_next(&suite, &status);) {
        assert_true(++steps <= input.size);
        if (!is_accepted(status))
            assert_true(suite.entry.count == 0 && strstr(status.cause, ", line "));
        else if (suite.entry.count > 0)
            check_expectations(&suite);
        all_accepted &= status.ok;
        lacks_count = suite.awaits_count;
    }
    // A file that is cut short after a position must not pass.
    assert_false(lacks_count);
    suite_close(&suite);
    return all_accepted && suite.positions > 0;
}

const FuzzTarget FUZZ_TARGET = {"perft_suite", start, run};
