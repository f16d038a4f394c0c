#include "engine/notation/epd.h"
#include "tests/support/assert_in.h"
#include "tests/support/random_positions.h"

#include <string.h>

#define START_BOARD "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
#define START START_BOARD " w KQkq - 0 1"

static ParsedFen parse(const char *text, Variant variant) {
    ParsedFen parsed = {0};
    assert_ok(fen_parse(text_of(text), variant, &parsed));
    return parsed;
}

static void check_round_trip(const Position *position, Variant written_as, Variant read_as) {
    const FenText fen = fen_write(position, written_as);
    const ParsedFen parsed = parse(fen.text, read_as);
    assert_in(position, parsed.warning[0] == '\0' && parsed.tail.length == 0);
    assert_memory_equal(&parsed.position, position, sizeof *position);
}

// Whole positions are compared, so the keys, checkers and pins that playing keeps up to date must
// equal those that parsing computes afresh.
static void positions_and_keys_survive_fen_along_random_games(void **state) {
    (void)state;
    Random random = {1};
    RandomGame game;
    for (int i = 0; i < 300; i++) {
        const Position start = random_any_start(&random);
        random_game(&random, &start, 100, &game);
        for (int ply = 0; ply <= game.length; ply++) {
            const Position *position = &game.positions[ply];
            check_round_trip(position, CHESS960, CHESS960);
            check_round_trip(position, ORDINARY_CHESS, variant_of(position));
        }
    }
}

static void untidy_fen_reads_like_the_clean_form(void **state) {
    (void)state;
    static const char *const CASES[] = {
        "\xEF\xBB\xBF" START "\r\n",   "\"" START "\"",
        "'" START_BOARD " w KQkq -'",  "  " START_BOARD "\tw\xC2\xA0KQkq   -  0  1 ",
        START_BOARD " w KQkq",         START_BOARD " w KQkq - 0",
        START_BOARD " w KQkq - 0 0",   START_BOARD " w KQkq - -3 1",
        START_BOARD "/ W qkQK - 0 1",  START_BOARD " w HAha - 0 1",
        START_BOARD " w KQkq -;D1 20", START_BOARD " w KQkq - bm e4; id \"start\";",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const ParsedFen parsed = parse(CASES[i], ORDINARY_CHESS);
        assert_string_equal(fen_write(&parsed.position, ORDINARY_CHESS).text, START);
        assert_string_equal(parsed.warning, "");
    }
}

