#include "bench/review/panel.h"

#include "bench/review/inquiry.h"
#include "engine/os/thread_pool.h"

#include <stdlib.h>

enum {
    // A stretch is searched backwards, so that its earlier positions learn from the later ones.
    STRETCH_PLIES = 4,
    SUSPICIOUS_SWING = MARK_STEP - 1,
};

// One question, asked about each ply for which it is due.
typedef struct {
    bool (*is_due)(const Review *review, int ply);
    void (*ask)(Inquiry *inquiry);
    double share; // of the game's remaining time that it is likely to take
} Round;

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
            panel->round.ask(&(Inquiry){searcher, &panel->settings->limits, panel->review, ply});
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

static bool is_unsearched(const Review *review, int ply) {
    return review->turns[ply].scrutiny == UNSEARCHED;
}

static bool needs_confirming(const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    return turn->scrutiny != CONFIRMED && (is_suspect(turn) || (ply > 0 && is_suspect(turn - 1)));
}

static bool is_serious_error(const Review *review, int ply) {
    return ply < review->plies && shown_mark(review, &review->turns[ply]) >= MISTAKE;
}

// Returns whether there was anything to do.
static bool run_round(Panel *panel, Round round) {
    panel->round = round;
    panel->due_count = 0;
    for (int ply = 0; ply <= panel->review->plies; ply++)
        panel->due_count += panel->is_due[ply] = round.is_due(panel->review, ply);
    if (panel->due_count == 0)
        return false;
    atomic_store(&panel->next_stretch, 0);
    atomic_store(&panel->done_count, 0);
    panel->share_of_round = round.share * (1 - panel->share_before);
    pool_run(panel->pool, work, panel);
    panel->share_before += panel->share_of_round;
    return true;
}

void panel_review(Panel *panel, Review *review) {
    panel->review = review;
    panel->share_before = 0;
    run_round(panel, (Round){is_unsearched, first_look, 0.3});
    // A deeper score may cast suspicion on the next move along.
    while (run_round(panel, (Round){needs_confirming, confirm, 0.7}))
        continue;
    review_find_signals(review);
    run_round(panel, (Round){is_serious_error, find_threats, 0.1});
    run_round(panel, (Round){may_earn_credit, find_credit, 0.1});
    if (panel->settings->seeks_answers)
        run_round(panel, (Round){is_serious_error, find_good_moves, 0.5});
    if (panel->settings->seeks_puzzles)
        run_round(panel, (Round){is_serious_error, find_whether_one_answer, 1});
}
