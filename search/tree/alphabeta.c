// The alpha-beta search. This file is compiled once for each CPU tier, and everything that it calls
// in the hot path is inlined into it from headers.
//
// It is a principal variation search: the first move of a node gets the full window, and each later
// one only has to be shown no better, which a null window does cheaply.
#include "search/tree/extensions.h"
#include "search/tree/history_update.h"
#include "search/tree/prune.h"
#include "search/tree/prune_moves.h"
#include "search/tree/reductions.h"

// What the tablebases say stays true, so it is stored as if from a deeper search.
enum { TABLEBASE_EXTRA_DEPTH = 6 };

enum { LEAST_HALVED_REDUCTION = 4 };

// Mate distance pruning: no line from here can beat a mate that is already nearer the root.
static inline bool nearer_mate_is_known(Node *node, Score *score) {
    node->alpha = max_int(node->alpha, mated_in(node->frame->ply));
    node->beta = min_int(node->beta, mate_in(node->frame->ply + 1));
    *score = node->alpha;
    return node->alpha >= node->beta;
}

static inline bool node_is_over(Worker *worker, Node *node, Score *score) {
    if (is_root(node))
        return false;
    if (line_ends_here(worker, node->frame, score) || nearer_mate_is_known(node, score))
        return true;
    *score = DRAW;
    return node->kind != PV_NODE && node->beta <= DRAW && node->excluded == NO_MOVE &&
           can_repeat(node->frame);
}

// Never at a PV node: the TT knows nothing of the path, so it would miss repetitions there, and
// the line would be cut short.
static ALWAYS_INLINE bool tt_cuts_off(Worker *worker, Node *node, Score *score) {
    Frame *frame = node->frame;
    node->entry = node->excluded == NO_MOVE ? tt_probe(&worker->tt, &frame->position, frame->ply)
                                            : NO_TT_ENTRY;
    if (node->excluded == NO_MOVE)
        frame->was_pv = node->kind == PV_NODE || node->entry.was_pv;
    if (is_root(node) && worker->root.first_to_try != NO_MOVE)
        node->entry.move = worker->root.first_to_try;
    *score = node->entry.score;
    if (node->kind == PV_NODE || node->entry.depth < node->depth ||
        !entry_decides(&node->entry, node->beta))
        return false;
    learn_from_tt_cutoff(worker, node);
    return true;
}

// A known win is only a lower bound, since a mate scores more. So where the window asks about
// mates, the search goes on, for mates alone.
static inline bool tablebase_decides(Worker *worker, Node *node, Score *score) {
    const Frame *frame = node->frame;
    const EndgameSettings *settings = &worker->job->endgame;
    if (!UNLIKELY(is_worth_probing(settings, &frame->position, node->depth)) || is_root(node) ||
        node->excluded != NO_MOVE)
        return false;
    *score = probe_score(settings, &frame->position, frame->ply);
    worker->next_poll = 0; // a probe may have waited for the disk
    if (*score == NO_SCORE)
        return false;
    store_word(&worker->tablebase_hits, load_word(&worker->tablebase_hits) + 1);
    if (is_win(*score) && *score < node->beta) {
        node->best_score = *score;
        node->alpha = max_int(node->alpha, *score);
        return false;
    }
    if (is_loss(*score) && *score > node->alpha) {
        node->ceiling = *score;
        node->beta = min_int(node->beta, *score);
        return false;
    }
    const Bound bound = is_win(*score) ? LOWER_BOUND : is_loss(*score) ? UPPER_BOUND : EXACT;
    tt_store(&worker->tt, &frame->position, frame->ply,
             (TtEntry){NO_MOVE, *score, min_int(node->depth + TABLEBASE_EXTRA_DEPTH, MAX_DEPTH),
                       bound, node->frame->was_pv});
    return true;
}

static ALWAYS_INLINE void judge_prospects(Worker *worker, Node *node) {
    Frame *frame = node->frame;
    frame->is_tied_down = is_tied_down(frame);
    if (in_check(&frame->position))
        return;
    if (node->excluded == NO_MOVE && node->entry.bound == NO_BOUND)
        learn_from_eval_change(worker, frame);
    node->estimate = best_estimate(frame, &node->entry);
    const Score earlier = frame[-2].eval != NO_SCORE ? frame[-2].eval : frame[-4].eval;
    node->improving = earlier == NO_SCORE || frame->eval > earlier;
}

