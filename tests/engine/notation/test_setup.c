#include "engine/notation/diagram.h"
#include "engine/notation/setup.h"
#include "tests/support/assert_in.h"

static Position numbered(int white_number, int black_number) {
    const Setup setup = setup_chess960(white_number, black_number);
    Position position = {0};
    assert_ok(position_from_setup(&setup, &position));
    return position;
}

static void chess960_numbers_are_the_standard_ones(void **state) {
    (void)state;
    static const struct {
        int white, black;
        const char *fen;
    } CASES[] = {
        {0, 1, "bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1"},
        {518, 534, "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1"},
        {959, 96, "bbqnrnkr/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w CAhe - 0 1"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = numbered(CASES[i].white, CASES[i].black);
        assert_string_equal(fen_write(&position, CHESS960).text, CASES[i].fen);
    }
}

static void all_chess960_starts_differ_and_keep_the_rules(void **state) {
    (void)state;
    Key keys[CHESS960_COUNT];
    for (int number = 0; number < CHESS960_COUNT; number++) {
        const Position position = numbered(number, number);
        const Bitboard bishops = pieces(&position, WHITE, BISHOP);
        assert_in(&position, count_squares(occupied_squares(&position)) == 32);
        assert_in(&position, (bishops & DARK_SQUARES) && (bishops & ~DARK_SQUARES));
        // Validation has seen to it that the king stands between its castling rooks.
        assert_in(&position, count_squares(position.castling_rooks) == 4);
        keys[number] = position.key;
        for (int other = 0; other < number; other++)
            assert_in(&position, keys[other] != position.key);
    }
}

static void castling_rights_without_a_rook_are_refused(void **state) {
    (void)state;
    static const Square NOT_A_HOME_ROOK[] = {1, 4, 8, 27, 62};
    for (int i = 0; i < COUNT_OF(NOT_A_HOME_ROOK); i++) {
        Setup setup = setup_chess960(ORDINARY_START_NUMBER, ORDINARY_START_NUMBER);
        setup.castling_rooks = square_bit(NOT_A_HOME_ROOK[i]);
        assert_fails_with(position_from_setup(&setup, &(Position){0}), "castling right");
    }
}

static void the_diagram_has_white_at_the_bottom(void **state) {
    (void)state;
    const Position position = position_of("k7/8/8/8/8/8/8/6KR w");
    const Diagram diagram = diagram_of(&position);
    assert_string_equal(diagram.lines[1], "8 | k . . . . . . . |");
    assert_string_equal(diagram.lines[8], "1 | . . . . . . K R |");
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chess960_numbers_are_the_standard_ones),
        cmocka_unit_test(all_chess960_starts_differ_and_keep_the_rules),
        cmocka_unit_test(castling_rights_without_a_rook_are_refused),
        cmocka_unit_test(the_diagram_has_white_at_the_bottom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
