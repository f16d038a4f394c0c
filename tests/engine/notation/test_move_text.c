#include "engine/movegen.h"
#include "tests/support/assert_in.h"
#include "tests/support/random_positions.h"

#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
#define PROMOTES "3r4/4P3/8/7k/8/8/8/4K3 w - -"
#define QUEENS "8/7k/8/8/8/Q7/8/Q1Q1K3 w - -"
#define PAWNS "4k3/8/8/3pP3/8/2n5/1P1B4/4K1N1 w - d6"

static void check_every_move(const Position *position) {
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        assert_in(position, move_of(position, move_to_san(position, move).text) == move);
        assert_in(position, move_of(position, move_to_uci(move, CHESS960).text) == move);
        assert_in(position,
                  move_of(position, move_to_uci(move, variant_of(position)).text) == move);
    }
}

static void every_legal_move_survives_both_notations(void **state) {
    (void)state;
    Random random = {1};
    RandomGame game;
    for (int i = 0; i < 1000; i++) {
        const Position start = random_any_start(&random);
        random_game(&random, &start, i % 20 ? 2 : 100, &game);
        for (int ply = 0; ply <= game.length; ply++)
            check_every_move(&game.positions[ply]);
    }
}

static void algebraic_notation_says_no_more_than_it_must(void **state) {
    (void)state;
    static const struct {
        const char *fen, *uci, *san;
    } CASES[] = {
        {CASTLES, "e1g1", "O-O"},
        {CASTLES, "e1c1", "O-O-O"},
        {CASTLES, "a1a8", "Rxa8+"},
        {PROMOTES, "e7e8q", "e8=Q+"},
        {PROMOTES, "e7d8n", "exd8=N"},
        {QUEENS, "a1b2", "Qa1b2"},
        {QUEENS, "a3b2", "Q3b2"},
        {QUEENS, "c1b2", "Qcb2"},
        {PAWNS, "e5d6", "exd6"},
        {PAWNS, "b2c3", "bxc3"},
        {PAWNS, "d2c3", "Bxc3"},
        {"k3r3/8/8/8/8/8/4N3/1N2K3 w - -", "b1c3", "Nc3"}, // the rival is pinned
        {"4rkr1/4p1p1/8/8/8/8/8/4K2R w K -", "e1g1", "O-O#"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        const Move move = move_of(&position, CASES[i].uci);
        assert_string_equal(move_to_san(&position, move).text, CASES[i].san);
        assert_string_equal(move_to_uci(move, ORDINARY_CHESS).text, CASES[i].uci);
    }
    assert_string_equal(move_to_uci(NO_MOVE, ORDINARY_CHESS).text, "0000");
}

static void moves_are_read_as_people_mean_them(void **state) {
    (void)state;
    static const struct {
        const char *fen, *typed, *san;
    } CASES[] = {
        {CASTLES, "e1h1", "O-O"},
        {CASTLES, "0-0", "O-O"},
        {CASTLES, "o-o-o", "O-O-O"},
        {PROMOTES, "e7e8Q", "e8=Q+"},
        {PROMOTES, "e8R", "e8=R"},
        {PROMOTES, "ed8b", "exd8=B"},
        {PAWNS, "Ng1-f3", "Nf3"},
        {PAWNS, "Nf3!?", "Nf3"},
        {PAWNS, "B:c3", "Bxc3"},
        {"4k3/8/8/8/8/8/8/5K1R w H -", "f1g1", "Kg1"}, // one step is never castling
        {"4k3/8/8/8/8/8/8/5KR1 w G -", "f1g1", "O-O"},
        {"4k3/8/8/8/8/8/8/6KR w H -", "g1h1", "O-O"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_string_equal(move_to_san(&position, move_of(&position, CASES[i].typed)).text,
                            CASES[i].san);
    }
}

static void text_must_name_exactly_one_legal_move(void **state) {
    (void)state;
    static const struct {
        const char *fen, *typed, *cause;
    } CASES[] = {
        {PAWNS, "", "not a move"},
        {PAWNS, "0000", "not a move"},
        {PAWNS, "e2e9", "not a move"},
        {PAWNS, "b2b4b4b4b4", "not a move"},
        {PAWNS, "b2b5", "illegal move b2b5"},
        {PAWNS, "b2b4q", "illegal"},
        {PAWNS, "c3", "illegal"},
        {PAWNS, "O-O", "illegal"},
        {PROMOTES, "e7e8", "illegal"},
        {PROMOTES, "e7e8k", "not a move"},
        {QUEENS, "Qb2", "ambiguous"},
        {QUEENS, "Qab2", "ambiguous"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_fails_with(move_parse(&position, text_of(CASES[i].typed), &(Move){0}),
                          CASES[i].cause);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_move_survives_both_notations),
        cmocka_unit_test(algebraic_notation_says_no_more_than_it_must),
        cmocka_unit_test(moves_are_read_as_people_mean_them),
        cmocka_unit_test(text_must_name_exactly_one_legal_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
