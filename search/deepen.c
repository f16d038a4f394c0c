#include "search/deepen.h"

#include "search/mate/exact.h"
#include "search/mate/proof_schedule.h"
#include "search/observe.h"
#include "search/time_scale.h"
#include "search/tree/mate_threats.h"

enum { MIN_DEPTH_WITHOUT_MATE = 8 };

// Large scores swing more, so their windows are wider.
enum { SCORE_PER_WINDOW_POINT = 32, MOST_FAIL_HIGH_REDUCTION = 3 };

// An iteration has run away if it takes this many times the nodes of all before it, and more than a
// moment.
enum { RUNAWAY_FACTOR = 2, LEAST_RUNAWAY_NODES = 100000 };

enum { JUMP_SCORE = 200, LEAST_JUMP_DEPTH = 13 };

// What earlier iterations found, to judge how settled the choice is.
typedef struct {
    Move best_move;
    int stable_iterations;
    Score average_score;
} Trend;

// Scores swing from one iteration to the next, so their running average is the better guess.
static Score expected_score(const Params *params, RootMove *move) {
    const Score last = move->variation.score;
    if (move->average_score == NO_SCORE || is_decisive(last) || is_decisive(move->average_score))
        return move->average_score = last;
    return move->average_score = blend(last, move->average_score, params->ASPIRATION_MEMORY);
}

// A jump of the score makes the TT's bounds and moves useless, and a decided game is pruned less.
// The search then faces a new tree, at a depth that it reached only by knowing the old one. So the
// new tree is deepened again from half that depth.
static void back_off(Worker *worker) {
    worker->root_depth = (worker->root_depth + 1) / 2;
}

// Only once at each depth, or a gain that the shallower searches miss would hold the search there.
static bool has_jumped(const Worker *worker, Score expected, Score score) {
    return worker->root_depth == worker->deepest && worker->root_depth >= LEAST_JUMP_DEPTH &&
           worker->root_depth > worker->jump_depth && !is_decisive(score) &&
           score >= expected + JUMP_SCORE + abs(expected) / 2;
}

// Aspiration windows: the score is probably near the last one, and a narrow window cuts off more.
// When the score falls outside, the window widens on that side.
static void search_with_aspiration(Worker *worker) {
    const Params *params = &worker->params;
    const Score expected = expected_score(params, &worker->root.moves[worker->root.settled]);
    Score width = worker->root_depth < params->ASPIRATION_MIN_DEPTH
                      ? 2 * INFINITE_SCORE
                      : params->ASPIRATION_WINDOW + abs(expected) / SCORE_PER_WINDOW_POINT;
    Score alpha = max_int(expected - width, -INFINITE_SCORE),
          beta = min_int(expected + width, INFINITE_SCORE);
    for (Depth reduction = 0;; width += max_int(width * params->ASPIRATION_GROWTH / 100, 1)) {
        // Never so shallow that the line would lose its reply.
        const Depth depth = max_int(worker->root_depth - reduction, min_int(worker->root_depth, 2));
        const Score score = worker->job->kernel->search_root(worker, alpha, beta, depth);
        if (worker->stopped || (score > alpha && score < beta))
            return;
        if (score <= alpha) {
            beta = (alpha + beta + 1) / 2;
            alpha = max_int(score - width, -INFINITE_SCORE);
            reduction = 0;
            continue;
        }
        // In a decided game the next stop may be mate, and each step on the way costs a search.
        beta = is_hunter(params, score) ? INFINITE_SCORE : min_int(score + width, INFINITE_SCORE);
        // The move is good at full depth already; a shallower search will do to say how good.
        reduction = is_decisive(score) ? 0 : min_int(reduction + 1, MOST_FAIL_HIGH_REDUCTION);
        if (has_jumped(worker, expected, score)) {
            worker->jump_depth = worker->root_depth;
            back_off(worker);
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

// What a shallower search fails to see is still proved.
static void search_keeping_proof(Worker *worker) {
    Root *root = &worker->root;
    const Score earlier = root->moves[0].variation.score;
    const bool is_at_stake = worker->root_depth < worker->deepest && is_decisive(earlier);
    if (is_at_stake)
        root_remember(root);
    search_iteration(worker);
    if (is_at_stake && abs(root->moves[0].variation.score) < abs(earlier))
        root_recall(root);
}

// An iteration that runs away is broken off, whatever the cause.
static void search_deeper(Worker *worker) {
    worker->deepest = max_int(worker->deepest, ++worker->root_depth);
    for (;; back_off(worker)) {
        const uint64_t limit =
            (1 + RUNAWAY_FACTOR) * load_word(&worker->nodes) + LEAST_RUNAWAY_NODES;
        worker->runaway_nodes = worker->root_depth > 1 ? limit : UINT64_MAX;
        search_keeping_proof(worker);
        worker->runaway_nodes = UINT64_MAX;
        if (!worker->stopped || load_word(&worker->nodes) < limit)
            return;
        worker->stopped = false;
        worker_poll(worker);
        if (worker->stopped)
            return;
    }
}

static Difficulty follow_trend(Worker *worker, Trend *trend) {
    const RootMove *best = &worker->root.moves[0];
    const Score score = best->variation.score;
    const Score before = worker->root_depth == 1 ? score : trend->average_score;
    const bool is_stable =
        first_move(&best->variation) == trend->best_move && worker->root_depth == worker->deepest;
    trend->stable_iterations = is_stable ? trend->stable_iterations + 1 : 0;
    trend->best_move = first_move(&best->variation);
    trend->average_score = (2 * before + score) / 3;
    const uint64_t nodes = load_word(&worker->nodes);
    return (Difficulty){
        .best_move_percent = (int)(100 * best->nodes / (nodes + 1)),
        .stable_iterations = trend->stable_iterations,
        .score_drop = before - score,
        .lead = abs(score),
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
    ProofAttempt attempt = {worker, nodes,
                            worker->root_depth == MAX_DEPTH ? UINT64_MAX
                                                            : nodes - worker->exact_mate_nodes};
    const MateQuery query = {(int)clamp_int64(job->limits->mate.value, 0, MAX_MATE_MOVES),
                             &job->limits->root_moves, proof_must_stop, &attempt};
    MateResult result;
    if (!mate_prove(job->game, &query, &result).ok)
        return false;
    store_word(&worker->nodes, nodes + result.nodes);
    worker->exact_mate_nodes += result.nodes;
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

static void iterate(Worker *worker, ProofSearch proofs[COLOR_COUNT]) {
    Trend trend = {0};
    for (worker->root_depth = 0; worker->root_depth < MAX_DEPTH;) {
        search_deeper(worker);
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
        for (Color side = WHITE; side < COLOR_COUNT; side++)
            proof_take_turn(&proofs[side], worker);
        if (worker->stopped)
            return;
    }
}

void deepen(Worker *worker) {
    // A helper may get its first turn on a core when the time is up already.
    if (!worker->is_leader)
        worker_poll(worker);
    // One for each side, since the evaluation may be wrong about who is winning.
    ProofSearch proofs[COLOR_COUNT] = {{WHITE}, {BLACK}};
    if (!worker->stopped)
        iterate(worker, proofs);
    for (Color side = WHITE; side < COLOR_COUNT; side++)
        proof_destroy(&proofs[side]);
}
