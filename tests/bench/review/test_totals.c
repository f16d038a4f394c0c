// The clocks in comments, and the groups that a move is counted in.
#include "bench/review/totals.h"
#include "engine/pgn/parse.h"
#include "tests/support/support.h"

static void clock_is_that_of_the_move_itself(void **state) {
    (void)state;
    static const struct {
        const char *game;
        int seconds;
    } CASES[] = {
        {"1. e4 {[%clk 1:05:09]} *", 3909},
        {"1. e4 {[%clk 5:09]} *", 309},
        {"1. e4 {[%clk 0:00:09.7]} *", 9},
        {"1. e4 {[%clk 0:00:00]} *", 0},
        {"1. e4 $1 {[a] [%emt 0:00:03]} {words [%clk\n0:02:00 ]} *", 120},
        {"1. e4 (1. d4 {[%clk 0:00:01]}) {[%clk 0:00:02]} *", 2},
        {"1. e4 e5 {[%clk 0:00:01]} *", NO_CLOCK},
        {"1. e4 {[%clk]} *", NO_CLOCK},
        {"1. e4 {[%clk soon]} *", NO_CLOCK},
        {"1. e4 {[%clk 0:-1:00]} *", NO_CLOCK},
        {"1. e4 {[%clk 1:00:00:00]} *", NO_CLOCK},
        {"1. e4 {[%clk 99999999999:00:00]} *", NO_CLOCK},
    };
    static PgnEntry entry;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        pgn_parse(text_of(CASES[i].game), &entry);
        assert_int_equal(entry.kind, PGN_GAME);
        assert_int_equal(clock_of_move(&entry.game, 0), CASES[i].seconds);
    }
    pgn_game_destroy(&entry.game);
}

static void move_counts_by_phase_colour_and_time(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int clock;
        MoveGroup phase, color, time;
    } CASES[] = {
        {"rnbqk3/8/8/8/8/8/8/RNBQK3 b - - 0 12", 600, IN_OPENING, AS_BLACK, WITH_AMPLE_TIME},
        {"rnbqk3/8/8/8/8/8/8/RNBQK3 w - - 0 13", 599, IN_MIDDLEGAME, AS_WHITE, WITH_SOME_TIME},
        {"rnb1k3/8/8/8/8/8/8/RNB1K3 w - - 0 5", 30, IN_ENDING, AS_WHITE, WITH_LITTLE_TIME},
        {"4k3/8/8/8/8/8/8/R3K3 b - - 0 50", 0, IN_ENDING, AS_BLACK, IN_TIME_TROUBLE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        const MoveGroups untimed = 1U << EVERY_MOVE | 1U << CASES[i].phase | 1U << CASES[i].color;
        assert_int_equal(groups_of_move(&position, NO_CLOCK), untimed);
        assert_int_equal(groups_of_move(&position, CASES[i].clock), untimed | 1U << CASES[i].time);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clock_is_that_of_the_move_itself),
        cmocka_unit_test(move_counts_by_phase_colour_and_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
