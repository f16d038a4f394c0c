#include "engine/game.h"
#include "engine/notation/move_text.h"
#include "engine/play.h"
#include "tests/support/support.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
#define KNIGHTS_DANCE "Nf3 Nf6 Ng1 Ng8 "
#define BLACK_KING_DANCES "Kd8 Kd1 Ke8 Ke1 "

static Game game_of(const char *fen, const char *moves) {
    const Position position = position_of(fen);
    Game game;
    game_start(&game, &position);
    assert_ok(game_play_text(&game, text_of(moves)));
    return game;
}

static void a_game_knows_its_outcome_and_the_reason(void **state) {
    (void)state;
    static const struct {
        const char *fen, *moves, *outcome;
    } CASES[] = {
        {START, "", "In progress"},
        {START, "f3 e5 g4 Qh4", "Black wins by checkmate"},
        {"7k/8/6K1/8/8/8/8/5Q2 w", "Qf8", "White wins by checkmate"},
        {"7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "Draw by stalemate"},
        {"7k/6Q1/8/8/8/8/8/K7 b", "Kxg7", "Draw by dead position"},
        {"7k/8/6K1/8/8/8/P7/5Q2 w - - 98", "Qf2", "In progress"},
        {"7k/8/6K1/8/8/8/P7/5Q2 w - - 99", "Qf2", "Draw by the fifty-move rule"},
        {"7k/8/6K1/8/8/8/P7/5Q2 w - - 99", "a3", "In progress"},
        {"7k/8/6K1/8/8/8/P7/5Q2 w - - 99", "Qf8", "White wins by checkmate"},
        {"4k3/8/8/8/8/8/8/4K2R w K - 99", "O-O", "Draw by the fifty-move rule"},
        {START, KNIGHTS_DANCE KNIGHTS_DANCE, "Draw by threefold repetition"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = game_of(CASES[i].fen, CASES[i].moves);
        assert_string_equal(game_outcome_text(&game), CASES[i].outcome);
    }
}

static void a_repetition_needs_the_same_side_and_the_same_rights(void **state) {
    (void)state;
    static const struct {
        const char *fen, *moves;
        bool is_third;
    } CASES[] = {
        {START, KNIGHTS_DANCE, false},
        {START, KNIGHTS_DANCE "Nc3 Nc6 Nb1 Nb8", true},
        // The first occurrence could castle.
        {"4k3/8/8/8/8/8/8/4K2R b K -", BLACK_KING_DANCES BLACK_KING_DANCES, false},
        {"4k3/8/8/8/8/8/8/4K2R b - -", BLACK_KING_DANCES BLACK_KING_DANCES, true},
        // It could capture en passant; it had no pawn to do so; its pawn was pinned.
        {"4k3/8/8/8/1p6/8/P7/4K3 w", "a4 " BLACK_KING_DANCES BLACK_KING_DANCES, false},
        {"4k3/8/8/8/2p5/8/P7/4K3 w", "a4 " BLACK_KING_DANCES BLACK_KING_DANCES, true},
        {"4k3/8/8/8/4p3/8/5P2/K3R3 w", "f4 Kd8 Kb1 Ke8 Ka1 Kd8 Kb1 Ke8 Ka1", true},
        // White loses a tempo, so the third board has the other side to move.
        {"4k3/7p/8/8/8/8/8/4K3 b", BLACK_KING_DANCES "Kd8 Kd1 Ke8 Kd2 Kd8 Ke1 Ke8", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = game_of(CASES[i].fen, CASES[i].moves);
        assert_int_equal(game_outcome(&game),
                         CASES[i].is_third ? THREEFOLD_REPETITION : IN_PROGRESS);
    }
}

static void play_may_go_on_for_any_length_after_an_unclaimed_draw(void **state) {
    (void)state;
    Game game = game_of(START, "");
    for (int i = 0; i < MAX_HALFMOVE_CLOCK / 2; i++)
        assert_ok(game_play_text(&game, text_of(KNIGHTS_DANCE)));
    assert_int_equal(game_outcome(&game), FIFTY_MOVE_RULE);
    assert_int_equal(game.position.halfmove_clock, MAX_HALFMOVE_CLOCK);
    assert_int_equal(game.earlier[game.earlier_count - 4], game.position.key);
    assert_ok(game_play_text(&game, text_of("e4")));
    assert_int_equal(game_outcome(&game), IN_PROGRESS);
}

static void a_bad_move_is_named_and_the_game_stops_before_it(void **state) {
    (void)state;
    Game game = game_of(START, "");
    assert_fails_with(game_play_text(&game, text_of("e2e4 e5 e4e5 Nf6")), "e4e5 (ply 3");
    assert_int_equal(game.position.key, game_of(START, "e4 e5").position.key);
}

static void passing_changes_the_side_and_forfeits_en_passant(void **state) {
    (void)state;
    const Position before = position_of("4k3/4r3/8/3pP3/8/8/8/K3R3 w - d6 0 9");
    const Position expected = position_of("4k3/4r3/8/3pP3/8/8/8/K3R3 b - - 1 9");
    Position after;
    position_pass(&before, &after);
    assert_memory_equal(&after, &expected, sizeof after);
}

static void move_numbers_and_a_final_result_are_passed_over(void **state) {
    (void)state;
    static const char *const SPELLINGS[] = {"1.e4 e5 2.Nf3", "1. e4 e5 2. Nf3 *",
                                            "1.e2e4 1...e5 2.Nf3 1-0",
                                            "1. e4 1. ... e5 2. Nf3 1/2-1/2"};
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++)
        assert_int_equal(game_of(START, SPELLINGS[i]).position.key,
                         game_of(START, "e4 e5 Nf3").position.key);
    static const char *const FAULTS[][2] = {
        {"1.e4 e5 2.Nf6", "Nf6 (ply 3"}, {"e4 1-0 e5", "(ply 2"}, {"e4 12", "(ply 2"}};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Game game = game_of(START, "");
        assert_fails_with(game_play_text(&game, text_of(FAULTS[i][0])), FAULTS[i][1]);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_knows_its_outcome_and_the_reason),
        cmocka_unit_test(a_repetition_needs_the_same_side_and_the_same_rights),
        cmocka_unit_test(play_may_go_on_for_any_length_after_an_unclaimed_draw),
        cmocka_unit_test(a_bad_move_is_named_and_the_game_stops_before_it),
        cmocka_unit_test(passing_changes_the_side_and_forfeits_en_passant),
        cmocka_unit_test(move_numbers_and_a_final_result_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