// Tries a late move at reduced depth, and again at full depth only if it surprises.
static ALWAYS_INLINE Score search_late_move(Worker *worker, const Node *node,
                                            const Candidate *candidate, Depth *depth) {
    // The reduction counts the ply that every move loses, which `depth` has lost already.
    const Depth reduction = late_move_reduction(worker, node, candidate) / PLY_FRACTIONS - 1;
    const Depth reduced = clamp_int(*depth - reduction, 1, *depth + (node->kind == PV_NODE));
    node->frame->reduction = *depth - reduced;
    Score score = null_window_search(worker, node, CUT_NODE, node->alpha + 1, reduced);
    node->frame->reduction = 0;
    if (score <= node->alpha || reduced >= *depth)
        return score;
    // Many surprises do not last, and a search halfway there finds that out cheaply.
    if (*depth - reduced >= LEAST_HALVED_REDUCTION) {
        score = null_window_search(worker, node, opposite_kind(node->kind), node->alpha + 1,
                                   (*depth + reduced) / 2);
        if (score <= node->alpha)
            return score;
    }
    // The size of the surprise decides how much more to spend on it.
    *depth += (score > node->best_score + node->params->LMR_DEEPER_BASE + 2 * *depth) -
              (score < node->best_score + node->params->LMR_SHALLOWER_BASE);
    if (reduced < *depth)
        score =
            null_window_search(worker, node, opposite_kind(node->kind), node->alpha + 1, *depth);
    learn_from_re_search(worker, node, candidate, score);
    return score;
}

static ALWAYS_INLINE Score search_move(Worker *worker, const Node *node, const Candidate *candidate,
                                       Depth depth) {
    const bool is_first = node->move_count == 1;
    Score score = INFINITE_SCORE;
    make_move(worker, node->frame, candidate->move);
    depth += depth < node->depth && extends_check(worker, node);
    if (!is_first && node->depth >= 2)
        score = search_late_move(worker, node, candidate, &depth);
    else if (!is_first || node->kind != PV_NODE)
        score = null_window_search(worker, node, opposite_kind(node->kind), node->alpha + 1, depth);
    if (node->kind == PV_NODE && score > node->alpha) {
        // A line that the TT has seen deeper is followed on, where quiescence would lose it.
        if (candidate->move == node->entry.move && node->entry.depth > 1 &&
            node->frame->ply < 2 * worker->root_depth - 2)
            depth = max_int(depth, 1);
        score =
            -search(worker, node->frame + 1, PV_NODE, -node->beta, -node->alpha, depth, NO_MOVE);
    }
    unmake_move(worker);
    return score;
}

// In weaker play, a natural move has a head start at the root. Its window moves to match.
static NEVER_INLINE Score search_with_bias(Worker *worker, Node root, Candidate candidate) {
    const Score bias = root_find(&worker->root, candidate.move)->bias;
    root.alpha = biased(root.alpha, -bias);
    root.beta = max_int(biased(root.beta, -bias), root.alpha + 1);
    return biased(search_move(worker, &root, &candidate, root.depth - 1), bias);
}

static NEVER_INLINE void update_root(Worker *worker, const Node *node, Score score) {
    Root *root = &worker->root;
    const Move before = first_move(&root->moves[0].variation);
    if (score >= node->beta)
        root_fail_high(root, node->best_move, score, worker->deepest);
    else
        root_accept(root,
                    &(Variation){score, worker->deepest, worker->selective_depth, node->frame->pv});
    if (first_move(&root->moves[0].variation) != before)
        report_new_best(worker);
}

static ALWAYS_INLINE void take_score(Worker *worker, Node *node, const Candidate *candidate,
                                     Score score) {
    node->best_score = max_int(node->best_score, score);
    if (score <= node->alpha) {
        remember_failure(node, candidate);
        return;
    }
    node->best_move = candidate->move;
    if (node->kind == PV_NODE) {
        line_join(&node->frame->pv, candidate->move, &node->frame[1].pv);
        if (is_root(node))
            update_root(worker, node, score);
    }
    if (score < node->beta) {
        node->alpha = score;
        node->has_worth = false;
        node->alpha_raises += !is_decisive(score);
    }
}

static ALWAYS_INLINE Candidate consider(const Picker *picker, Move move) {
    if (!is_noisy(picker->position, move))
        return (Candidate){move, .is_quiet = true, .priority = picker_priority(picker)};
    return (Candidate){
        move, .is_bad_capture = picker->stage == BAD_NOISY,
        .priority = *capture_history(picker->history, picker->position, picker->threats, move)};
}

