#include "engine/pgn/write.h"
#include "tests/support/pgn_copy.h"
#include "tests/support/random_positions.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

#define ITALIAN "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O"
#define PAWNS "[FEN \"4k3/P7/8/3pP3/2p5/1P6/8/4KB2 w - d6 0 30\"]\n"

// The text must hold this many games and no fault, and its copy must hold `words`.
typedef struct {
    const char *text, *words;
    int games;
} Case;

static void check_cases(const Case *cases, int count) {
    for (const Case *c = cases; c < cases + count; c++) {
        const PgnCopy copy = pgn_copy(text_of(c->text));
        if (copy.faults > 0 || copy.games != (c->games ? c->games : 1) ||
            !strstr(copy.text, c->words))
            fail_msg("%s\nshould give\n%s\nbut gave\n%s%s", c->text, c->words, copy.text,
                     copy.first_fault.cause);
        free(copy.text);
    }
}

static void moves_are_read_as_people_type_them(void **state) {
    (void)state;
    static const Case CASES[] = {
        {"1.e4 e5 2.Qh5", "\n\n1. e4 e5 2. Qh5 *\n\n"},
        {"e4 e5 Nf3 Nc6 Bc4 Bc5 0-0", ITALIAN " *"},
        {"1. e2e4, e7-e5, 2. Ng1-f3 2. ... Nc6 3.Bc4 3....Bc5 4.O\u2013O", ITALIAN " *"},
        {"1 e4 e5\r2 nf3 nc6\r3 bc4 bc5\r4 o-o \u00BD\u2013\u00BD", ITALIAN " 1/2-1/2"},
        {"1.e4 e5 2.\u2658f3 \u265Ec6 3.Bc4\u00A0Bc5 4.0-0 1:0\n\x1A", ITALIAN " 1-0"},
        {PAWNS "30. exd6 e.p. cb3 31. a8Q + !?", "30. exd6 cxb3 31. a8=Q+ $5 *"},
        {PAWNS "1. bc4", "30. bxc4 *"},
        {"1. e4!! -- 2. d4 +- Z0 $146", "1. e4 $3 1... -- 2. d4 $18 2... -- $146 *"},
        {"[Result \"0-1\"] 1. f3", "1. f3 0-1"},
        {"1) e4 e5 2) Nf3 Nc6 3) Bc4 Bc5 4) O-O 1 - 0", ITALIAN " 1-0"},
        {"1- e4 e5 2-Nf3 Nc6 3: Bc4 Bc5 4- 0-0 0 \u2013 1", ITALIAN " 0-1"},
        {"1. e4 \u00BD - \u00BD", "1. e4 1/2-1/2"},
        {"1. e4 (5) e5 (0:03) 2. Qh5 (?) (0.5-0.5)", "e4 { 5 } 1... e5 { 0:03 } 2. Qh5 $2 1/2-1/2"},
        {"1. e4 (1.?) e5 ($2)", "e4 $2 1... e5 $2 *"},
        {"1. d4 ~ d5 =/& 2. c4 --+ c6 +-- \u2192",
         "d4 $13 1... d5 $44 2. c4 $21 2... c6 $20 $40 *"},
        {"1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0-0", ITALIAN},
        {"1. e4 e5 2. Pf3 Pc6 3. Lc4 Lc5 4. 0-0", ITALIAN},
        {"1. e4 e5 2. Re2 Cf6 3. De1 Fc5 4. Rd1 Tg8", "2. Ke2 Nf6 3. Qe1 Bc5 4. Kd1 Rg8"},
        {PAWNS "30. a8=D+ Re7 31. Axc4", "30. a8=Q+ Ke7 31. Bxc4"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

static void tags_comments_and_variations_keep_their_bytes(void **state) {
    (void)state;
    static const Case CASES[] = {
        {"\uFEFF[Black \"R\xE9ti\"]\r\n\r\n[White \"\u0141\"]\r\n*",
         "[Round \"?\"]\n[White \"\u0141\"]\n[Black \"R\xE9ti\"]\n[Result \"*\"]\n\n*\n"},
        {"[Event \"The \"Open\" [A] \\\"]\n*", "[Event \"The \\\"Open\\\" [A] \\\\\"]\n"},
        {"[Event \"a \\\"b\\\" \\\\ c\\d\"]\n*", "[Event \"a \\\"b\\\" \\\\ c\\\\d\"]\n"},
        {"[b \"\"][Z \"\"][2nd \"\"]" PAWNS "*",
         "\"*\"]\n[2nd \"\"]\n" PAWNS "[SetUp \"1\"]\n[Z \"\"]\n[b"},
        {"[\nEvent\n\"a\r\nb\"\n]\n[Site \"c]\n[Date d e]\n*",
         "[Event \"a b\"]\n[Site \"c\"]\n[Date \"d e\"]"},
        {"[SetUp \"1\"] *", "[Result \"*\"]\n\n*"},
        {"[FEN \"\"7k/8/8/8/8/8/8/KR6 w\"\"] *", "[FEN \"7k/8/8/8/8/8/8/KR6 w - - 0 1\"]"},
        {"[FEN \"4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 0\"] *", "4K2R w K - 0 1\"]"},
        {"[FEN \"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 7\"] *", "4K3 b - e3 0 7\"]"},
        {"[Variant \"Chess960\"][FEN \"4k3/8/8/8/8/8/8/RK6 w Q\"] *", "RK6 w Q - 0 1\"]"},
        {"[FEN \"4k3/8/8/8/8/8/8/RK6 w A\"] *", "RK6 w A - 0 1\"]"},
        {"[FEN 7k/8/8/8/8/8/8/KR6 w - - 0 9]\n9. Rb8", "9. Rb8+ *"},
        {"{a\r\n\r\n[b] \xFF\n%c} 1. e4 ; c }\n%d\ne5",
         "{ a\n\n [b] \xFF\n %c } 1. e4 { c ) } 1... e5 *"},
        {"[A \"\"] $7 1. e4 {a} $1 {b} (1. d4 (1. c4)) {c} $14 e5",
         "1. e4 $7 $1 $14 { a b } (1. d4 (1. c4 { c })) 1... e5"},
        {"1.e4 (1.d4 d5 (1...f5 1-0)) (1.c4) e5) }", "(1. d4 d5 (1... f5)) (1. c4) 1... e5 *"},
        {"[Variant \"fischerandom\"][FEN \"4k3/8/8/8/8/8/8/RK6 w A -\"] O-O-O", "1. O-O-O *"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

static void result_is_one_of_four_and_the_same_in_tag_and_marker(void **state) {
    (void)state;
    static const Case CASES[] = {
        {"[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0", "Bc5 { Result given as 0-0 } *"},
        {"[Result \"0-0\"] " ITALIAN " Nf6 5. d3 0-0 0-0", "5. d3 O-O {"},
        {"[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0", "4. O-O {"},
        {"[Result \"0-0\"] 0-0\n\nNext\n[Event \"\"]", "[Result \"*\"]\n\n{ Result given", 2},
        {"[Result \"-/+\"]\n\n-/+", "[Result \"0-1\"]\n\n{ Result given as -/+ } 0-1"},
        {"[Result \"0-1\"] 1. d4 *", "[Result \"0-1\"]\n\n1. d4 0-1"},
        {"[Result \"?\"] 1. d4 1:0", "[Result \"1-0\"]\n\n1. d4 1-0"},
        {"[Result \"0-1\"] 1. d4 1-0", "1. d4 { Result given as 1-0 } 0-1"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

static void utf16_becomes_utf8(void **state) {
    (void)state;
    static const char TEXT[] = "\xFF\xFE{\0\xE9\0\x58\x26\x3D\xD8\x00\xDE}\0e\0\x34\0";
    const PgnCopy copy = pgn_copy((Text){TEXT, sizeof TEXT - 1});
    assert_non_null(strstr(copy.text, "{ \u00E9\u2658\U0001F600 } 1. e4 *"));
    free(copy.text);
}

static void archive_is_refused_but_a_stray_zero_byte_is_not(void **state) {
    (void)state;
    static const char PACKED[] = "\x1F\x8B\x08\0 1. e4 e5 *", STRAY[] = "[Event \"\0\"] 1. e4 *";
    const PgnCopy packed = pgn_copy((Text){PACKED, sizeof PACKED - 1}),
                  stray = pgn_copy((Text){STRAY, sizeof STRAY - 1});
    assert_fails_with(packed.first_fault, "it is not text");
    assert_int_equal(stray.games, 1);
    free(packed.text);
    free(stray.text);
}

static void games_are_told_from_each_other_and_from_titles(void **state) {
    (void)state;
    static const Case CASES[] = {
        {"Club night, 1.e4 only\n\n1. e4", "\n\n{ Club night, 1.e4 only } 1. e4"},
        {"1. e4 e5\n1. d4 d5", "1. e4 e5 *", 2},
        {"1. e4\n\nThe return game\n\n1. d4", "{ The return game } 1. d4", 2},
        {"Game 2: 1.d4 d5 2.c4 e6", "1. d4 d5 2. c4 e6 *"},
        {"1. d4 *\nGame 2: e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", ITALIAN, 2},
        {"1. d4 *\nThe plan was Nf3, g3, Bg2, O-O", "% The plan"},
        {"Game 1\n" ITALIAN "\nGame 2\n1. d4", ITALIAN " *\n\n[Event", 2},
        {ITALIAN "\nRound2: 1.d4 d5 2.c4 e6", "{ Round2: } 1. d4", 2},
        {ITALIAN "\n\n2. Ben - Anna 1-0\n1. d4", "{ 2. Ben - Anna 1-0 }", 2},
        {ITALIAN "\n\n12.03.2024 Anna - Ben\n1. d4", "{ 12.03.2024 Anna", 2},
        {ITALIAN "\n\nB12 Caro-Kann\n1. e4 c6", "{ B12 Caro-Kann }", 2},
        {"[Round 1]\n[Event \"a\"] 1. e4", "{ [Round 1] } 1. e4"},
        {"% Private\n[Event \"a\"] 1. e4", "% Private\n\n[Event"},
        {"1. e4 *\nWell played\n\n1. d4", "*\n\n% Well played\n\n[Event", 2},
        {"[Event \"a\"]\n\n[Event \"b\"]\n1. e4 [Event \"c\"]", "1. e4 *", 3},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

// `copied` is NULL if the text must come back just as it was.
typedef struct {
    const char *text, *cause;
    int line;
    const char *copied;
} FaultCase;

static void check_faults(const FaultCase *cases, int count) {
    for (const FaultCase *c = cases; c < cases + count; c++) {
        char text[256] = "";
        string_append(text, sizeof text, "%s\n\n[Event \"next\"]\n1. d4 *", c->text);
        const PgnCopy copy = pgn_copy(text_of(text));
        assert_fails_with(copy.first_fault, c->cause);
        assert_int_equal(copy.fault_line, c->line);
        assert_true(copy.games == 1 && copy.faults == 1);
        if (c->copied ? !strstr(copy.text, c->copied) : strstr(copy.text, c->text) != copy.text)
            fail_msg("%s\ngave\n%s", c->text, copy.text);
        free(copy.text);
    }
}

#define UNREAD "Could not be read: "

static void rest_of_a_line_after_a_fault_becomes_a_comment(void **state) {
    (void)state;
    static const FaultCase CASES[] = {
        {"1. e4 e5\r\n2. Ke3 {a} Nc6 1-0", "illegal move Ke3, at White's move 2", 2,
         "e5 { " UNREAD "2. Ke3 (a) Nc6 } 1-0"},
        {"1. e4 (1. Ke2 e5) e5", "illegal move Ke2", 1, "1. e4 { " UNREAD "1. Ke2 e5 } 1... e5 *"},
        {"1. e4 (1. d4 d4 (d5) c4) (1. c4) e5", "illegal move d4", 1,
         "(1. d4 { " UNREAD "d4 (d5) c4 }) (1. c4) 1... e5"},
        {"1. e4 e5 2. Nf3 Sc6", "'Sc6' has a piece letter of another language", 1,
         "Nf3 { " UNREAD "Sc6 }"},
        {"1. Sf3 Sf6 2. Sc3 Sc6 3. Lc4", "illegal move Bc4", 1, "Nc6 { " UNREAD "3. Lc4 }"},
        {"1. e4 e5\n2. castles", "'castles' is not a move", 2, "e5 { " UNREAD "2. castles }"},
        {"1. e4 e5\n\nA long think, then 2. Nf3 Nc6 1-0", "'A' is not a move", 3, "Nc6 } 1-0"},
        {"1. e4 e5\n\nDiagram\nhere\n\n2. Nf3", "'Diagram' is not a move", 3, "Nf3 } *"},
        {"1. e4 e5\nWhite resigns\n0-1", "'White' is not a move", 2,
         "{ " UNREAD "White resigns } 0-1"},
        {"1. e4 e5 3. Nf3", "move number 3 comes where White's move 2 is due", 1,
         "{ " UNREAD "3. Nf3 }"},
        {"1. e4\n{ oops e5", "never closed", 2, "e4 { " UNREAD "( oops e5 }"},
        {"1. e4\n\n(1. d4 (1. c4) *", "never closed", 3, "e4 { " UNREAD "(1. d4 (1. c4) * } *"},
        {PAWNS "kd1 ke7 bc4", "a pawn's move or a bishop's", 2, "Ke7 { " UNREAD "bc4 }"},
        {"1. e4 f5 2. Qh5+ --", "null move in check", 1, "Qh5+ { " UNREAD "-- }"},
        {"1. P-K4 P-K4", "'P-K4' is not a move", 1, "\n\n{ " UNREAD "1. P-K4 P-K4 } *"},
    };
    check_faults(CASES, COUNT_OF(CASES));
}

static void fault_is_named_and_costs_only_its_own_game(void **state) {
    (void)state;
    static const FaultCase CASES[] = {
        {"[White \"Smith\n\n1. e4 *", "is not a tag", 1},
        {"[Site \"?\"]\n[Variant \"Crazyhouse\"]\n1. e4 P@e5 *", "variant Crazyhouse", 2},
        {"[FEN \"8/8/8 w\"]\n1. e4 *", "FEN", 1},
        {INITIAL_FEN "\n1. e4", "needs the form [FEN", 2},
    };
    check_faults(CASES, COUNT_OF(CASES));
}

// The text has megabytes, and string_append would measure it again for each part.
static PgnCopy copy_repeated(const char *head, const char *part, size_t count, const char *tail) {
    const size_t size = strlen(head) + count * strlen(part) + strlen(tail) + 1;
    char *text = malloc(size);
    size_t length = (size_t)snprintf(text, size, "%s", head);
    for (size_t i = 0; i <= count; i++)
        length += (size_t)snprintf(text + length, size - length, "%s", i < count ? part : tail);
    PgnCopy copy = pgn_copy((Text){text, length});
    assert_true(copy.length >= length);
    free(text);
    free(copy.text);
    copy.text = NULL;
    return copy;
}

static void memory_does_not_grow_with_the_games(void **state) {
    (void)state;
    static const char GAME[] = "[Event \"?\"]\r\n\r\n{ a\r\n\r\nb } " ITALIAN " 1-0\r\n\r\n";
    const PgnCopy one = copy_repeated("", GAME, 1, ""), many = copy_repeated("", GAME, 5000, "");
    assert_true(many.games == 5000 && many.faults == 0);
    assert_int_equal(many.window_bytes, one.window_bytes);
    const PgnCopy on_one_line = copy_repeated("", "[Event \"?\"] {a b} " ITALIAN " 1-0 ", 5000, "");
    assert_true(on_one_line.games == 5000 && on_one_line.faults == 0);
    assert_int_equal(on_one_line.window_bytes, one.window_bytes);
}

static void game_beyond_a_limit_is_refused_and_passed_on(void **state) {
    (void)state;
    static const char NEXT[] = "\n\n[Event \"next\"]\n1. d4 *";
    const PgnCopy copies[] = {
        copy_repeated("", "Nf3 Nf6 Ng1 Ng8 ", MAX_PGN_PLIES / 4 + 1, NEXT),
        copy_repeated("1. e4 ", "(1. d4 ", MAX_PGN_NESTING + 1, NEXT),
        copy_repeated("1. e4 {", "some words and some more of them\n", MAX_PGN_BYTES / 30, NEXT)};
    const char *const causes[] = {"more than 20000 plies", "nested more than 200",
                                  "larger than 4 MB"};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        assert_fails_with(copies[i].first_fault, causes[i]);
        assert_true(copies[i].games == 1 && copies[i].faults == 1);
    }
}

static void long_comment_is_broken_between_words_and_commands(void **state) {
    (void)state;
    char text[1000] = "1. e4 {";
    for (int i = 0; i < 40; i++)
        string_append(text, sizeof text, "%s ", i % 2 ? "%word" : "[%clk 0:00:01]");
    string_append(text, sizeof text, "}");
    const PgnCopy copy = pgn_copy(text_of(text));
    int clocks = 0;
    for (Text rest = text_of(strstr(copy.text, "1. e4")); rest.length > 0;) {
        const Text line = text_take_before(&rest, '\n');
        assert_true(line.length < 80 && !is_one_of(line.start[0], "%["));
        for (size_t i = 0; i < line.length; i++)
            clocks += text_starts_with(text_skip(line, i), "[%clk 0:00:01]");
    }
    assert_int_equal(clocks, 20);
    free(copy.text);
}

static void add_random_line(Random *random, Position position, int depth, PgnGame *game) {
    static const char *const COMMENTS[] = {"[%a b]", "1. e4 (x) 1-0", "a ; b", "two\n\nlines",
                                           "\xE9"};
    for (int plies = 1 + random_below(random, depth ? 6 : 80); plies > 0; plies--) {
        const Move move = random_move(random, &position);
        if (move == NO_MOVE)
            return;
        assert_ok(pgn_add_item(game, (PgnItem){PGN_MOVE, .move = move}));
        const int dice = random_below(random, 20);
        if (dice < COUNT_OF(COMMENTS)) {
            assert_ok(
                pgn_add_item(game, (PgnItem){PGN_COMMENT, .comment = text_of(COMMENTS[dice])}));
        } else if (dice < 7) {
            assert_ok(pgn_add_item(game, (PgnItem){PGN_GLYPH, .glyph = random_below(random, 256)}));
        } else if (dice < 10 && depth < 6) {
            assert_ok(pgn_add_item(game, (PgnItem){PGN_OPEN}));
            add_random_line(random, position, depth + 1, game);
            assert_ok(pgn_add_item(game, (PgnItem){PGN_CLOSE}));
        }
        position = position_after(&position, move);
    }
}

static void check_same_game(const PgnGame *read, const PgnGame *written) {
    assert_int_equal(read->start.key, written->start.key);
    assert_string_equal(read->result, written->result);
    assert_int_equal(read->item_count, written->item_count);
    for (int i = 0; i < read->item_count; i++) {
        const PgnItem *a = &read->items[i], *b = &written->items[i];
        assert_true(a->kind == b->kind && a->move == b->move && a->glyph == b->glyph);
        assert_true(text_equals(a->comment, b->comment));
    }
}

static void random_games_survive_writing_and_reading(void **state) {
    (void)state;
    static PgnEntry written = {PGN_GAME};
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        PgnGame *game = &written.game;
        game->start = random_any_start(&random);
        const FenText fen = fen_write(&game->start, i % 2 ? CHESS960 : ORDINARY_CHESS);
        game->tag_count = game->item_count = 0;
        assert_ok(pgn_add_tag(game, (PgnTag){text_of("FEN"), text_of(fen.text)}));
        for (int tags = 0; tags <= i; tags++)
            assert_ok(pgn_add_tag(game, (PgnTag){text_of("Variant"), text_of("Chess960")}));
        game->result = i % 3 ? "1/2-1/2" : "0-1";
        add_random_line(&random, game->start, 0, game);

        FILE *stream = tmpfile();
        pgn_write_entry(stream, &written);
        rewind(stream);
        for (char line[200]; fgets(line, sizeof line, stream);)
            assert_true(line[0] == '[' || strlen(line) <= 80);
        rewind(stream);
        PgnReader reader;
        pgn_reader_start(&reader, stream);
        assert_true(pgn_reader_next(&reader));
        assert_ok(reader.entry.fault);
        check_same_game(&reader.entry.game, game);
        assert_false(pgn_reader_next(&reader));
        pgn_reader_finish(&reader);
        fclose(stream);
    }
    pgn_game_destroy(&written.game);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(tags_comments_and_variations_keep_their_bytes),
        cmocka_unit_test(result_is_one_of_four_and_the_same_in_tag_and_marker),
        cmocka_unit_test(rest_of_a_line_after_a_fault_becomes_a_comment),
        cmocka_unit_test(utf16_becomes_utf8),
        cmocka_unit_test(archive_is_refused_but_a_stray_zero_byte_is_not),
        cmocka_unit_test(games_are_told_from_each_other_and_from_titles),
        cmocka_unit_test(fault_is_named_and_costs_only_its_own_game),
        cmocka_unit_test(memory_does_not_grow_with_the_games),
        cmocka_unit_test(game_beyond_a_limit_is_refused_and_passed_on),
        cmocka_unit_test(long_comment_is_broken_between_words_and_commands),
        cmocka_unit_test(random_games_survive_writing_and_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
