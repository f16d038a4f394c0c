#include "engine/game.h"
#include "engine/notation/book.h"
#include "engine/notation/move_text.h"
#include "engine/notation/setup.h"
#include "tests/support/support.h"

#include <string.h>

typedef struct {
    const char *move; // coordinates, as the file has them
    int weight;
} Listed;

static uint8_t *put_big_endian(uint8_t *bytes, uint64_t value, int size) {
    while (size-- > 0)
        *bytes++ = (uint8_t)(value >> 8 * size);
    return bytes;
}

static uint8_t *put_entry(uint8_t *bytes, uint64_t key, Listed listed) {
    const char *text = listed.move, *const promotions = " nbrq";
    const int code = square_from_name(text[2], text[3]) | square_from_name(text[0], text[1]) << 6 |
                     (text[4] ? (int)(strchr(promotions, text[4]) - promotions) << 12 : 0);
    bytes = put_big_endian(put_big_endian(bytes, key, 8), code, 2);
    return put_big_endian(put_big_endian(bytes, listed.weight, 2), 0, 4);
}

// The list ends with a NULL move. Heavy entries for the neighbouring keys stand on either side.
static Path book_of(uint64_t key, const Listed *list) {
    uint8_t bytes[16 * 8], *end = put_entry(bytes, key - 1, (Listed){"a2a3", 60000});
    for (; list->move; list++)
        end = put_entry(end, key, *list);
    end = put_entry(end, key + 1, (Listed){"a2a3", 60000});
    const Path path = path_join(scratch_folder("book").text, "made.bin");
    assert_ok(file_replace(path.text, bytes, end - bytes));
    assert_ok(book_check(path.text));
    return path;
}

static void keys_are_those_of_the_format(void **state) {
    (void)state;
    static const struct {
        const char *moves, *passed;
        uint64_t key;
    } CASES[] = {
        {"", "--", 0x463B96181691FC9C},
        {"e4", "e3", 0x823C9B50FD114196},
        {"e4 d5 e5", "--", 0x662FAFB965DB29D4},
        {"e4 d5 e5 f5", "f6", 0x22A48B5A8E47FF78},
        {"e4 d5 e5 f5 Ke2", "--", 0x652A607CA3F242C1},
        {"e4 d5 e5 f5 Ke2 Kf7", "--", 0x00FDD303C946BDD9},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game game = {start_position()};
        assert_ok(game_play_text(&game, text_of(CASES[i].moves)));
        const Square passed = square_from_name(CASES[i].passed[0], CASES[i].passed[1]);
        assert_int_equal(book_key(&game.position, passed), CASES[i].key);
    }
}

static void the_best_move_is_the_heaviest_legal_one(void **state) {
    (void)state;
    static const char CASTLES[] = "r3k2r/1P6/8/8/8/8/P7/R3K2R w KQkq";
    static const struct {
        const char *fen, *passed, *expected;
        Listed list[4];
    } CASES[] = {
        {CASTLES, "--", "a4", {{"a2a4", 5}, {"a2a5", 9}, {"h1h2", 4}}},
        {CASTLES, "--", "Rh2", {{"h1h2", 4}, {"a2a4", 5}, {"h1h2", 4}}},
        {CASTLES, "--", "O-O", {{"e1h1", 1}}},
        {CASTLES, "--", "O-O-O", {{"e1a1", 1}}},
        {CASTLES, "--", "O-O", {{"e1g1", 1}}},
        {CASTLES, "--", "bxa8=N", {{"b7a8n", 1}}},
        {CASTLES, "--", "b8=Q", {{"b7b8", 2}, {"b7b8q", 1}}},
        {CASTLES, "--", NULL, {{"a2a4", 0}}},
        {CASTLES, "--", NULL, {{NULL}}},
        {"k7/8/8/8/8/8/8/1K2R3 w", "--", "Rh1", {{"e1h1", 1}}},
        {"k7/8/8/3pP3/8/8/8/4K3 w - d6", "d6", "exd6", {{"e5d6", 1}}},
        {"k7/8/8/3pP3/8/8/8/4K3 w - -", "d6", NULL, {{"e5e6", 1}}},
        {"k3r3/8/8/3pP3/8/8/8/4K3 w - d6", "d6", "e6", {{"e5e6", 1}}}, // the pawn is pinned
        {"k3r3/8/8/3pP3/8/8/8/4K3 w - -", "--", "e6", {{"e5e6", 1}}},
        {"4k3/8/8/8/3Pp3/8/8/K3R3 b - d3", "d3", "e3", {{"e4e3", 1}}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        const Square passed = square_from_name(CASES[i].passed[0], CASES[i].passed[1]);
        const Path book = book_of(book_key(&position, passed), CASES[i].list);
        Move move;
        assert_ok(book_choose(book.text, &position, BOOK_BEST, NULL, &move));
        assert_int_equal(move, CASES[i].expected ? move_of(&position, CASES[i].expected) : NO_MOVE);
    }
}

static void random_moves_come_as_often_as_their_weights_say(void **state) {
    (void)state;
    const Position position = start_position();
    const Path book = book_of(book_key(&position, NO_SQUARE),
                              (Listed[]){{"e2e4", 3}, {"g2g4", 0}, {"d2d4", 1}, {NULL}});
    Random random = {1};
    int king_pawns = 0, queen_pawns = 0;
    for (int i = 0; i < 1000; i++) {
        Move move;
        assert_ok(book_choose(book.text, &position, BOOK_WEIGHTED_RANDOM, &random, &move));
        king_pawns += move == move_of(&position, "e4");
        queen_pawns += move == move_of(&position, "d4");
    }
    assert_int_equal(king_pawns + queen_pawns, 1000);
    assert_in_range(king_pawns, 700, 800);
}

static void a_wrong_file_is_refused_with_the_cause(void **state) {
    (void)state;
    static const struct {
        char bytes[33];
        size_t size;
        const char *cause;
    } CASES[] = {
        {"", 0, "wrong.bin is not a Polyglot book: it is empty"},
        {"1. e4 e5", 8, "not a multiple of 16"},
        {"[Event \"Match\"]\n1. e4 e5 2. Nf3\n", 32, "not sorted"},
        {"", 32, "ends in zeros"},
    };
    const Path folder = scratch_folder("wrong-book"), path = path_join(folder.text, "wrong.bin");
    assert_fails_with(book_check(path.text), "cannot open");
    assert_fails_with(book_check(folder.text), "not a regular file");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_ok(file_replace(path.text, CASES[i].bytes, CASES[i].size));
        assert_fails_with(book_check(path.text), CASES[i].cause);
    }
}

static void a_book_that_has_gone_gives_an_error_and_no_move(void **state) {
    (void)state;
    const Position position = start_position();
    const Path book = book_of(book_key(&position, NO_SQUARE), (Listed[]){{"e2e4", 1}, {NULL}});
    assert_int_equal(remove(book.text), 0);
    Move move = 1;
    assert_fails_with(book_choose(book.text, &position, BOOK_BEST, NULL, &move), "made.bin");
    assert_int_equal(move, NO_MOVE);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_those_of_the_format),
        cmocka_unit_test(the_best_move_is_the_heaviest_legal_one),
        cmocka_unit_test(random_moves_come_as_often_as_their_weights_say),
        cmocka_unit_test(a_wrong_file_is_refused_with_the_cause),
        cmocka_unit_test(a_book_that_has_gone_gives_an_error_and_no_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
