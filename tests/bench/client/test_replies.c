#include "bench/client/offer.h"
#include "bench/client/reply.h"
#include "bench/client/uci_game.h"
#include "tests/support/support.h"

static void assert_text(Text text, const char *expected) {
    char copy[200];
    snprintf(copy, sizeof copy, "%.*s", (int)text.length, text.start);
    assert_string_equal(copy, expected);
}

static void a_reply_is_known_by_its_first_words(void **state) {
    (void)state;
    static const struct {
        const char *line;
        ReplyKind kind;
    } CASES[] = {{"id name X 1", ID_NAME},
                 {"id author uciok", OTHER_REPLY},
                 {"option name X type button", OPTION_LINE},
                 {"uciok", UCI_OK},
                 {"engine> readyok", READY_OK},
                 {"info string waiting for readyok", OTHER_REPLY},
                 {"info\tdepth 1", INFO_LINE},
                 {"bestmove", BEST_MOVE},
                 {"my bestmove e2e4", OTHER_REPLY},
                 {"", OTHER_REPLY}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(reply_of(text_of(CASES[i].line)).kind, CASES[i].kind);
}

static void an_info_line_is_read_in_any_order(void **state) {
    (void)state;
    const struct {
        const char *words;
        Score score;
        Depth depth;
        const char *pv;
        bool is_bound, has_bad_number;
    } CASES[] = {{"depth 3 seldepth 9 score cp -12 wdl 1 2 3 pv e2e4 e7e5", -12, 3, "e2e4 e7e5"},
                 {"pv e2e4 score mate 2 depth 5", mate_in(3), 5, "e2e4"},
                 {"score mate -2 upperbound", mated_in(4), 0, "", true},
                 {"score mate 0", mated_in(0), 0, ""},
                 {"score mate 5000", mate_in(MAX_PLY - 1), 0, ""},
                 {"score cp 99999999999999999999", MAX_EVAL, 0, ""},
                 {"score cp 0.5 depth 1", NO_SCORE, 1, "", false, true},
                 {"score 12 depth 1", NO_SCORE, 1, "", false, true},
                 {"depth 2 string score cp 7 pv a2a3", NO_SCORE, 2, ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Info info = info_of(text_of(CASES[i].words));
        assert_int_equal(info.score, CASES[i].score);
        assert_int_equal(info.depth, CASES[i].depth);
        assert_text(text_trim(info.pv), CASES[i].pv);
        assert_int_equal(info.is_bound, CASES[i].is_bound);
        assert_int_equal(info.has_bad_number, CASES[i].has_bad_number);
    }
}

static void a_move_counts_only_as_the_protocol_spells_it(void **state) {
    (void)state;
    static const struct {
        const char *text;
        bool in_ordinary_chess, in_chess960;
    } CASES[] = {{"e1c1", true, false},
                 {"e1a1", false, true},
                 {"b7a8n", true, true},
                 {"e5f6", true, true},
                 {"b7a8N"},
                 {"b7a8"},
                 {"O-O-O"},
                 {"a2a3q"},
                 {"0000"}};
    const Position position = position_of(BUSY_FEN);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Text text = text_of(CASES[i].text);
        assert_int_equal(move_from_uci(&position, text, ORDINARY_CHESS) != NO_MOVE,
                         CASES[i].in_ordinary_chess);
        assert_int_equal(move_from_uci(&position, text, CHESS960) != NO_MOVE, CASES[i].in_chess960);
    }
}

static void an_option_admits_only_its_own_values(void **state) {
    (void)state;
    static const char *const CASES[][4] = {
        {"name Move Overhead type spin default 10 min -5 max 99", "Move Overhead", "-5", "100"},
        {"name Hash type spin min 1 max 9 default 2", "Hash", "9", "2.0"},
        {"name Ponder type check default false", "Ponder", "True", "1"},
        {"name Style type combo default A b var A b var C", "Style", "a B", "A"}};
    Offer offer;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_ok(offer_parse(text_of(CASES[i][0]), &offer));
        assert_text(offer.name, CASES[i][1]);
        assert_ok(offer_admits(&offer, text_of(CASES[i][2])));
        assert_fails_with(offer_admits(&offer, text_of(CASES[i][3])), CASES[i][3]);
    }
    assert_fails_with(offer_parse(text_of("name X type number"), &offer), "the type check");
    assert_fails_with(offer_parse(text_of("name X type spin default 1"), &offer), "min and max");
    assert_fails_with(offer_parse(text_of("name X type check"), &offer), "its default");
}

static void a_game_is_told_from_its_first_position(void **state) {
    (void)state;
    UciGame told;
    Position start = position_of(INITIAL_FEN);
    uci_game_start(&told, &start, ORDINARY_CHESS);
    uci_game_play(&told, move_of(&start, "e4"));
    uci_game_play(&told, move_of(&told.game.position, "e5"));
    assert_string_equal(told.command, "position startpos moves e2e4 e7e5");
    start = position_of("4k3/8/8/8/8/8/8/R3K3 w Q - 3 9");
    uci_game_start(&told, &start, CHESS960);
    uci_game_play(&told, move_of(&start, "O-O-O"));
    assert_string_equal(told.command, "position fen 4k3/8/8/8/8/8/8/R3K3 w A - 3 9 moves e1a1");
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_is_known_by_its_first_words),
        cmocka_unit_test(an_info_line_is_read_in_any_order),
        cmocka_unit_test(a_move_counts_only_as_the_protocol_spells_it),
        cmocka_unit_test(an_option_admits_only_its_own_values),
        cmocka_unit_test(a_game_is_told_from_its_first_position)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
