// Threads run "lazy SMP": all search the same root, and help each other only through the TT.
#include "search/searcher.h"

#include "search/deepen.h"
#include "search/observe.h"

#include <stdlib.h>

// What the TT and the histories hold.
typedef enum { NO_SEARCHES, SOUND_SEARCHES, WEAKENED_SEARCHES } Contents;

// The centipawns that the vote of the thread with the lowest score still counts for.
enum { VOTE_BASE = 10 };

struct Searcher {
    TranspositionTable tt;
    Contents contents;
    const Network *network;
    EndgameSettings endgame;
    Params params;
    Tier tier;
    ThreadPool *pool;
    int worker_count;
    Worker *workers[MAX_THREADS];
};

static void keep_workers(Searcher *searcher, int count) {
    while (searcher->worker_count > count)
        worker_destroy(searcher->workers[--searcher->worker_count]);
}

// The workers come first: their memory is checked against a container's limit, and a stack's is
// not.
static Status provide_threads(Searcher *searcher, int count) {
    while (searcher->worker_count < count) {
        Worker *worker = worker_create(&searcher->params, searcher->network);
        if (!worker)
            return failure("no memory for %d threads", count);
        searcher->workers[searcher->worker_count++] = worker;
    }
    return pool_resize(searcher->pool, count);
}

Status searcher_set_threads(Searcher *searcher, int count) {
    if (count < 1 || count > MAX_THREADS)
        return failure("cannot use %d threads", count);
    const int before = searcher->worker_count;
    const Status status = provide_threads(searcher, count);
    keep_workers(searcher, status.ok ? count : before);
    return status;
}

Status searcher_create(size_t tt_megabytes, Searcher **searcher) {
    Searcher *created = calloc(1, sizeof *created);
    if (!created)
        return failure("no memory for the search");
    created->params = DEFAULT_PARAMS;
    created->tier = tier_best();
    Status status = pool_create(1, &created->pool);
    if (status.ok)
        status = searcher_set_threads(created, 1);
    if (status.ok)
        status = searcher_resize_tt(created, tt_megabytes);
    if (status.ok)
        *searcher = created;
    else
        searcher_destroy(created);
    return status;
}

void searcher_destroy(Searcher *searcher) {
    if (!searcher)
        return;
    pool_destroy(searcher->pool);
    keep_workers(searcher, 0);
    tt_destroy(&searcher->tt);
    free(searcher);
}

Status searcher_resize_tt(Searcher *searcher, size_t megabytes) {
    return tt_resize(&searcher->tt, megabytes, searcher->pool);
}

void searcher_set_network(Searcher *searcher, const Network *network) {
    searcher->network = network;
    for (int i = 0; i < searcher->worker_count; i++)
        worker_set_network(searcher->workers[i], network);
    searcher_forget(searcher);
}

const Network *searcher_network(const Searcher *searcher) {
    return searcher->network;
}

const WdlModel *searcher_wdl_model(const Searcher *searcher) {
    static const WdlModel UNFITTED;
    return searcher->network ? &searcher->network->wdl : &UNFITTED;
}

void searcher_set_endgame(Searcher *searcher, EndgameSettings settings) {
    searcher->endgame = settings;
    searcher->endgame.max_pieces =
        min_int(settings.max_pieces, tablebases_max_pieces(settings.tablebases));
    searcher_forget(searcher);
}

const Params *searcher_params(const Searcher *searcher) {
    return &searcher->params;
}

void searcher_set_params(Searcher *searcher, const Params *params) {
    searcher->params = *params;
    for (int i = 0; i < searcher->worker_count; i++)
        worker_set_params(searcher->workers[i], params);
}

void searcher_set_tier(Searcher *searcher, Tier tier) {
    searcher->tier = tier;
}

void searcher_forget(Searcher *searcher) {
    searcher->contents = NO_SEARCHES;
    tt_clear(&searcher->tt, searcher->pool);
    for (int i = 0; i < searcher->worker_count; i++)
        worker_forget(searcher->workers[i]);
}

static void work(void *context, int member) {
    Job *job = context;
    if (member >= job->worker_count)
        return;
    deepen(job->workers[member]);
    if (job->workers[member]->is_leader)
        atomic_store(&job->finished, true);
}

static const Variation *choice_of(const Worker *worker) {
    return &worker->root.moves[0].variation;
}

