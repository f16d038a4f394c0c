// The `position` command, with odd and bad input.
#include "tests/support/client.h"
#include "tests/support/variation.h"

#include <string.h>

#define AFTER_E4 "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
#define INITIAL_BOARD "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
#define ROOKS "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
#define CASTLED "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1"

typedef struct {
    const char *command, *fen;
    const char *remark; // NULL if there must be none
} Reading;

static void check_readings(const char *chess960, const Reading *readings, int count) {
    client_start();
    client_send("setoption name UCI_Chess960 value %s", chess960);
    for (const Reading *reading = readings; reading < readings + count; reading++) {
        client_send("position fen 7k/8/8/8/8/8/8/K7\n%s", reading->command);
        const char *output = client_ask("d");
        char expected[128];
        sprintf(expected, "Fen: %s\n", reading->fen);
        assert_holds(output, expected);
        assert_int_equal(count_lines(output, "info string"), reading->remark != NULL);
        assert_holds(output, reading->remark ? reading->remark : "");
        assert_lacks(client_search("go depth 1"), "ERROR");
    }
    client_finish();
}

static void untidy_input_reads_like_the_clean_form(void **state) {
    (void)state;
    static const Reading READINGS[] = {
        {"\xEF\xBB\xBFposition startpos moves e2e4", AFTER_E4},
        {"position startpos moves e2e4\r", AFTER_E4},
        {"\rposition startpos\r moves e2e4\r\r", AFTER_E4},
        {"\n \n\t position\tstartpos    moves\t\te2e4 \n\r\n", AFTER_E4},
        {"position startpos moves", INITIAL_FEN},
        {"position fen " AFTER_E4 " moves", AFTER_E4},
        {"position fen \"" INITIAL_FEN "\" moves e2e4", AFTER_E4},
        {"position fen '" AFTER_E4 "'", AFTER_E4},
        {"position fen " INITIAL_BOARD " w KQkq - bm e4; id \"first\"; moves e2e4", AFTER_E4},
        {"position fen " INITIAL_BOARD " w KQkq - c0 \"White moves first\"; moves e2e4", AFTER_E4},
        {"position fen " INITIAL_BOARD " w KQkq - c0 \"never closed; moves e2e4", AFTER_E4},
        {"position fen " INITIAL_FEN " c4 \"Nf3 e4\"; eco \"B20\"; name \"1.e4 c5\";", INITIAL_FEN},
        {"position fen " INITIAL_FEN " ;D1 20 ;D2 400", INITIAL_FEN},
        {"position fen " INITIAL_BOARD " w KQkq - 0 moves e2e4", AFTER_E4},
        {"position fen " INITIAL_BOARD " w KQkq moves e2e4", AFTER_E4},
        {"position fen " INITIAL_BOARD, INITIAL_BOARD " w - - 0 1"},
    };
    check_readings("false", READINGS, COUNT_OF(READINGS));
}

static void moves_are_read_as_meant(void **state) {
    (void)state;
    static const Reading READINGS[] = {
        {"position fen 8/P6k/8/8/8/8/8/K7 w - - 0 1 moves a7a8R", "R7/7k/8/8/8/8/8/K7 b - - 0 1"},
        {"position fen " ROOKS " moves e1g1", CASTLED},
        {"position fen " ROOKS " moves e1h1", CASTLED},
        {"position fen " ROOKS " moves O-O", CASTLED},
        {"position fen " ROOKS " moves 0-0", CASTLED},
    };
    check_readings("false", READINGS, COUNT_OF(READINGS));
}

static void impossible_rights_are_dropped_with_a_remark(void **state) {
    (void)state;
    static const Reading READINGS[] = {
        {"position fen 4k3/8/8/8/8/8/8/4K2R w KQ - 0 1", "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
         "castling right Q"},
        {"position fen 4k3/8/8/8/8/8/4K3/7R w K - 0 1", "4k3/8/8/8/8/8/4K3/7R w - - 0 1",
         "castling right K"},
        {"position fen 4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1", "4k3/8/8/3P4/8/8/8/4K3 w - - 0 1",
         "en-passant square e6"},
        {"position fen 4k3/8/8/8/8/8/8/1K3R2 w K - 0 1", "4k3/8/8/8/8/8/8/1K3R2 w - - 0 1",
         "UCI_Chess960"},
        // Some GUIs name the square after every double step, so this is no cause for a remark.
        {"position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1", AFTER_E4},
    };
    check_readings("false", READINGS, COUNT_OF(READINGS));
}

static void chess960_reads_shredder_fen_x_fen_and_ordinary_games(void **state) {
    (void)state;
    static const Reading READINGS[] = {
        {"position fen 1r2k2r/8/8/8/8/8/8/3RK2R w HDhb - 0 1 moves e1d1",
         "1r2k2r/8/8/8/8/8/8/2KR3R b hb - 1 1"},
        {"position fen 3rk2r/8/8/8/8/8/8/3RK2R w KQkq - 0 1",
         "3rk2r/8/8/8/8/8/8/3RK2R w HDhd - 0 1"},
        {"position fen 4k3/8/8/8/8/8/8/5K1R w K - 0 1 moves f1g1", "4k3/8/8/8/8/8/8/6KR b - - 1 1"},
        {"position fen 4k3/8/8/8/8/8/8/5K1R w K - 0 1 moves f1h1",
         "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"},
        {"position fen " ROOKS " moves e1g1", "r3k2r/8/8/8/8/8/8/R4RK1 b ha - 1 1"},
    };
    check_readings("true", READINGS, COUNT_OF(READINGS));
}

