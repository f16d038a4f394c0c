// `tura genfens`, called as OpenBench calls it.
#include "tests/support/shell.h"

#include "engine/game.h"

#define PREFIX "info string genfens "

static Path folder;

static void write_book(const char *name, const char *text) {
    assert_ok(file_replace(path_join(folder.text, name).text, text, strlen(text)));
}

// Every line must be a FEN of six fields, for a game that is not over.
static int read_openings(const char *command, Position *openings, int room) {
    const Run run = run_shell(&folder, command);
    assert_int_equal(run.status, 0);
    int count = 0;
    for (const char *line = run.output; *line; line = strchr(line, '\n') + 1) {
        assert_true(count < room);
        assert_memory_equal(line, PREFIX, strlen(PREFIX));
        const Text fen = text_skip((Text){line, strcspn(line, "\n")}, strlen(PREFIX));
        int fields = 0;
        for (Text rest = fen; text_take_word(&rest).length > 0;)
            fields++;
        assert_int_equal(fields, 6);
        ParsedFen parsed;
        assert_ok(fen_parse(fen, CHESS960, &parsed));
        assert_string_equal(parsed.warning, "");
        Game game;
        game_start(&game, &parsed.position);
        assert_int_equal(game_outcome(&game), IN_PROGRESS);
        openings[count++] = parsed.position;
    }
    return count;
}

static void without_a_book_openings_are_distinct_ordinary_and_for_both_sides(void **state) {
    (void)state;
    Position openings[50];
    assert_int_equal(read_openings("tura 'genfens 50 seed 7 book None ' quit", openings, 50), 50);
    int white_to_move = 0;
    for (int i = 0; i < 50; i++) {
        assert_int_equal(variant_of(&openings[i]), ORDINARY_CHESS);
        white_to_move += openings[i].side == WHITE;
        for (int j = 0; j < i; j++)
            assert_true(openings[i].key != openings[j].key);
    }
    assert_in_range(white_to_move, 10, 40);
}

static void the_seed_alone_decides_the_openings(void **state) {
    (void)state;
    const Run first =
        run_shell(&folder, "tura 'genfens 5 seed 18446744073709551615 book None' quit");
    const Run same = run_shell(&folder, "tura --cpu baseline genfens 5 seed 18446744073709551615");
    const Run other = run_shell(&folder, "tura genfens 5 seed 18446744073709551614");
    assert_int_equal(other.status, 0);
    assert_string_equal(first.output, same.output);
    assert_string_not_equal(first.output, other.output);
}

static void every_line_of_a_book_is_drawn_from(void **state) {
    (void)state;
    write_book("my book.epd", "\xEF\xBB\xBF"
                              "4k3/pp6/8/8/8/8/PP6/4K3 w - - fmvn 100;\r\n\r\n"
                              "4k3/6pp/8/8/8/8/6PP/4K3 b - - 0 200");
    Position openings[30];
    assert_int_equal(read_openings("tura 'genfens 30 seed 1 book my book.epd ' quit", openings, 30),
                     30);
    int from_the_first = 0;
    for (int i = 0; i < 30; i++) {
        assert_in_range(openings[i].move_number % 100, 1, 3);
        from_the_first += openings[i].move_number < 200;
    }
    assert_in_range(from_the_first, 5, 25);
}

static void book_reads_alike_however_it_was_saved(void **state) {
    (void)state;
    write_book("clean.epd", "4k3/pp6/8/8/8/8/PP6/4K3 w - -\n4k3/6pp/8/8/8/8/6PP/4K3 b - -\n");
    static const char *const SAVINGS[] = {
        "tr '\\n' '\\r' <clean.epd",
        "echo '# Pawns'; cat clean.epd; echo '; end'",
        "printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE clean.epd",
    };
    const Run clean = run_shell(&folder, "tura genfens 6 book clean.epd");
    assert_int_equal(clean.status, 0);
    for (int i = 0; i < COUNT_OF(SAVINGS); i++) {
        char command[200];
        snprintf(command, sizeof command, "(%s) | tura genfens 6 book -", SAVINGS[i]);
        assert_string_equal(run_shell(&folder, command).output, clean.output);
    }
    const Run titled = run_shell(&folder, "(echo Pawns; cat clean.epd) | tura genfens 1 book -");
    assert_non_null(strstr(titled.output, "standard input, line 1: "));
    assert_non_null(strstr(titled.output, PREFIX));
}