// Each thread votes for its move, and counts for more the deeper it got and the more it found.
static int64_t votes_for(const Job *job, Move move) {
    Score lowest = INFINITE_SCORE;
    for (int i = 0; i < job->worker_count; i++)
        if (choice_of(job->workers[i])->depth > 0)
            lowest = min_int(lowest, choice_of(job->workers[i])->score);
    int64_t votes = 0;
    for (int i = 0; i < job->worker_count; i++) {
        const Variation *choice = choice_of(job->workers[i]);
        if (first_move(choice) == move)
            votes += (int64_t)(choice->score - lowest + VOTE_BASE) * choice->depth;
    }
    return votes;
}

// A proof needs no vote. Otherwise a helper must have a whole line to show.
static bool outranks(const Job *job, const Variation *other, const Variation *best) {
    if (is_win(other->score) || is_win(best->score))
        return other->score > best->score;
    if (other->line.length <= 1)
        return false;
    if (first_move(other) == first_move(best) || is_loss(best->score))
        return other->depth > best->depth;
    return votes_for(job, first_move(other)) > votes_for(job, first_move(best));
}

static const Worker *best_worker(const Job *job) {
    const Worker *best = job->workers[0];
    const bool leader_decides = job->limits->lines > 1 || job->limits->depth.given;
    for (int i = 1; i < job->worker_count && !leader_decides; i++)
        if (outranks(job, choice_of(job->workers[i]), choice_of(best)))
            best = job->workers[i];
    return best;
}

static SearchResult result_without_moves(const Job *job) {
    const SearchResult result = {.best.score = in_check(&job->game->position) ? mated_in(0) : DRAW};
    if (job->observer->on_variation)
        job->observer->on_variation(job->observer->context, 1, &result.best, &(Progress){0});
    return result;
}

// The shortest mate may start with a move that the tablebases rank low.
static void consult_tablebases(Job *job) {
    if (job->limits->mate.given || is_handicapped(&job->limits->handicap))
        job->endgame.max_pieces = 0;
    job->ranking = rank_root_moves(&job->endgame, job->game, job->limits);
    if (job->ranking.is_sure)
        job->endgame.max_pieces = 0;
}

// A weakened search would profit from the scores of a sound one, and spoil the next.
static void keep_contents_apart(Searcher *searcher, const Limits *limits) {
    const Contents contents =
        is_handicapped(&limits->handicap) ? WEAKENED_SEARCHES : SOUND_SEARCHES;
    if (searcher->contents != NO_SEARCHES && searcher->contents != contents)
        searcher_forget(searcher);
    searcher->contents = contents;
}

SearchResult searcher_run(Searcher *searcher, const Game *game, const Limits *limits,
                          const Control *control, const Observer *observer) {
    static const Control UNCONTROLLED;
    static const Observer UNOBSERVED;
    const Microseconds started = clock_now();
    keep_contents_apart(searcher, limits);
    tt_start_search(&searcher->tt);
    Job job = {
        .game = game,
        .limits = limits,
        .control = control ? control : &UNCONTROLLED,
        .observer = observer ? observer : &UNOBSERVED,
        .endgame = searcher->endgame,
        .kernel = FOR_TIER(search_kernel, searcher->tier),
        .tt = searcher->tt,
        .started = started,
        .workers = searcher->workers,
        .worker_count = is_handicapped(&limits->handicap) ? 1 : searcher->worker_count,
    };
    consult_tablebases(&job);
    for (int i = 0; i < job.worker_count; i++)
        worker_prepare(job.workers[i], &job, i == 0);
    if (job.workers[0]->root.count == 0)
        return result_without_moves(&job);
    job.budget =
        time_budget(&searcher->params, limits,
                    (Situation){game->position.move_number, job.workers[0]->root.count == 1});

    pool_run(searcher->pool, work, &job);
    const Worker *best = best_worker(&job);
    if (best->stopped || !best->is_leader)
        report_variations(best);
    return (SearchResult){variation_at(best, 0), job_nodes(&job), job.workers[0]->has_no_mate,
                          job_elapsed(&job)};
}

Score searcher_positional(Searcher *searcher, const Position *position) {
    Evaluator *evaluator = &searcher->workers[0]->evaluator;
    evaluator_start(evaluator, position);
    AttackMap attacks;
    map_attacks(position, &attacks);
    return evaluator_positional(evaluator, position, &attacks);
}
