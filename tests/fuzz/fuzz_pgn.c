// A file of games. What is read from it must be read again from its copy.
#include "tests/fuzz/target.h"

#include "tests/support/pgn_copy.h"

#include <stdlib.h>

static const char *const SEEDS[] = {
    "[Event \"A \\\"B\\\"\"]\r\n[White \"O'Neil\"]\r\n\r\n{first} 1. e4 $1 e5 (1... c5 ; end }\r\n"
    "2. Nf3 (2. c3!?) --) 2. Qh5?! { [%clk 0:01:00] } 1/2-1/2\r\n\r\n[Event \"C\"]\r\n*",
    "My games\n\n1.e4 e5 2.Ng1-f3 nc6 3.Bb5 a6 4.0-0\n\n% escaped\nGame 2: 1.d4 d5 2.c4 dc4 1:0",
    "[Variant \"Chess960\"]\n[FEN \"" BUSY_FEN "\"]\n14. exf6 gxh1Q + 15. Kd2 Qxf6 +- 0-1",
    "[Result \"0-0\"]\n[Round 1]\n[2nd\n\"a\nb\"]\n1. e4 ~ (1. Sf3 {x} d5) {y} e5 2. Lc4 Sf6 0-0",
};

static void start(void) {
    add_text_seeds(SEEDS, COUNT_OF(SEEDS));
    add_utf16_seeds(SEEDS[1]);
}

static bool run(Bytes input) {
    const PgnCopy first = pgn_copy(text_in(input));
    const bool is_sound = is_accepted(first.first_fault) && first.games > 0;
    const PgnCopy second = pgn_copy((Text){first.text, first.length});
    if (is_sound) {
        assert_ok(second.first_fault);
        assert_int_equal(second.games, first.games);
        assert_int_equal(second.digest, first.digest);
    }
    free(second.text);
    free(first.text);
    return is_sound;
}

const FuzzTarget FUZZ_TARGET = {"pgn", start, run};
