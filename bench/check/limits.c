#include "bench/check/probes.h"

enum {
    // Load delays some answers, so an engine is late only if it is late every time.
    TRIES_IF_LATE = 5,
    TRIES_IF_ENDLESS = 2,
    SLACK_MILLISECONDS = 50,
    // After so long beyond its time, a search is taken to be endless.
    OVERTIME_MILLISECONDS = 1200,
    // For a tiny search that has no limit of time.
    TINY_SEARCH_MILLISECONDS = 1000,
};

typedef struct {
    const char *fen; // NULL for an opening
    Color side;
    char limits[120];
    Milliseconds allowed;
    Finding if_late;
} Errand;

// The plainest search is the first in which Black is to move.
static Finding suspect_in(const Exam *exam, const Errand *errand) {
    if (errand->fen && exam->is_found[MISREADS_FEN])
        return MISREADS_FEN;
    if (errand->side == BLACK &&
        (errand->if_late == IGNORES_DEPTH || exam->is_found[MISREADS_MOVES]))
        return MISREADS_MOVES;
    return errand->if_late == OVERRUNS_LOW_CLOCK || errand->if_late == THINKS_AT_ZERO
               ? NO_MOVE_IN_A_HURRY
               : ILLEGAL_BEST_MOVE;
}

// Returns whether a legal move came in time.
static bool run_errand(Exam *exam, const Errand *errand, bool is_timed) {
    Microseconds fastest = INT64_MAX;
    int endless = 0;
    for (int tries = 0; tries < TRIES_IF_LATE && endless < TRIES_IF_ENDLESS; tries++) {
        if (!exam_begin(exam))
            return false;
        const Milliseconds allowed = errand->allowed + SLACK_MILLISECONDS + 4 * exam->lag / 1000;
        if (errand->fen)
            exam_set_position(exam, errand->fen, "");
        else
            set_opening(exam, errand->side);
        exam_go(exam, errand->limits);
        if (exam_listen(exam, (double)(allowed + OVERTIME_MILLISECONDS) / 1000) == WENT_AWAY)
            return false;
        fastest = min_int64(fastest, exam->answer.elapsed);
        if (exam->answer.is_over && (!is_timed || exam->answer.elapsed <= 1000 * allowed))
            return exam_judge(exam, suspect_in(exam, errand));
        endless += !exam->answer.is_over;
        if (endless < TRIES_IF_ENDLESS)
            exam_stop(exam);
    }
    if (endless == TRIES_IF_ENDLESS)
        exam_report(exam, errand->if_late, "In each of %d tries, no move had come after %lld ms.",
                    endless, (long long)(exam->answer.elapsed / 1000));
    else
        exam_report(exam, errand->if_late,
                    "The fastest of %d tries took %lld ms, and %lld are allowed.", TRIES_IF_LATE,
                    (long long)(fastest / 1000), (long long)errand->allowed);
    exam_stop(exam);
    return false;
}

static bool run_for_both(Exam *exam, Errand errand, bool is_timed) {
    for (errand.side = WHITE; errand.side < COLOR_COUNT; errand.side++)
        if (!run_errand(exam, &errand, is_timed))
            return false;
    return true;
}

void probe_depth(Exam *exam) {
    const Errand errand = {.limits = "depth 2", TINY_SEARCH_MILLISECONDS, IGNORES_DEPTH};
    if (!run_for_both(exam, errand, false))
        return;
    if (exam->answer.depth > 4)
        exam_report(exam, GOES_PAST_LIMIT, "It reached depth %d.", exam->answer.depth);
    if (!exam->answer.has_score)
        exam_report(exam, NO_SCORE_SHOWN, "No info line before bestmove had one.");
}

void probe_nodes(Exam *exam) {
    const Errand errand = {.limits = "nodes 500", TINY_SEARCH_MILLISECONDS, IGNORES_NODES};
    if (run_for_both(exam, errand, false) && exam->answer.nodes > 50000)
        exam_report(exam, GOES_PAST_LIMIT, "It searched %lld nodes.",
                    (long long)exam->answer.nodes);
}

