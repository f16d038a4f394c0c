#include "bench/review/panel.h"

#include "engine/os/thread_pool.h"

#include <stdlib.h>

enum {
    // A stretch is searched backwards, so that its earlier positions learn from the later ones.
    STRETCH_PLIES = 4,
    DEEPER_FACTOR = 4,
    DEEPER_PLIES = 3,
    SUSPICIOUS_SWING = MARK_STEP - 1,
    // In a puzzle, every other move must be at least a mistake.
    PUZZLE_GAP = 2 * MARK_STEP,
};

typedef enum { SURVEY, CONFIRM, SEEK_ANSWERS, SEEK_PUZZLES } Round;

struct Panel {
    const PanelSettings *settings;
    ThreadPool *pool;
    Review *review;
    Round round;
    bool is_due[MAX_PGN_PLIES + 1];
    int due_count;
    atomic_int next_stretch, done_count;
    double share_before, share_of_round;
    Analyst analysts[];
};

Status panel_open(const PanelSettings *settings, Panel **panel) {
    const int size = (int)settings->analyst.threads;
    Panel *opened = *panel = calloc(1, sizeof *opened + (size_t)size * sizeof(Analyst));
    if (!opened)
        return failure("no memory for %d threads", size);
    opened->settings = settings;
    AnalystSettings single = settings->analyst;
    single.threads = 1;
    for (int i = 0; i < size; i++) {
        const Status status = analyst_open(&single, &opened->analysts[i]);
        if (!status.ok)
            return status;
        searcher_set_endgame(opened->analysts[i].searcher, settings->endgame);
    }
    return pool_create(size, &opened->pool);
}

void panel_close(Panel *panel) {
    if (!panel)
        return;
    pool_destroy(panel->pool);
    for (int i = 0; i < panel->settings->analyst.threads; i++)
        analyst_close(&panel->analysts[i]);
    free(panel);
}

static Limits limits_of_round(const Panel *panel) {
    Limits limits = panel->settings->limits;
    if (panel->round != SURVEY) {
        limits.nodes.value *= DEEPER_FACTOR;
        limits.move_time.value *= DEEPER_FACTOR;
        limits.depth.value = min_int64(limits.depth.value + DEEPER_PLIES, MAX_DEPTH);
    }
    return limits;
}

static Variation search(Searcher *searcher, const Game *game, const Limits *limits) {
    Variation best = searcher_run(searcher, game, limits, NULL, NULL).best;
    best.score = on_common_scale(searcher_wdl_model(searcher), &game->position, best.score);
    return best;
}

// The best move is left out, and the others are searched for what they can do.
static bool has_one_answer(Searcher *searcher, const Game *game, Limits *limits, const Turn *turn) {
    MoveList legal;
    list_legal_moves(&game->position, &legal);
    for (int i = 0; i < legal.count; i++)
        if (legal.moves[i] != first_move(&turn->best))
            limits->root_moves.moves[limits->root_moves.count++] = legal.moves[i];
    const Score second = search(searcher, game, limits).score;
    return winning_chance(turn->best.score) - winning_chance(second) >= (Chance)PUZZLE_GAP;
}

// Each search is for the best of the moves that are left.
static void find_good_moves(Searcher *searcher, const Game *game, Limits limits, Turn *turn) {
    MoveList legal, *good = &turn->good_moves;
    list_legal_moves(&game->position, &legal);
    *good = (MoveList){1, {first_move(&turn->best)}};
    limits.nodes.value = limits.nodes.value / 4 + 1;
    limits.move_time.value = limits.move_time.value / 4 + 1;
    while (good->count + 1 < legal.count) {
        limits.root_moves.count = 0;
        for (int i = 0; i < legal.count; i++)
            if (legal.moves[i] != turn->played && !move_list_contains(good, legal.moves[i]))
                limits.root_moves.moves[limits.root_moves.count++] = legal.moves[i];
        const Variation next = search(searcher, game, &limits);
        if (mark_of(turn->best.score, next.score) != UNMARKED)
            return;
        good->moves[good->count++] = first_move(&next);
    }
}

