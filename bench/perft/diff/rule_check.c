#include "bench/perft/diff/rule_check.h"

#include "bench/cli/output.h"
#include "bench/perft/diff/move_list_check.h"
#include "bench/perft/diff/report.h"
#include "bench/perft/diff/rules.h"
#include "bench/perft/diff/shrink.h"
#include "engine/base/random.h"
#include "engine/movegen.h"
#include "engine/notation/setup.h"

enum { GAME_PLIES = 160, GAME_DEPTH = 2 };

typedef struct {
    const PerftRequest *request;
    Perft *perft;
    TestedEngine *tested;
    Difference difference;
    long long positions;
    Count nodes;
} RuleCheck;

static bool goes_on(const RuleCheck *check, Status status) {
    return status.ok && check->difference.kind == NO_DIFFERENCE;
}

static Status try_line(RuleCheck *check, const PerftLine *line, int first_depth, int last_depth) {
    Status status = success();
    check->positions++;
    for (int depth = first_depth; goes_on(check, status) && depth <= last_depth; depth++) {
        status = diff_find(check->perft, check->tested, line, depth, &check->difference);
        check->nodes = count_add(check->nodes, check->difference.ours.total);
    }
    return status;
}

// For both colours, and on both wings unless castling tells them apart.
static Status try_trap(RuleCheck *check, const Trap *trap) {
    static const Square FLIPS[] = {0, FLIP_RANKS, FLIP_FILES, FLIP_RANKS | FLIP_FILES};
    PerftLine line;
    ParsedFen parsed;
    Status status = line_start(&line, text_of(trap->line), &parsed);
    if (!status.ok)
        return status;
    status = line_play_text(&line, parsed.tail);
    line.variant = check->request->chess960 ? CHESS960 : ORDINARY_CHESS;
    const int flips = parsed.position.castling_rooks ? 2 : 4;
    for (int i = 0; goes_on(check, status) && i < flips; i++) {
        const PerftLine flipped = line_flipped(&line, FLIPS[i]);
        status = try_line(check, &flipped, 1, trap->depth);
    }
    return status;
}

static Status conclude(RuleCheck *check, const char *name, Status status) {
    print_line("%s  %s", goes_on(check, status) ? "ok    " : "FAILED", name);
    if (status.ok && check->difference.kind != NO_DIFFERENCE) {
        shrink(check->perft, check->tested, &check->difference);
        putchar('\n');
        report_difference(check->tested, &check->difference);
    }
    return status.ok ? output_status() : status;
}

static Status try_rule(RuleCheck *check, const Rule *rule) {
    Status status = success();
    for (int i = 0; goes_on(check, status) && i < MAX_TRAPS && rule->traps[i].line; i++)
        status = try_trap(check, &rule->traps[i]);
    return conclude(check, rule->name, status);
}

static Status try_game(RuleCheck *check, Random *random) {
    const bool is_shuffled = check->request->chess960;
    const int number = is_shuffled ? random_below(random, CHESS960_COUNT) : ORDINARY_START_NUMBER;
    const Setup setup = setup_chess960(number, number);
    PerftLine line = {.start.passed = NO_SQUARE,
                      .variant = is_shuffled ? CHESS960 : ORDINARY_CHESS};
    Status status = position_from_setup(&setup, &line.start.position);
    line.end = line.start;
    while (goes_on(check, status) && line.length < GAME_PLIES) {
        MoveList legal;
        list_legal_moves(&line.end.position, &legal);
        if (legal.count == 0)
            break;
        line_play(&line, legal.moves[random_below(random, legal.count)]);
        status = try_line(check, &line, GAME_DEPTH, GAME_DEPTH);
    }
    return status;
}

// Always the same games, so that a fault shows again after an attempt to mend it.
static Status try_games(RuleCheck *check) {
    const int64_t games = check->request->games;
    Random random = {0};
    ProgressBar progress = {0};
    progress_reset(&progress);
    Status status = success();
    for (int64_t game = 0; goes_on(check, status) && game < games; game++) {
        progress_show(&progress, (double)game / (double)games);
        status = try_game(check, &random);
    }
    progress_reset(&progress);
    return conclude(check, "random games", status);
}

Status rule_check_run(const PerftRequest *request, Perft *perft, TestedEngine *tested,
                      bool *passed) {
    RuleCheck check = {request, perft, tested};
    Status status = success();
    for (int i = 0; goes_on(&check, status) && i < RULE_COUNT; i++)
        if (request->chess960 || !RULES[i].is_for_chess960)
            status = try_rule(&check, &RULES[i]);
    if (goes_on(&check, status) && request->games > 0)
        status = try_games(&check);
    *passed = goes_on(&check, status);
    if (*passed)
        status = move_list_check_run(perft, tested, passed);
    if (status.ok && *passed)
        print_line("No difference in %lld positions and %s nodes", check.positions,
                   count_text(check.nodes).text);
    return status;
}