// Returns false if the node ended early, with a best_score that is not to be recorded.
static ALWAYS_INLINE bool search_moves(Worker *worker, Node *node) {
    Frame *frame = node->frame;
    Picker picker;

    picker_start(&picker, node->params, &frame->position, frame->threats, &worker->history,
                 &frame->recent, node->entry.move, frame->killer);
    const Network *network = worker->evaluator.network;
    if (network) {
        if (in_check(&frame->position))
            map_attacks(&frame->position, &frame->attacks);
        picker_use_policy(&picker, network->policy, &worker->policy_cache, &frame->attacks);
    }
    if (keeps_checks(node))
        picker_keep_checks(&picker);
    // A weakened search is too shallow to repair a lost bet, such as on a queen that need not flee.
    const bool may_prune = !is_handicapped(&worker->handicap);
    while (node->best_score < node->beta) {
        if (may_prune)
            appraise_quiet_moves(node, &picker);
        const Move move = picker_next(&picker);
        if (move == NO_MOVE)
            break;
        if (move == node->excluded || (is_root(node) && !root_allows(&worker->root, move)))
            continue;
        if (!may_prune && !is_loss(node->best_score) && threat_is_overlooked(worker, frame, move))
            continue;
        node->move_count++;

        prefetch_child(worker, frame, picker_upcoming(&picker));
        const Candidate candidate = consider(&picker, move);
        if (may_prune && try_pruning_move(node, &candidate, &picker))
            continue;

        const Singularity singularity =
            may_be_singular(worker, node, move)
                ? test_singularity(worker, node)
                : (Singularity){is_low_depth_singular(worker, node, move), NO_SCORE};
        if (singularity.cutoff != NO_SCORE) {
            node->best_score = singularity.cutoff;
            return false;
        }
        if (is_root(node))
            report_root_move(worker, move, node->move_count);
        const uint64_t nodes_before = load_word(&worker->nodes);
        const Score score =
            UNLIKELY(!may_prune) && is_root(node)
                ? search_with_bias(worker, *node, candidate)
                : search_move(worker, node, &candidate, node->depth - 1 + singularity.extension);
        if (worker->stopped)
            return false;
        if (is_root(node))
            root_find(&worker->root, move)->nodes += load_word(&worker->nodes) - nodes_before;
        take_score(worker, node, &candidate, score);
    }
    if (node->move_count == 0)
        node->best_score = node->excluded != NO_MOVE    ? node->alpha
                           : in_check(&frame->position) ? mated_in(frame->ply)
                                                        : DRAW;
    return node->move_count > 0;
}

static Score search(Worker *worker, Frame *frame, NodeKind kind, Score alpha, Score beta,
                    Depth depth, Move excluded) {
    if (depth <= 0)
        return quiesce(worker, frame, alpha, beta, kind == PV_NODE);
    FailedMoves failed_quiet, failed_noisy;
    failed_quiet.count = failed_noisy.count = 0;
    Node node = {.params = &worker->params,
                 .frame = frame,
                 .kind = kind,
                 .alpha = alpha,
                 .beta = beta,
                 .depth = depth,
                 .excluded = excluded,
                 .best_score = -INFINITE_SCORE,
                 .ceiling = INFINITE_SCORE,
                 .failed_quiet = &failed_quiet,
                 .failed_noisy = &failed_noisy};
    if (kind == PV_NODE) {
        frame->pv.length = 0;
        worker->selective_depth = max_int(worker->selective_depth, frame->ply);
    }

    Score score;
    if (node_is_over(worker, &node, &score))
        return score;
    if (excluded == NO_MOVE)
        evaluate_frame(worker, frame);
    if (tt_cuts_off(worker, &node, &score) || tablebase_decides(worker, &node, &score))
        return score;
    judge_prospects(worker, &node);
    node.depth += reduction_adjustment(&node);
    prefetch_child(worker, frame, node.entry.move);

    frame[1].killer = NO_MOVE;
    frame[2].cutoffs = 0;
    if (try_pruning(worker, &node, &score))
        return score;
    node.improving |= !in_check(&frame->position) && frame->eval >= node.beta;
    node.depth -= iir_applies(&node);
    const bool is_complete = search_moves(worker, &node);
    if (kind != PV_NODE)
        node.best_score = tempered(node.params, node.best_score, node.beta, node.depth);
    node.best_score = min_int(node.best_score, node.ceiling);
    if (is_complete)
        record_result(worker, &node);
    return node.best_score;
}

static Score start(Worker *worker) {
    const Position *position = &root_frame(worker)->position;
    evaluator_start(&worker->evaluator, position);
    return evaluator_score(&worker->evaluator, position);
}

static Score search_root(Worker *worker, Score alpha, Score beta, Depth depth) {
    Frame *root = root_frame(worker);
    root[0].cutoffs = root[1].cutoffs = 0;
    root->recent = moves_before(root);
    root->corrections = corrections_for(&worker->history, &root->position, 0);
    return search(worker, root, PV_NODE, alpha, beta, depth, NO_MOVE);
}

const SearchKernel TIERED(search_kernel) = {start, search_root};
