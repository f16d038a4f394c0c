// A file of problems for `tura solve`.
#include "tests/fuzz/target.h"

#include "bench/solve/suite.h"

#include <string.h>

static const char *const SEEDS[] = {
    INITIAL_FEN " bm e4, d2d4; am f3; id \"first\";\r\n# comment\r\n",
    BUSY_FEN " bm exf6 e.p. #3; c0 \"O-O-O=10, bxa8=Q=2\";\r// comment",
    "6k1/5ppp/8/8/8/8/8/R3K3 w Qk - dm 1;\n\n7k/8/6K1/8/8/8/8/R7 b - - dm -1; hmvc 7;",
    "4k3/8/8/8/8/8/4P3/4K3 w - - c8 \"10 2\"; c9 \"e2e4 e1d2\"; c7 \"e4 Kd2\";",
};

static void start(void) {
    add_text_seeds(SEEDS, COUNT_OF(SEEDS));
    add_utf16_seeds(SEEDS[2]);
}

static void check_problem(const Problem *problem) {
    check_position(&problem->position);
    check_moves(&problem->position, &problem->best);
    check_moves(&problem->position, &problem->avoid);
    check_moves(&problem->position, &problem->scored);
    for (int i = 0; i < problem->scored.count; i++)
        assert_true(problem->points[i] >= 0);
    assert_true(problem->best.count || problem->avoid.count || problem->scored.count ||
                problem->mate);
    assert_non_null(memchr(problem->id, '\0', sizeof problem->id));
    assert_non_null(memchr(problem->warning, '\0', sizeof problem->warning));
}

static bool run(Bytes input) {
    const Path path = scratch_path("problems.epd");
    write_file(path.text, input);
    ProblemFile file = {0};
    if (!is_accepted(problem_file_open(path.text, &file)))
        return false;
    int64_t last_line = 0;
    bool all_accepted = true;
    Problem problem;
    for (Status status; problem_file_next(&file, &problem, &status);) {
        assert_in_range(problem.line_number, last_line + 1, input.size);
        last_line = problem.line_number;
        if (is_accepted(status))
            check_problem(&problem);
        all_accepted &= status.ok;
    }
    problem_file_close(&file);
    return all_accepted && last_line > 0;
}

const FuzzTarget FUZZ_TARGET = {"solve_suite", start, run};
