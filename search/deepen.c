#include "search/deepen.h"

#include "engine/movegen.h"
#include "search/mate/exact.h"
#include "search/mate/proof_schedule.h"
#include "search/time_scale.h"

enum { MIN_DEPTH_WITHOUT_MATE = 8, PLAUSIBLE_GAP = GAP_ONE * 3 / 2 };

// Large scores swing more, so their windows are wider.
enum { SCORE_PER_WINDOW_POINT = 32, MOST_FAIL_HIGH_REDUCTION = 3 };

// What earlier iterations found, to judge how settled the choice is.
typedef struct {
    Move best_move;
    int stable_iterations;
    Score average_score;
} Trend;

static int wanted_lines(const Worker *worker) {
    return clamp_int(worker->job->limits->lines, 1, worker->root.count);
}

// The tablebases know the result better than the search does, unless the search has found the mate.
Variation variation_at(const Worker *worker, int index) {
    const RootMove *move = &worker->root.moves[index];
    Variation variation = move->variation;
    if (variation.depth > 0)
        variation.score = biased(variation.score, -move->bias);
    if (move->known_score != NO_SCORE && !is_mate(variation.score))
        variation = (Variation){move->known_score, variation.depth, variation.selective_depth,
                                variation.line};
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
        progress.result_is_known = worker->root.moves[i].known_score != NO_SCORE;
        job->observer->on_variation(job->observer->context, i + 1, &variation, &progress);
    }
}

// Scores swing from one iteration to the next, so their running average is the better guess.
static Score expected_score(const Params *params, RootMove *move) {
    const Score last = move->variation.score;
    if (move->average_score == NO_SCORE || is_decisive(last) || is_decisive(move->average_score))
        return move->average_score = last;
    return move->average_score = blend(last, move->average_score, params->ASPIRATION_MEMORY);
}

// Aspiration: the score is probably near the last one, and a narrow window cuts off more. When the
// score falls outside, the window widens on that side.
static void search_with_aspiration(Worker *worker) {
    const Params *params = &worker->params;
    const Score expected = expected_score(params, &worker->root.moves[worker->root.settled]);
    Score width = worker->root_depth < params->ASPIRATION_MIN_DEPTH
                      ? 2 * INFINITE_SCORE
                      : params->ASPIRATION_WINDOW + abs(expected) / SCORE_PER_WINDOW_POINT;
    Score alpha = max_int(expected - width, -INFINITE_SCORE),
          beta = min_int(expected + width, INFINITE_SCORE);
    Depth depth = worker->root_depth;
    // Never so shallow that the line would lose its reply.
    const Depth shallowest = max_int(depth - MOST_FAIL_HIGH_REDUCTION, min_int(depth, 2));
    for (;; width += max_int(width * params->ASPIRATION_GROWTH / 100, 1)) {
        const Score score = worker->job->kernel->search_root(worker, alpha, beta, depth);
        if (worker->stopped || (score > alpha && score < beta))
            return;
        if (score <= alpha) {
            beta = (alpha + beta + 1) / 2;
            alpha = max_int(score - width, -INFINITE_SCORE);
            depth = worker->root_depth;
        } else {
            beta = min_int(score + width, INFINITE_SCORE);
            // The move is good at full depth already; a shallower search will do to say how good.
            depth = is_decisive(score) ? worker->root_depth : max_int(depth - 1, shallowest);
        }
    }
}

static void search_iteration(Worker *worker) {
    Root *root = &worker->root;
    // Scores from two iterations cannot be ranked together, so half of one is of no use.
    const bool is_all_or_nothing = wanted_lines(worker) > 1 && worker->root_depth > 1;
    if (is_all_or_nothing)
        root_remember(root);
    for (root->settled = 0; root->settled < wanted_lines(worker); root_settle(root)) {
        worker->selective_depth = 0;
        root->first_to_try =
            worker->root_depth > 1 ? first_move(&root->moves[root->settled].variation) : NO_MOVE;
        const Variation earlier = root->moves[root->settled].variation;
        search_with_aspiration(worker);
        if (!worker->stopped)
            continue;
        if (is_all_or_nothing)
            root_recall(root);
        // A loss is proved only when every move has been tried, and one of the rest may hold out.
        else if (is_loss(root->moves[root->settled].variation.score))
            root_accept(root, &earlier);
        return;
    }
}

// A capture is compared as if it were the policy's favourite.
static int count_plausible_moves(Worker *worker, Move best) {
    const Network *network = worker->job->network;
    const Frame *root = root_frame(worker);
    if (!network || !network->policy)
        return 0;
    Move moves[MAX_MOVES];
    const int count = generate_moves(&root->position, QUIET_MOVES, root->threats, moves);
    const LogitGap *gaps =
        find_logit_gaps(&worker->policy_cache, network->policy, &root->position, moves, count);
    int most = PLAUSIBLE_GAP, plausible = 0;
    for (int i = 0; i < count; i++)
        most += moves[i] == best ? gaps[i] : 0;
    for (int i = 0; i < count; i++)
        plausible += gaps[i] <= most;
    return max_int(plausible, 1);
}

