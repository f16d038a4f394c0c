#include "search/observe.h"

// Before these, a line for each change of mind, or for each root move, would only flood the GUI.
enum { NEW_BEST_MICROSECONDS = 1000000, ROOT_MOVE_MICROSECONDS = 3000000 };

// The tablebases know the result better than the search does, unless the search has found the mate.
Variation variation_at(const Worker *worker, int index) {
    const RootMove *move = &worker->root.moves[index];
    Variation variation = move->variation;
    if (variation.depth > 0)
        variation.score = biased(variation.score, -move->bias);
    const Score known = move->judged.known_score;
    if (known == NO_SCORE || is_mate(variation.score))
        return variation;
    if (move->judged.may_be_drawn)
        variation.score =
            is_win(known) ? max_int(variation.score, DRAW) : min_int(variation.score, DRAW);
    else
        variation = (Variation){known, variation.depth, variation.selective_depth, variation.line};
    return variation;
}

void report_variations(const Worker *worker) {
    const Job *job = worker->job;
    if (!job->observer->on_variation)
        return;
    Progress progress = {job_nodes(job), job_elapsed(job), tt_permille(&job->tt)};
    for (int i = 0; i < job->worker_count; i++)
        progress.tablebase_hits += load_word(&job->workers[i]->tablebase_hits);
    // If even the first iteration was cut short, some of the lines were never searched.
    const bool is_unfinished = worker->stopped && worker->root_depth == 1;
    const int lines = is_unfinished ? clamp_int(worker->root.settled, 1, wanted_lines(worker))
                                    : wanted_lines(worker);
    for (int i = 0; i < lines; i++) {
        const Variation variation = variation_at(worker, i);
        progress.is_known_draw = worker->root.moves[i].judged.known_score == DRAW;
        job->observer->on_variation(job->observer->context, i + 1, &variation, &progress);
    }
}

void report_new_best(const Worker *worker) {
    // Lines of two iterations cannot be ranked together, and a shallower one brings no news.
    if (worker->is_leader && wanted_lines(worker) == 1 && worker->root_depth == worker->deepest &&
        job_elapsed(worker->job) >= NEW_BEST_MICROSECONDS)
        report_variations(worker);
}

void report_glimpse(const Worker *worker, const Position *position) {
    const Observer *observer = worker->job->observer;
    if (worker->is_leader && observer->on_glimpse)
        observer->on_glimpse(observer->context, position);
}

void report_root_move(const Worker *worker, Move move, int number) {
    const Observer *observer = worker->job->observer;
    if (worker->is_leader && observer->on_root_move &&
        job_elapsed(worker->job) >= ROOT_MOVE_MICROSECONDS)
        observer->on_root_move(observer->context, worker->deepest, move,
                               number + worker->root.settled);
}