static void huge_counters_are_clamped_and_stay_past_the_limit(void **state) {
    (void)state;
    static const char *const COUNTERS[] = {"256 1", "65536 65536", "4294967296 4294967296",
                                           "99999999999999999999999 99999999999999999999999"};
    client_start();
    for (int i = 0; i < COUNT_OF(COUNTERS); i++) {
        client_send("position fen 7k/8/8/8/8/8/8/KR6 w - - %s moves a1a2 h8h7", COUNTERS[i]);
        assert_holds(client_ask("d"), "Outcome: Draw by the fifty-move rule");
        assert_int_equal(number_after(last_line(client_search("go depth 3"), "info"), "cp"), 0);
    }
    client_finish();
}

static void more_pieces_than_a_game_can_produce_are_played(void **state) {
    (void)state;
    static const char *const FENS[] = {
        "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1",
        "knnnnnnn/pppppppp/pppppppp/8/8/PPPPPPPP/PPPPPPPP/NNNNNNNK w - - 0 1",
        "kqqqqqqq/qqqqqqqq/qqqqqqqq/pppppppp/PPPPPPPP/QQQQQQQQ/QQQQQQQQ/QQQQQQQK b - - 0 1",
    };
    client_start();
    client_send("setoption name MultiPV value 500");
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        const Game game = game_after(FENS[i], "");
        client_send("position fen %s", FENS[i]);
        check_search_output(&game, client_search("go depth 2 nodes 20000"));
    }
    client_finish();
}

static void bad_position_is_refused_until_the_next_good_one(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"fen 8/8/8/8/8/8/8/K7 w - - 0 1", "Black has no king"},
        {"fen k7/8/8/8/8/8/8/K6K w - - 0 1", "White has 2 kings"},
        {"fen k7/8/8/8/8/8/8/R6K w - - 0 1", "Black is in check"},
        {"fen k6P/8/8/8/8/8/8/7K w - - 0 1", "back rank"},
        {"fen k7/8/7/8/8/8/8/7K w - - 0 1", "rank 6 has 7 squares"},
        {"fen k7/8/8/8/8/8/7K w - - 0 1", "7 ranks"},
        {"fen k7/8/8/8/3x4/8/8/7K w - - 0 1", "'x'"},
        {"fen", "the board is missing"},
        {"", "startpos or fen"},
        {"startpos moves e2e4 e7e4", "illegal move e7e4"},
        {"startpos moves e2e4 0000", "0000"},
        {"startpos e2e4", "expected 'moves'"},
        {"startpos e2e4;", "expected 'moves'"},
        {"fen " INITIAL_FEN " e2e4", "expected 'moves'"},
        {"fen " INITIAL_FEN " e2e4;", "expected 'moves'"},
        {"fen " INITIAL_FEN "; c4 e5", "expected 'moves'"},
        {"fen " INITIAL_FEN " 1.e4;", "expected 'moves'"},
        {"fen " INITIAL_FEN " move e2e4;", "expected 'moves'"},
        {"fen " INITIAL_FEN " id \"start\"; e2e4", "expected 'moves'"},
    };
    client_start();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char error[1024];
        client_send("position %s", CASES[i][0]);
        snprintf(error, sizeof error, "%s", client_ask(""));
        assert_int_equal(count_lines(error, "info string ERROR "), 1);
        assert_holds(error, CASES[i][1]);
        assert_string_equal(client_ask("d"), error);
        assert_string_equal(client_ask("eval"), error);
        assert_string_equal(client_ask("go perft 1"), error);
        const char *output = client_search("ucinewgame\ngo depth 1");
        assert_holds(output, error);
        assert_string_equal(output + strlen(error), "bestmove 0000\n");
        assert_lacks(client_search("position startpos\ngo depth 1"), "bestmove 0000");
    }
    client_finish();
}

static void long_game_is_read_to_its_end(void **state) {
    (void)state;
    client_start();
    client_send_bytes(text_of("position startpos moves"));
    for (int i = 0; i < 5000; i++)
        client_send_bytes(text_of(" g1f3 g8f6 f3g1 f6g8"));
    assert_holds(client_ask(" e2e4\nd"), "4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 10001\n");
    client_finish();
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_input_reads_like_the_clean_form),
        cmocka_unit_test(moves_are_read_as_meant),
        cmocka_unit_test(impossible_rights_are_dropped_with_a_remark),
        cmocka_unit_test(chess960_reads_shredder_fen_x_fen_and_ordinary_games),
        cmocka_unit_test(huge_counters_are_clamped_and_stay_past_the_limit),
        cmocka_unit_test(more_pieces_than_a_game_can_produce_are_played),
        cmocka_unit_test(bad_position_is_refused_until_the_next_good_one),
        cmocka_unit_test(long_game_is_read_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