static Difficulty follow_trend(Worker *worker, Trend *trend) {
    const RootMove *best = &worker->root.moves[0];
    const Score score = best->variation.score;
    const Score before = worker->root_depth == 1 ? score : trend->average_score;
    trend->stable_iterations =
        first_move(&best->variation) == trend->best_move ? trend->stable_iterations + 1 : 0;
    trend->best_move = first_move(&best->variation);
    trend->average_score = (2 * before + score) / 3;
    const Frame *root = root_frame(worker);
    const bool is_calm = root->eval != NO_SCORE && !is_noisy(&root->position, trend->best_move);
    const uint64_t nodes = load_word(&worker->nodes);
    return (Difficulty){
        .best_move_percent = (int)(100 * best->nodes / (nodes + 1)),
        .stable_iterations = trend->stable_iterations,
        .score_drop = before - score,
        .surprise = is_calm ? abs(score - root->eval) : 0,
        .lead = abs(score),
        .depth = worker->root_depth,
        .nodes = nodes,
        .plausible_moves = count_plausible_moves(worker, trend->best_move),
    };
}

static bool has_wanted_mate(const Worker *worker) {
    const Limit mate = worker->job->limits->mate;
    const Score score = worker->root.moves[0].variation.score;
    return mate.given && is_mate(score) && score > 0 && moves_to_mate(score) <= mate.value;
}

typedef struct {
    Worker *worker;
    uint64_t nodes_before, allowance;
} ProofAttempt;

static bool proof_must_stop(void *context, uint64_t nodes) {
    ProofAttempt *attempt = context;
    store_word(&attempt->worker->nodes, attempt->nodes_before + nodes);
    worker_poll(attempt->worker);
    return attempt->worker->stopped || nodes >= attempt->allowance;
}

// The search finds most mates sooner, but only the exact prover finds them all, or shows that there
// is none. So the two take turns, with equal nodes. Returns whether the question is settled.
static bool settle_mate(Worker *worker) {
    const Job *job = worker->job;
    if (!job->limits->mate.given || has_wanted_mate(worker))
        return job->limits->mate.given;
    const uint64_t nodes = load_word(&worker->nodes);
    ProofAttempt attempt = {
        worker, nodes, worker->root_depth == MAX_DEPTH ? UINT64_MAX : nodes - worker->proof_nodes};
    const MateQuery query = {(int)clamp_int64(job->limits->mate.value, 0, MAX_MATE_MOVES),
                             &job->limits->root_moves, proof_must_stop, &attempt};
    MateResult result;
    if (!mate_prove(job->game, &query, &result).ok)
        return false;
    store_word(&worker->nodes, nodes + result.nodes);
    worker->proof_nodes += result.nodes;
    worker->has_no_mate |= result.outcome == NO_MATE;
    if (result.outcome == MATE_FOUND) {
        worker->root.settled = 0;
        root_accept(&worker->root, &result.best);
    }
    // That there is no mate is no reason to answer with a move that was hardly searched.
    return result.outcome == MATE_FOUND ||
           (worker->has_no_mate && worker->root_depth >= MIN_DEPTH_WITHOUT_MATE);
}

static bool limit_is_reached(const Worker *worker, Difficulty difficulty) {
    const Limits *limits = worker->job->limits;
    const int64_t nodes = (int64_t)job_nodes(worker->job);
    return (limits->depth.given && worker->root_depth >= limits->depth.value) ||
           (limits->soft_nodes.given && nodes >= limits->soft_nodes.value) ||
           (limits->usual_nodes.given &&
            (worker->root.count == 1 ||
             nodes >=
                 effort_worth_spending(&worker->params, limits->usual_nodes.value, difficulty)));
}

// Pondering counts as thought, so a move that has had its time is played as soon as the opponent
// has moved. Until then the search goes on.
static bool time_is_spent(Worker *worker, Difficulty difficulty) {
    const Job *job = worker->job;
    if (job->budget.hard == NO_DEADLINE)
        return false;
    worker->move_when_ponder_ends =
        job_elapsed(job) >= time_worth_spending(&worker->params, job->budget, difficulty);
    return worker->move_when_ponder_ends && !job_is_pondering(job);
}

static void iterate(Worker *worker, ProofSchedule *schedule) {
    Trend trend = {0};
    for (worker->root_depth = 1; worker->root_depth <= MAX_DEPTH; worker->root_depth++) {
        search_iteration(worker);
        if (worker->stopped)
            return;
        if (!worker->is_leader)
            continue;
        const bool mate_is_settled = settle_mate(worker);
        report_variations(worker);
        const Difficulty difficulty = follow_trend(worker, &trend);
        if (worker->stopped || mate_is_settled || limit_is_reached(worker, difficulty) ||
            time_is_spent(worker, difficulty))
            return;
        proof_schedule_take_turn(schedule, worker);
        if (worker->stopped)
            return;
    }
}

void deepen(Worker *worker) {
    // A helper may get its first turn on a core when the time is up already.
    if (!worker->is_leader)
        worker_poll(worker);
    ProofSchedule schedule = proof_schedule_start();
    if (!worker->stopped)
        iterate(worker, &schedule);
    proof_schedule_finish(&schedule);
}
