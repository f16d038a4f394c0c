#include "bench/perft/check.h"

#include "bench/perft/diff/dialect.h"
#include "bench/perft/diff/report.h"
#include "bench/perft/diff/rule_check.h"
#include "bench/perft/diff/shrink.h"
#include "bench/perft/suite/suite.h"
#include "engine/base/arithmetic.h"

typedef struct {
    PerftRequest *request;
    Perft *perft;
    TestedEngine tested;
    Difference difference; // in the present position
    int compared_depth;    // likewise
    long long right, wrong, too_deep, unreadable, compared, differing;
} Check;

// Goes on from the depth already compared, one ply at a time, so the shortest way is found first.
static Status compare_up_to(Check *check, const PerftLine *line, int depth) {
    Status status = success();
    while (status.ok && check->difference.kind == NO_DIFFERENCE && check->compared_depth < depth) {
        check->compared += check->compared_depth == 0;
        status = diff_find(check->perft, &check->tested, line, ++check->compared_depth,
                           &check->difference);
        progress_reset(&check->request->progress);
        check->differing += status.ok && check->difference.kind != NO_DIFFERENCE;
    }
    return status;
}

static Status check_position(Check *check) {
    const Status status = compare_up_to(check, &check->request->line, check->request->depth);
    if (status.ok && check->differing) {
        printf("The engine differs at depth %d.\n\n", check->compared_depth);
        report_difference(&check->tested, &check->difference);
        fflush(stdout);
        if (shrink(check->perft, &check->tested, &check->difference))
            printf("Smaller: %s\n", line_command(&check->difference.line).text);
    } else if (status.ok) {
        printf("No difference up to depth %d: %s\n", check->compared_depth,
               count_text(check->difference.ours.total).text);
    }
    return status;
}

static Status check_rules(Check *check) {
    bool passed = false;
    const Status status = rule_check_run(check->request, check->perft, &check->tested, &passed);
    check->differing = !passed;
    return status;
}

static void name_case(const Suite *suite) {
    printf("%s, line %lld%s%s%s: %s: ", suite->document.name, (long long)suite->line_number,
           suite->entry.id[0] ? " (" : "", suite->entry.id, suite->entry.id[0] ? ")" : "",
           stage_fen(&suite->entry.line.end, suite->entry.line.variant).text);
}

static Status check_count(Check *check, const Suite *suite, const Expectation *expected) {
    if (expected->depth > check->request->depth) {
        check->too_deep++;
        return success();
    }
    Division division;
    const Status status =
        perft_divide(check->perft, &suite->entry.line.end.position, expected->depth, &division);
    progress_reset(&check->request->progress);
    if (status.ok && counts_equal(division.total, expected->count)) {
        check->right++;
    } else if (status.ok) {
        check->wrong++;
        name_case(suite);
        printf("depth %d: expected %s, found %s\n", expected->depth,
               count_text(expected->count).text, count_text(division.total).text);
    }
    return status;
}

// The engine is compared with Tura and not with the file, so a deep case serves at a lesser depth.
static Status check_case(Check *check, const Suite *suite, const Expectation *expected) {
    const long long differing = check->differing;
    Status status = check_count(check, suite, expected);
    if (status.ok && check->request->engine)
        status = compare_up_to(check, &suite->entry.line,
                               min_int(expected->depth, check->request->depth));
    if (check->differing > differing) {
        name_case(suite);
        printf("the engine differs at depth %d.\n\n", check->compared_depth);
        report_difference(&check->tested, &check->difference);
        putchar('\n');
    }
    fflush(stdout);
    return document_locate(&suite->document, suite->line_number, status);
}

static Status check_lines(Check *check, Suite *suite) {
    Status status = success(), reading;
    for (int64_t position = 0; status.ok && suite_next(suite, &reading);) {
        check->unreadable += exit_status(reading) != EXIT_FINE;
        if (suite->entry.warning[0])
            remark("warning: %s", document_locate(&suite->document, suite->line_number,
                                                  failure("%s", suite->entry.warning))
                                      .cause);
        if (position != suite->positions) {
            position = suite->positions;
            check->compared_depth = 0;
            check->difference.kind = NO_DIFFERENCE;
        }
        if (check->request->chess960)
            suite->entry.line.variant = CHESS960;
        for (int i = 0; status.ok && i < suite->entry.count; i++)
            status = check_case(check, suite, &suite->entry.expected[i]);
    }
    return status;
}

static void print_summary(const Check *check) {
    printf("Counts: %lld right, %lld wrong", check->right, check->wrong);
    if (check->too_deep)
        printf(", %lld beyond --max-depth", check->too_deep);
    if (check->unreadable)
        printf("; unreadable lines: %lld", check->unreadable);
    putchar('\n');
    if (check->request->engine)
        printf("The engine differs in %lld of %lld positions\n", check->differing, check->compared);
}

static Status check_suite(Check *check) {
    Suite suite;
    Status status = suite_open(&suite, check->request->suite);
    if (!status.ok)
        return status;
    status = check_lines(check, &suite);
    suite_close(&suite);
    if (!status.ok)
        return status;
    print_summary(check);
    if (check->right + check->wrong + check->compared > 0)
        return status;
    return check->too_deep ? failure("%.400s holds no case within --max-depth %d",
                                     suite.document.name, check->request->depth)
                           : failure("%.400s holds no case", suite.document.name);
}

ExitStatus run_perft_check(PerftRequest *request) {
    Check check = {.request = request, .tested = {request->engine, request->timeout}};
    const Microseconds started = clock_now();
    Status status = perft_create(&request->settings, &check.perft);
    if (status.ok && request->engine)
        status = dialect_find(&check.tested, request->template, check.perft);
    if (status.ok)
        status = request->mode == PERFT_RULE_CHECK ? check_rules(&check)
                 : request->suite                  ? check_suite(&check)
                                                   : check_position(&check);
    tested_end(&check.tested);
    perft_destroy(check.perft);
    if (!status.ok)
        return exit_status(status);
    fflush(stdout);
    fprintf(stderr, "%.3f s\n", seconds_since(started));
    if (check.unreadable)
        return EXIT_TROUBLE;
    return check.wrong || check.differing ? EXIT_WRONG_ANSWER : EXIT_FINE;
}