// Most engines only begin to stop when the time is up.
void probe_move_time(Exam *exam) {
    run_for_both(exam, (Errand){.limits = "movetime 100", 200, IGNORES_MOVE_TIME}, true);
}

void probe_mate_limit(Exam *exam) {
    Errand errand = {BACK_RANK_FEN, WHITE, "mate 1", TINY_SEARCH_MILLISECONDS, IGNORES_MATE};
    if (!run_errand(exam, &errand, false))
        return;
    errand.fen = "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1";
    run_errand(exam, &errand, false);
}

void probe_search_moves(Exam *exam) {
    static const Errand ERRANDS[] = {
        {NULL, WHITE, "depth 2 searchmoves h2h4", TINY_SEARCH_MILLISECONDS, IGNORES_DEPTH},
        {NULL, BLACK, "depth 2 searchmoves b7b5", TINY_SEARCH_MILLISECONDS, IGNORES_DEPTH}};
    for (int i = 0; i < COUNT_OF(ERRANDS) && !exam->is_found[IGNORES_DEPTH]; i++)
        if (run_errand(exam, &ERRANDS[i], false) && !strstr(ERRANDS[i].limits, exam->answer.best))
            exam_report(exam, IGNORES_SEARCH_MOVES, "It played %s.", exam->answer.best);
}

enum { LEFT_OUT = INT32_MIN };

typedef struct {
    Finding if_late;
    int times[2], increments[2]; // its own first
    int moves_to_go;
} ClockCase;

static void add_field(Errand *errand, const char *name, int value) {
    if (value != LEFT_OUT)
        string_append(errand->limits, sizeof errand->limits, "%s%s %d",
                      errand->limits[0] ? " " : "", name, value);
}

static bool keeps_to(Exam *exam, const ClockCase *clocks, Color side) {
    // Nobody can move in no time. What matters there is that zero is a limit at all.
    enum { AT_ONCE_MILLISECONDS = 300 };
    const int own = clocks->times[0];
    Errand errand = {NULL, side, "", own > 1 ? own : AT_ONCE_MILLISECONDS, clocks->if_late};
    add_field(&errand, "wtime", clocks->times[side]);
    add_field(&errand, "btime", clocks->times[opponent(side)]);
    add_field(&errand, "winc", clocks->increments[side]);
    add_field(&errand, "binc", clocks->increments[opponent(side)]);
    add_field(&errand, "movestogo", clocks->moves_to_go ? clocks->moves_to_go : LEFT_OUT);
    return run_errand(exam, &errand, true);
}

void probe_clocks(Exam *exam) {
    static const ClockCase CASES[] = {{OVERRUNS_CLOCK, {1000, 1000}},
                                      {READS_WRONG_CLOCK, {1000, 600000}},
                                      {READS_WRONG_CLOCK, {1000, 1000}, {0, 60000}},
                                      {SPENDS_INCREMENT, {300, 300}, {5000, 5000}},
                                      {OVERRUNS_LAST_MOVE, {300, 300}, .moves_to_go = 1},
                                      {NEEDS_EVERY_FIELD, {1000, 1000}, {LEFT_OUT, LEFT_OUT}},
                                      {NEEDS_EVERY_FIELD, {1000, LEFT_OUT}, {LEFT_OUT, LEFT_OUT}},
                                      {OVERRUNS_LOW_CLOCK, {40, 40}},
                                      {THINKS_AT_ZERO, {1, 1}},
                                      {THINKS_AT_ZERO, {0, 1}},
                                      {THINKS_AT_ZERO, {-20, 1}}};
    for (int i = 0; i < COUNT_OF(CASES) && !exam->is_found[OVERRUNS_CLOCK]; i++)
        if (!exam->is_found[CASES[i].if_late] && keeps_to(exam, &CASES[i], WHITE) &&
            !exam->is_found[MISREADS_MOVES])
            keeps_to(exam, &CASES[i], BLACK);
}
