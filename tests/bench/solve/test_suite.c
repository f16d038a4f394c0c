#include "bench/cli/textfile.h"
#include "bench/solve/command.h"
#include "bench/solve/solve.h"
#include "tests/support/support.h"

#include <string.h>

#define ROOK_ENDING "7k/P7/5K2/8/8/8/8/R7 w - - "
#define MATE_IN_ONE "7k/8/6K1/8/8/8/8/R7 w - - "

static Variation answer_of(const Position *position, const char *moves, Score score) {
    Variation answer = {score};
    Game game = {*position};
    Text rest = text_of(moves);
    for (Text word; (word = text_take_word(&rest)).length > 0;) {
        Move *move = &answer.line.moves[answer.line.length++];
        assert_ok(move_parse(&game.position, word, move));
        game_play(&game, *move);
    }
    return answer;
}

static void an_answer_must_meet_all_that_is_asked(void **state) {
    (void)state;
    static const struct {
        const char *line, *moves;
        Score score;
        bool solved;
        int points;
    } CASES[] = {
        {ROOK_ENDING "bm Kg6 Kf7;", "Kf7", 0, true},
        {ROOK_ENDING "bm Kg6,Kf7!, a1a2", "Ra2", 0, true},
        {ROOK_ENDING "bm Kg6; bm Kf7;", "Kg6", 0, true},
        {ROOK_ENDING "bm Kg6;", "Kf7", 0, false},
        {ROOK_ENDING "am Kg6;", "Kf7", 0, true},
        {ROOK_ENDING "am Kg6;", "Kg6", 0, false},
        {ROOK_ENDING "dm 2;", "Kg6 Kg8 a8=Q", MATE - 3, true},
        {ROOK_ENDING "bm #3;", "Kg6 Kg8 a8=Q", MATE - 3, true},
        {ROOK_ENDING "bm #1;", "Kg6 Kg8 a8=Q", MATE - 3, false},
        {ROOK_ENDING "bm #2;", "Kg6 Kg8", MATE - 3, false},
        {ROOK_ENDING "bm #2;", "Kg6 Kg8 a8=Q", 900, false},
        {ROOK_ENDING "bm Kf7; dm 2;", "Kg6 Kg8 a8=Q", MATE - 3, false},
        {ROOK_ENDING "bm #-2;", "Kg6 Kg8 a8=Q", MATE - 3, false},
        {"7k/8/6K1/8/8/8/8/R7 b - - bm #-1;", "Kg8 Ra8", 2 - MATE, true},
        {ROOK_ENDING "bm Kg6; c0 \"Kg6=10, a8=Q+=4\";", "a8=Q", 0, false, 4},
        {ROOK_ENDING "c0 \"Kg6=10, a8=Q+=4\";", "Kg6", 0, true, 10},
        {ROOK_ENDING "c0 \"Kg6=10, a8=Q+=4\";", "Ra2", 0, false, 0},
        {ROOK_ENDING "c7 \"Kg6 Ra2\"; c8 \"10 3\"; c9 \"f6g6 a1a2\";", "Ra2", 0, false, 3},
        {ROOK_ENDING "bm Kg6; c0 \"depth=20; a8=Q wins too\";", "Kg6", 0, true, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        assert_ok(problem_parse(text_of(CASES[i].line), &problem));
        const Variation answer = answer_of(&problem.position, CASES[i].moves, CASES[i].score);
        const Judgement judgement = judge_answer(&problem, &answer);
        if (judgement.solved != CASES[i].solved || judgement.points != CASES[i].points)
            fail_msg("%s is misjudged for %s", CASES[i].moves, CASES[i].line);
    }
}

static void epd_is_read_as_people_write_it(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {MATE_IN_ONE "- bm Ra8#;", "Ra8", ""},
        {MATE_IN_ONE "- 0 1 bm Ra8#; id \"x\";", "Ra8", "x"},
        {MATE_IN_ONE "bm Ra8 + ;", "Ra8", ""},
        {MATE_IN_ONE "bm Ra8 # !!", "Ra8", ""},
        {ROOK_ENDING "bm a8 = Q;", "a8=Q", ""},
        {ROOK_ENDING "bm a8 = r;", "a8=R", ""},
        {ROOK_ENDING "bm a8= R +;", "a8=R", ""},
        {MATE_IN_ONE "bm Ra8# id \"x\"", "Ra8", "x"},
        {MATE_IN_ONE "id \"I am x\" BM Ra8# c1 \"bm Ra7\"", "Ra8", "I am x"},
        {MATE_IN_ONE "bm Ra8#; c0 I am sure; id x", "Ra8", "x"},
        {"7k/8/8/8/8/8/2P5/K7 w - - bm c4 ce 20", "c4", ""},
        {MATE_IN_ONE "; ; bm Ra8#;; am; dm ;", "Ra8", ""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        assert_ok(problem_parse(text_of(CASES[i][0]), &problem));
        assert_true(problem.best.count == 1 && !problem.avoid.count && !problem.mate);
        assert_int_equal(problem.best.moves[0], move_of(&problem.position, CASES[i][1]));
        assert_string_equal(problem.id, CASES[i][2]);
    }
}

static void longer_mate_is_found_but_not_solved(void **state) {
    (void)state;
    Problem problem;
    assert_ok(problem_parse(text_of(ROOK_ENDING "bm #1;"), &problem));
    const Variation whole = answer_of(&problem.position, "Kg6 Kg8 a8=Q", MATE - 3),
                    cut_short = answer_of(&problem.position, "Kg6 Kg8", MATE - 3);
    assert_true(judge_answer(&problem, &whole).found_mate);
    assert_false(judge_answer(&problem, &whole).solved);
    assert_false(judge_answer(&problem, &cut_short).found_mate);
    problem.mate = -2;
    assert_false(judge_answer(&problem, &whole).found_mate);
}

static void a_bad_line_is_refused_with_the_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {ROOK_ENDING "id \"x\";", "nothing to solve"},
        {ROOK_ENDING "bm;", "nothing to solve"},
        {ROOK_ENDING "bm Kg7;", "bm: illegal move Kg7"},
        {ROOK_ENDING "am #2;", "am: '#2' is not a move"},
        {ROOK_ENDING "dm two;", "dm: the mate distance is 'two'"},
        {ROOK_ENDING "bm #0;", "the mate distance is 0"},
        {ROOK_ENDING "c0 \"Kg7=10, Kg6=3\";", "c0: illegal move Kg7"},
        {ROOK_ENDING "c8 \"10 3\"; c9 \"f6g6\";", "differ in number"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem;
        assert_fails_with(problem_parse(text_of(CASES[i][0]), &problem), CASES[i][1]);
    }
}

