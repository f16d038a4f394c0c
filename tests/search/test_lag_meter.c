// What the lag meter makes of the clocks that GUIs send.
#include "tests/support/support.h"
#include "tests/support/variation.h"

#include "search/lag_meter.h"

enum { INCREMENT = 1000, THOUGHT = 500 };

// One `go`, and the move that answers it.
static void take_turn(LagMeter *meter, const char *moves, Milliseconds clock, int moves_to_go) {
    const Position position = game_after(INITIAL_FEN, moves).position;
    const Limits limits = {.clock = limit_of(clock),
                           .increment = limit_of(INCREMENT),
                           .moves_to_go = {moves_to_go > 0, moves_to_go}};
    lag_meter_read_clock(meter, &position, limits.clock);
    lag_meter_note_move(meter, &position, &limits, (Microseconds)THOUGHT * 1000);
}

static void only_the_next_move_of_the_game_tells_the_lag(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        Milliseconds clock;
        int moves_to_go;
        Milliseconds lag;
    } CASES[] = {
        {"e4 e5 Nf3 Nc6", 60200, 0, 300},
        {"e4 e5 Nf3 Nc6", 60200, 2, 300},
        {"e4 e5 Nf3 Nc6", 30000, 1, 0},         // a shorter period starts
        {"e4 e5 Nf3 Nc6", 75000, 0, 0},         // the GUI adds time
        {"e4 e5 Nf3 Nc6", 60000, 0, 0},         // a script repeats its clock
        {"e4 c5", 50000, 0, 0},                 // a take-back
        {"", 10000, 0, 0},                      // a new game
        {"d4 d5 c4 e6", 10000, 0, 0},           // another game
        {"e4 e5 Nf3 Nc6 Bb5 a6", 50000, 0, 0},  // the GUI's book has moved
        {"e4 e5 Nf3 Nc6", INT64_MIN, 0, 60500}, // the flag is not enforced
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        LagMeter meter = {0};
        take_turn(&meter, "e4 e5", 60000, CASES[i].moves_to_go);
        take_turn(&meter, CASES[i].moves, CASES[i].clock, 0);
        assert_int_equal(lag_meter_estimate(&meter).worst, 1000 * CASES[i].lag);
    }
}

static void one_stall_is_not_the_usual_lag_and_is_forgotten_in_time(void **state) {
    (void)state;
    enum { STALLED_MOVE = 3, LAG = 100, STALL = 9000 };
    LagMeter meter = {0};
    Milliseconds clock = 60000;
    for (int move = 0; move < 2 * LAG_SAMPLES; move++) {
        take_turn(&meter, move % 2 ? "Nf3 Nf6" : "", clock, 0);
        clock += INCREMENT - THOUGHT - (move == STALLED_MOVE ? STALL : LAG);
        const Lag lag = lag_meter_estimate(&meter);
        const bool is_recent = move > STALLED_MOVE && move <= STALLED_MOVE + LAG_SAMPLES;
        assert_int_equal(lag.usual, move < 2 ? 0 : 1000 * LAG);
        assert_int_equal(lag.worst, move < 1 ? 0 : 1000 * (is_recent ? STALL : LAG));
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_next_move_of_the_game_tells_the_lag),
        cmocka_unit_test(one_stall_is_not_the_usual_lag_and_is_forgotten_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