static void the_end_of_a_book_too_large_to_keep_is_drawn_from(void **state) {
    (void)state;
    Position openings[30];
    read_openings("for number in 100 200; do yes 4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 $number 2>&- | "
                  "head -n 70000; done | tura genfens 30 book -",
                  openings, 30);
    int from_the_end = 0;
    for (int i = 0; i < 30; i++)
        from_the_end += openings[i].move_number >= 200;
    assert_in_range(from_the_end, 5, 25);
}

static void pgn_book_gives_the_ends_of_its_games(void **state) {
    (void)state;
    write_book("games.PGN", "[Event \"?\"]\n\n1. e4 (1. c4) e6 *\n\n1. d4 Nf6 2. c4 *\n");
    write_book("ends.epd", "rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n"
                           "rnbqkb1r/pppppppp/5n2/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2\n");
    write_book("bad.pgn", "\n1. e5 *");
    static const ShellCase CASES[] = {
        {"tura genfens 8 book ends.epd >ends; tura genfens 8 book games.PGN | cmp - ends", 0, ""},
        {"tura genfens 1 book bad.pgn", 2, "bad.pgn, line 2: illegal move e5"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void lopsided_and_chess960_books_are_served(void **state) {
    (void)state;
    Position openings[10];
    write_book("won.epd", "4k3/pppp4/8/8/8/8/PPPP4/QQ2K3 w - -\n");
    assert_int_equal(read_openings("tura genfens 2 book won.epd", openings, 10), 2);
    write_book("960.epd", "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\n");
    assert_int_equal(read_openings("tura genfens 10 book 960.epd", openings, 10), 10);
    for (int i = 0; i < 10; i++)
        assert_int_equal(variant_of(&openings[i]), CHESS960);
}

static void bad_requests_and_books_are_named(void **state) {
    (void)state;
    write_book("empty.epd", "");
    write_book("blank.epd", "\n \n");
    write_book("bad.epd", "\n\n4k3/8/8 w - -\n");
    write_book("over.epd", "4k3/8/8/8/8/8/8/4K3 w - -\n");
    static const ShellCase CASES[] = {
        {"tura genfens", 2, "the number of openings"},
        {"tura 'genfens -1' quit", 2, "the number of openings"},
        {"tura genfens 1 seed x", 2, "not 'x'"},
        {"tura genfens 1 seed 18446744073709551616", 2, "the seed must be"},
        {"tura 'genfens 1 seed 1 book None depth 4' quit", 2, "unexpected 'depth 4'"},
        {"yes | tura genfens 1 book - 2>&1 | tail -1", 0, "is no book"},
        {"tura genfens 1 book", 2, "book takes a path"},
        {"tura genfens 1 book missing.epd", 2, "cannot open missing.epd"},
        {"tura genfens 1 book empty.epd", 2, "empty.epd holds no positions"},
        {"tura genfens 1 book blank.epd", 2, "blank.epd holds no positions"},
        {"tura genfens 1 book bad.epd", 2, "bad.epd, line 3: "},
        {"tura genfens 1 book over.epd", 2, "over at once"},
    };
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(void) {
    engine_init();
    folder = scratch_folder("genfens");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_book_openings_are_distinct_ordinary_and_for_both_sides),
        cmocka_unit_test(the_seed_alone_decides_the_openings),
        cmocka_unit_test(every_line_of_a_book_is_drawn_from),
        cmocka_unit_test(book_reads_alike_however_it_was_saved),
        cmocka_unit_test(the_end_of_a_book_too_large_to_keep_is_drawn_from),
        cmocka_unit_test(pgn_book_gives_the_ends_of_its_games),
        cmocka_unit_test(lopsided_and_chess960_books_are_served),
        cmocka_unit_test(bad_requests_and_books_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