static void examine(const Panel *panel, Searcher *searcher, int ply) {
    Turn *turn = &panel->review->turns[ply];
    const Game game = review_game_at(panel->review, ply);
    Limits limits = limits_of_round(panel);
    if (panel->round == SEEK_ANSWERS) {
        find_good_moves(searcher, &game, panel->settings->limits, turn);
        return;
    }
    if (panel->round == SEEK_PUZZLES) {
        turn->has_one_answer = has_one_answer(searcher, &game, &limits, turn);
        return;
    }
    turn->best = search(searcher, &game, &limits);
    // A move that took the lead at the last moment has no line yet, and a reason needs one.
    if (turn->best.is_lower_bound && panel->round == CONFIRM) {
        limits.root_moves = (MoveList){1, {first_move(&turn->best)}};
        turn->best = search(searcher, &game, &limits);
    }
    turn->scrutiny = panel->round == SURVEY ? SURVEYED : CONFIRMED;
    // Where play went on, nobody claimed the draw.
    const Outcome outcome = game_outcome(&game);
    if (ply == panel->review->plies && outcome != IN_PROGRESS && outcome != CHECKMATE)
        turn->best = (Variation){DRAW};
}

static void work(void *context, int member) {
    Panel *panel = context;
    Searcher *searcher = panel->analysts[member].searcher;
    const int plies = panel->review->plies;
    for (int first; (first = STRETCH_PLIES * atomic_fetch_add(&panel->next_stretch, 1)) <= plies;) {
        int searched = 0;
        for (int ply = min_int(first + STRETCH_PLIES - 1, plies); ply >= first; ply--) {
            if (!panel->is_due[ply])
                continue;
            if (searched++ == 0)
                searcher_forget(searcher);
            examine(panel, searcher, ply);
            const double done = atomic_fetch_add(&panel->done_count, 1) + 1;
            if (member == 0)
                panel->settings->on_progress(panel->settings->context,
                                             panel->share_before +
                                                 panel->share_of_round * done / panel->due_count);
        }
    }
}

// A swing in the mover's favour counts too. It shows that the search before the move missed
// something, and so the move before that may have been an error.
static bool is_suspect(const Turn *turn) {
    if (turn->played == NO_MOVE)
        return false;
    const Score before = turn->best.score, after = -turn[1].best.score;
    return mark_of(before, after) != UNMARKED ||
           abs((int)(winning_chance(before) - winning_chance(after))) >= SUSPICIOUS_SWING;
}

static bool is_due(const Review *review, int ply, Round round) {
    const Turn *turn = &review->turns[ply];
    if (round >= SEEK_ANSWERS)
        return ply < review->plies && shown_mark(review, turn) >= MISTAKE;
    return round == SURVEY ||
           (turn->scrutiny != CONFIRMED && (is_suspect(turn) || (ply > 0 && is_suspect(turn - 1))));
}

// `share` is how much of the game's remaining time the round is likely to take. Returns whether
// there was anything to do.
static bool run_round(Panel *panel, Round round, double share) {
    panel->round = round;
    panel->due_count = 0;
    for (int ply = 0; ply <= panel->review->plies; ply++)
        panel->due_count += panel->is_due[ply] = is_due(panel->review, ply, round);
    if (panel->due_count == 0)
        return false;
    atomic_store(&panel->next_stretch, 0);
    atomic_store(&panel->done_count, 0);
    panel->share_of_round = share * (1 - panel->share_before);
    pool_run(panel->pool, work, panel);
    panel->share_before += panel->share_of_round;
    return true;
}

void panel_review(Panel *panel, Review *review) {
    panel->review = review;
    panel->share_before = 0;
    run_round(panel, SURVEY, 0.35);
    // A deeper score may cast suspicion on the next move along.
    while (run_round(panel, CONFIRM, 0.8))
        continue;
    if (panel->settings->seeks_answers)
        run_round(panel, SEEK_ANSWERS, 0.5);
    if (panel->settings->seeks_puzzles)
        run_round(panel, SEEK_PUZZLES, 1);
}