static void bad_fen_gets_an_error_that_names_the_cause(void **state) {
    (void)state;
    static const struct {
        const char *fen, *cause;
    } CASES[] = {
        {"", "the board is missing"},
        {"4k3/8/7/8/8/8/8/4K3 w", "rank 6 has 7 squares"},
        {"4k3/8/8/8/8/8/8/4K3NN w", "rank 1 has 10 squares"},
        {"4k3/8/8/8/8/8/4K3 w", "has 7 ranks"},
        {"4k3/8/8/8/8/8/8/4K3/8 w", "more than 8 ranks"},
        {"4k3/8/8/8/3X4/8/8/4K3 w", "'X' on rank 4"},
        {"4k3/8/8/8/8/8/8/4K3 x", "side to move is 'x'"},
        {"4k3/8/8/8/8/8/8/4K3 w KZ", "castling rights are 'KZ'"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "en-passant square is 'e9'"},
        {"8/8/8/8/8/8/8/4K3 w", "Black has no king"},
        {"4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"},
        {"4k2P/8/8/8/8/8/8/4K3 w", "back rank, on h8"},
        {"4k3/8/8/8/8/8/8/p3K3 w", "back rank, on a1"},
        {"4k3/4R3/8/8/8/8/8/4K3 w", "Black is in check, but White is to move"},
        {"8/8/8/8/8/8/4k3/4K3 b", "White is in check"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_fails_with(fen_parse(text_of(CASES[i].fen), CHESS960, &(ParsedFen){0}),
                          CASES[i].cause);
}

typedef struct {
    const char *board, *given, *kept, *warning;
} Dropping;

static void check_dropping(const Dropping *row, Variant variant) {
    char given[120], kept[120];
    snprintf(given, sizeof given, "%s w %s 0 1", row->board, row->given);
    snprintf(kept, sizeof kept, "%s w %s 0 1", row->board, row->kept);
    const ParsedFen parsed = parse(given, variant);
    assert_string_equal(fen_write(&parsed.position, variant).text, kept);
    assert_int_equal(parsed.position.key, position_of(kept).key);
    if (row->warning)
        assert_non_null(strstr(parsed.warning, row->warning));
    else
        assert_string_equal(parsed.warning, "");
}

static void ordinary_castling_needs_king_and_rook_at_home(void **state) {
    (void)state;
    static const Dropping CASES[] = {
        {"r3k3/8/8/8/8/8/8/4K2R", "KQkq -", "Kq -", "right Q: its king or rook is missing"},
        {"4k3/8/8/8/8/8/4K3/R6R", "KQ -", "- -", "right K: its king or rook is missing"},
        {"4k3/8/8/8/8/8/8/R2K3R", "KQ -", "- -", "UCI_Chess960"},
        {"4k3/8/8/8/8/8/8/1R2K2R", "KQ -", "K -", "right Q: it needs UCI_Chess960"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        check_dropping(&CASES[i], ORDINARY_CHESS);
}

static void x_fen_means_the_outermost_rook(void **state) {
    (void)state;
    static const Dropping CASES[] = {
        {"rr2k1rr/8/8/8/8/8/8/RR1K2RR", "KQkq -", "HAha -", NULL},
        {"rr2k1rr/8/8/8/8/8/8/RR1K2RR", "GQkb -", "GAhb -", NULL},
        {"4k3/8/8/8/8/8/8/3K2RR", "GH -", "G -", "another rook castles on that side"},
        {"4k3/8/8/8/8/8/8/3K2RR", "Q -", "- -", "missing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        check_dropping(&CASES[i], CHESS960);
    const Position inner = position_of("rr2k1rr/8/8/8/8/8/8/RR1K2RR w GAhb -");
    assert_non_null(strstr(fen_write(&inner, ORDINARY_CHESS).text, " GQkb "));
}

// GUIs send the square after every double step, so only an impossible one deserves a warning.
static void en_passant_square_counts_only_when_the_capture_is_legal(void **state) {
    (void)state;
    static const Dropping CASES[] = {
        {"4k3/8/8/3pP3/8/8/8/4K3", "- d6", "- d6", NULL},
        {"4k3/8/8/3pP3/4K3/8/8/8", "- d6", "- d6", NULL}, // takes the checker
        {"4k3/8/8/3p4/8/8/8/4K3", "- d6", "- -", NULL},   // no capturer
        {"4k3/8/8/K2pP2r/8/8/8/8", "- d6", "- -", NULL},  // both pawns leave the rank
        {"k3r3/8/8/3pP3/8/8/8/4K3", "- d6", "- -", NULL}, // pinned on the file
        {"4k3/8/8/4P3/8/8/8/4K3", "- d6", "- -", "no pawn has just passed it"},
        {"4k3/3n4/8/3pP3/8/8/8/4K3", "- d6", "- -", "no pawn has just passed it"},
        {"4k3/8/8/8/3pP3/8/8/4K3", "- e3", "- -", "no pawn has just passed it"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        check_dropping(&CASES[i], ORDINARY_CHESS);
}

static void huge_counters_are_clamped(void **state) {
    (void)state;
    const Position position = position_of(START_BOARD " w - - 70000 99999999999999999999999");
    assert_int_equal(position.halfmove_clock, MAX_HALFMOVE_CLOCK);
    assert_int_equal(position.move_number, MAX_MOVE_NUMBER);
}

static void mistyped_fen_is_refused_or_gives_a_sound_position(void **state) {
    (void)state;
    static const char TYPOS[] = "kKqQrRpPnb/ -189ahw\"\0\xFF";
    Random random = {2};
    int accepted = 0;
    for (int i = 0; i < 20000; i++) {
        const Position position = random_position(&random);
        FenText fen = fen_write(&position, CHESS960);
        const int length = (int)strlen(fen.text);
        const int place = random_below(&random, length);
        fen.text[place] = TYPOS[random_below(&random, sizeof TYPOS - 1)];
        ParsedFen parsed;
        const Status status = fen_parse((Text){fen.text, (size_t)length}, CHESS960, &parsed);
        accepted += status.ok;
        if (status.ok)
            check_round_trip(&parsed.position, CHESS960, CHESS960);
        else
            assert_fails_with(status, "bad FEN: ");
    }
    assert_in_range(accepted, 1000, 19000);
}

static void epd_operations_are_split_at_semicolons_outside_quotes(void **state) {
    (void)state;
    static const char *const EXPECTED[][2] = {
        {"bm", "e4 d4"}, {"id", "a; b"}, {"noop", ""}, {"hmvc", "7"}, {"fmvn", "31"}};
    ParsedFen parsed;
    assert_ok(epd_parse(
        text_of(START_BOARD " w KQkq - bm e4 d4 ;id \"a; b\";; noop; hmvc 7; fmvn 31\r\n"),
        ORDINARY_CHESS, &parsed));
    assert_int_equal(parsed.position.halfmove_clock, 7);
    assert_int_equal(parsed.position.move_number, 31);
    assert_false(epd_find_operation(parsed.tail, "am", &(Text){0}));
    EpdOperation operation;
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_true(epd_take_operation(&parsed.tail, &operation));
        assert_true(text_is(operation.opcode, EXPECTED[i][0]));
        assert_true(text_is(operation.operands, EXPECTED[i][1]));
    }
    assert_false(epd_take_operation(&parsed.tail, &operation));
}

static void positions_and_operations_survive_epd(void **state) {
    (void)state;
    const EpdOperation operations[] = {{text_of("id"), text_of("one; two")},
                                       {text_of("c0"), text_of("")},
                                       {text_of("ce"), text_of("-35")}};
    Random random = {3};
    for (int i = 0; i < 1000; i++) {
        const Position position = random_any_start(&random);
        char line[200];
        ParsedFen parsed;
        snprintf(line, sizeof line, "%s id \"one; two\"; c0 \"\"; ce -35;",
                 without_counters(fen_write(&position, CHESS960)).text);
        assert_ok(epd_parse(text_of(line), CHESS960, &parsed));
        assert_memory_equal(&parsed.position, &position, sizeof position);
        for (int j = 0; j < COUNT_OF(operations); j++) {
            Text operands;
            assert_true(epd_find_operation(parsed.tail, operations[j].opcode.start, &operands));
            assert_true(text_equals(operands, operations[j].operands));
        }
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_and_keys_survive_fen_along_random_games),
        cmocka_unit_test(untidy_fen_reads_like_the_clean_form),
        cmocka_unit_test(bad_fen_gets_an_error_that_names_the_cause),
        cmocka_unit_test(ordinary_castling_needs_king_and_rook_at_home),
        cmocka_unit_test(x_fen_means_the_outermost_rook),
        cmocka_unit_test(en_passant_square_counts_only_when_the_capture_is_legal),
        cmocka_unit_test(huge_counters_are_clamped),
        cmocka_unit_test(mistyped_fen_is_refused_or_gives_a_sound_position),
        cmocka_unit_test(epd_operations_are_split_at_semicolons_outside_quotes),
        cmocka_unit_test(positions_and_operations_survive_epd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