typedef struct {
    const char *mark, *line_end;
    int width, low_byte; // of a character
} Encoding;

static Path save_lines(const char *const *lines, int count, Encoding encoding) {
    char bytes[1024] = {0};
    size_t size = (size_t)snprintf(bytes, sizeof bytes, "%s", encoding.mark);
    for (int i = 0; i < 2 * count - 1; i++) {
        for (const char *c = i % 2 ? encoding.line_end : lines[i / 2]; *c; c++) {
            bytes[size + encoding.low_byte] = *c;
            size += encoding.width;
        }
    }
    const Path path = path_join(scratch_folder("solve").text, "suite.epd");
    assert_ok(file_replace(path.text, bytes, size));
    return path;
}

static void a_suite_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    static const char *const LINES[] = {
        "A title",     (MATE_IN_ONE "bm Ra8#; id \"first\";"), "", "# A comment",
        "No position", ("\t" MATE_IN_ONE "0 1 dm 1 ")};
    static const Encoding ENCODINGS[] = {{"", "\n", 1},           {"", "\r\n", 1},
                                         {"", "\r", 1},           {"\xEF\xBB\xBF", "\r\n", 1},
                                         {"\xFF\xFE", "\r\n", 2}, {"\xFE\xFF", "\n", 2, 1}};
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        ProblemFile suite;
        Problem problem = {0};
        Status status;
        assert_ok(problem_file_open(save_lines(LINES, COUNT_OF(LINES), ENCODINGS[i]).text, &suite));
        assert_true(problem_file_next(&suite, &problem, &status) && status.ok);
        assert_string_equal(problem.id, "first");
        assert_true(problem_file_next(&suite, &problem, &status) && !status.ok);
        assert_int_equal(problem.line_number, 5);
        assert_true(problem_file_next(&suite, &problem, &status) && status.ok && problem.mate == 1);
        assert_false(problem_file_next(&suite, &problem, &status));
        problem_file_close(&suite);
    }
}

// The low byte of a Czech c with a caron is that of a carriage return.
static void a_wide_character_ends_no_line(void **state) {
    (void)state;
    static const char BYTES[] = "\xFF\xFE#\0\x0D\x01x\0\n\0y\0";
    const Path path = path_join(scratch_folder("solve").text, "wide.epd");
    assert_ok(file_replace(path.text, BYTES, sizeof BYTES - 1));
    TextFile file;
    Text line;
    assert_ok(text_file_open(&file, path.text));
    assert_true(text_file_next(&file, &line) && text_is(line, "#\u010Dx"));
    assert_true(text_file_next(&file, &line) && text_is(line, "y") && file.number == 2);
    assert_ok(text_file_close(&file));
}

static void castling_rights_may_be_those_of_chess960(void **state) {
    (void)state;
    Problem problem;
    assert_ok(problem_parse(text_of("4k3/8/8/8/8/8/8/1K4R1 w K - bm O-O;"), &problem));
    assert_int_equal(move_kind(problem.best.moves[0]), CASTLING);
}

static void the_exit_status_tells_failure_from_trouble(void **state) {
    (void)state;
    static const struct {
        const char *lines[2];
        char *flag;
        ExitStatus status;
    } CASES[] = {
        {{MATE_IN_ONE "bm Ra8;", MATE_IN_ONE "dm 1;"}, "--depth=3", EXIT_FINE},
        {{MATE_IN_ONE "bm Ra8;", MATE_IN_ONE "am Ra8;"}, "--nodes=2k", EXIT_WRONG_ANSWER},
        {{MATE_IN_ONE "bm Ra8;", MATE_IN_ONE "bm Rb8;"}, "--movetime=5", EXIT_TROUBLE},
        {{MATE_IN_ONE "bm Ra8;", ""}, "--depth=0", EXIT_TROUBLE},
        {{"", ""}, "--depth=3", EXIT_TROUBLE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Path path = save_lines(CASES[i].lines, 2, (Encoding){"", "\n", 1});
        char *words[] = {path.text, CASES[i].flag};
        assert_int_equal(run_solve((Arguments){2, words}), CASES[i].status);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_must_meet_all_that_is_asked),
        cmocka_unit_test(epd_is_read_as_people_write_it),
        cmocka_unit_test(longer_mate_is_found_but_not_solved),
        cmocka_unit_test(a_bad_line_is_refused_with_the_cause),
        cmocka_unit_test(a_suite_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_wide_character_ends_no_line),
        cmocka_unit_test(castling_rights_may_be_those_of_chess960),
        cmocka_unit_test(the_exit_status_tells_failure_from_trouble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
