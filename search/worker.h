// One thread's share of a search: its own stack and history, and the job that all threads work on.
#pragma once

#include "engine/game.h"
#include "engine/os/tier.h"
#include "eval/evaluator.h"
#include "search/endgame.h"
#include "search/root.h"
#include "search/time_manager.h"
#include "search/tree/eval_cache.h"
#include "search/tree/history.h"
#include "search/tree/policy_cache.h"
#include "search/tt.h"

// What the search keeps about each ply of the current line.
typedef struct {
    alignas(CACHE_LINE) Position position;
    int ply;
    int reversible_plies; // how far back a repetition can lie
    Score eval;           // static and corrected; NO_SCORE in check
    Score correction;     // the histories' part of it
    Bitboard threats;
    AttackMap attacks; // made for the network, so not in check or with material alone
    RecentMoves recent;
    Corrections corrections;
    bool was_pv;       // on a principal variation, now or in an earlier search
    bool is_tied_down; // see mate_threats.h
    Move killer;
    int cutoffs; // among this node and its recent siblings

    // The move being searched from here. NO_MOVE is a pass.
    Move move;
    bool move_is_quiet;
    Depth reduction; // by which it is being tried as a late move
    PieceToHistory *continuation;

    Line pv;
} Frame;

// A node looks this far back and ahead, so the stack has spare frames at both ends.
enum { FRAMES_BEFORE = 4, FRAMES_AFTER = 3 };

// Depth and move number beyond this reduce no further.
enum { REDUCTION_RANGE = 64 };

typedef struct Worker Worker;

// Searches the root within a window, and records what it finds in the worker's Root.
typedef Score RootSearch(Worker *worker, Score alpha, Score beta, Depth depth);

// The part of the search that is compiled once for each CPU tier.
typedef struct {
    // Prepares the evaluator for the root frame, and returns its static evaluation.
    Score (*start)(Worker *worker);
    RootSearch *search_root;
} SearchKernel;

DECLARE_TIERED(const SearchKernel, search_kernel);

typedef struct {
    const Game *game;
    const Limits *limits;
    const Control *control;
    const Observer *observer;
    EndgameSettings endgame;
    RootRanking ranking;
    const SearchKernel *kernel;
    TranspositionTable tt; // a copy of the handle; the buckets are shared
    Microseconds started;
    TimeBudget budget;
    Worker *const *workers;
    int worker_count;
    atomic_bool finished; // the leader is done, so the helpers stop
} Job;

struct Worker {
    Evaluator evaluator;
    Frame frames[FRAMES_BEFORE + MAX_PLY + FRAMES_AFTER];
    History history;
    PolicyCache policy_cache;
    EvalCache eval_cache;
    Job *job;
    TranspositionTable tt;
    Handicap handicap;
    _Atomic uint64_t nodes, tablebase_hits; // only this thread writes them
    uint64_t exact_mate_nodes;              // those of `nodes` that the mate prover took
    uint64_t next_poll;
    uint64_t runaway_nodes;              // the iteration is broken off at this many `nodes`
    Key keys[FIFTY_MOVES + MAX_PLY + 1]; // the game's, then from ROOT_KEY on the current line's
    Root root;
    Depth root_depth;
    Depth deepest;    // the greatest root_depth so far, which is the one that is reported
    Depth jump_depth; // at which the score last jumped
    int selective_depth;
    int null_move_min_ply;
    Params params;
    int16_t reductions[REDUCTION_RANGE][REDUCTION_RANGE];
    bool is_leader; // keeps the time and reports
    bool stopped;   // from here on scores are meaningless, and must not be stored
    bool move_when_ponder_ends;
    bool has_no_mate;
};

enum { ROOT_KEY = FIFTY_MOVES };

// NULL if there is no memory.
Worker *worker_create(const Params *params, const Network *network);
void worker_destroy(Worker *worker);
void worker_set_params(Worker *worker, const Params *params);
void worker_forget(Worker *worker);

// Also empties the caches, which hold for any game but for one network only.
void worker_set_network(Worker *worker, const Network *network);

// Sets up the root. Call it for every worker before any of them starts searching.
void worker_prepare(Worker *worker, Job *job, bool is_leader);

// Looks at the flags, the clock and the node limit, and sets `stopped` if it is time.
void worker_poll(Worker *worker);

uint64_t job_nodes(const Job *job);

static inline Frame *root_frame(Worker *worker) {
    return &worker->frames[FRAMES_BEFORE];
}

static inline int wanted_lines(const Worker *worker) {
    return clamp_int(worker->job->limits->lines, 1, worker->root.count);
}

static inline bool job_is_pondering(const Job *job) {
    return atomic_load(&job->control->pondering);
}

static inline Microseconds job_elapsed(const Job *job) {
    const int64_t speed = job->limits->nodes_per_second;
    return speed > 0 ? (Microseconds)job_nodes(job) * 1000000 / speed : clock_now() - job->started;
}
