// The quiescence search: at the horizon, play out captures until the position is quiet enough for
// the evaluation to be trusted. A side that is not in check may always "stand pat" instead.
#pragma once

#include "search/tree/mate_threats.h"
#include "search/tree/move_picker.h"
#include "search/tree/stack.h"

typedef struct {
    Score alpha, beta, best_score;
    Move best_move;
    bool is_pv;
} QuiescenceNode;

static Score quiesce(Worker *worker, Frame *frame, Score alpha, Score beta, bool is_pv);

// Of a null-window search. The shallower it is, the more it overstates by how much it beats beta.
static inline Score tempered(const Params *params, Score score, Score beta, Depth depth) {
    return score <= beta ? score
                         : blend(score, beta, min_int(params->CUTOFF_BLEND / (depth + 1), 100));
}

// Delta pruning: too late in the list, or too far below alpha for what the exchange wins.
// Recaptures are always tried.
static inline bool capture_is_futile(const Params *params, const Frame *frame, QuiescenceNode *node,
                                     Move move, int tried) {
    const bool recaptures = frame[-1].move != NO_MOVE && move_to(move) == move_to(frame[-1].move);
    if (in_check(&frame->position) || recaptures || is_promotion(move))
        return false;
    if (tried >= params->QUIESCE_MAX_MOVES)
        return true;
    const Score futility = frame->eval + params->QUIESCE_FUTILITY_BASE;
    if (futility >= node->alpha || is_win(futility))
        return false;
    const Score gap = is_win(node->alpha) ? 0 : node->alpha - futility;
    if (see_at_least(&frame->position, move, 1 + gap * params->QUIESCE_GAP_WEIGHT / 100))
        return false;
    // The move was not refuted, so the node's upper bound must allow for it.
    node->best_score = max_int(node->best_score, futility);
    return true;
}

static inline bool threat_is_overlooked(const Worker *worker, const Frame *frame, Move move) {
    const Frame *parent = frame - 1;
    return UNLIKELY(worker->handicap.oversight_percent > 0) && frame->ply > 0 &&
           overlooks(
               &worker->handicap, &frame->position, move,
               (Sight){frame->ply, parent->move, is_capture(&parent->position, parent->move)});
}

// One quiet answer to a check is enough, unless it did much worse than things stood before the
// check: it may have thrown a piece in the way for nothing.
static inline bool needs_better_evasion(const Params *params, const Frame *frame,
                                        Score best_score) {
    const Frame *parent = frame - 1;
    if (!in_check(&frame->position) || parent->eval == NO_SCORE)
        return false;
    const Score lost = piece_value(captured_type(&parent->position, parent->move));
    return best_score < -parent->eval - lost - params->EVASION_MARGIN;
}

static ALWAYS_INLINE void quiesce_moves(Worker *worker, Frame *frame, QuiescenceNode *node,
                                        Move tt_move) {
    Picker picker;

    picker_start(&picker, &worker->params, &frame->position, frame->threats, &worker->history,
                 &frame->recent, tt_move, NO_MOVE);
    for (int tried = 0; node->best_score < node->beta;) {
        // In check every move is tried until one escapes mate, so a mate score is never a guess.
        const bool is_safe = !is_loss(node->best_score) &&
                             !needs_better_evasion(&worker->params, frame, node->best_score);
        picker.skip_quiets = is_safe;
        const Move move = picker_next(&picker);
        if (move == NO_MOVE || (is_safe && picker.stage == BAD_NOISY))
            return;
        prefetch_child(worker, frame, move);
        if (capture_is_futile(&worker->params, frame, node, move, tried) ||
            threat_is_overlooked(worker, frame, move))
            continue;
        tried++;
        make_move(worker, frame, move);
        const Score score = -quiesce(worker, frame + 1, -node->beta, -node->alpha, node->is_pv);
        unmake_move(worker);
        if (worker->stopped)
            return;
        node->best_score = max_int(node->best_score, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best_move = move;
            if (node->is_pv)
                line_join(&frame->pv, move, &frame[1].pv);
        }
    }
}

static Score quiesce(Worker *worker, Frame *frame, Score alpha, Score beta, bool is_pv) {
    const Position *position = &frame->position;
    if (is_pv) {
        frame->pv.length = 0;
        worker->selective_depth = max_int(worker->selective_depth, frame->ply);
    }
    Score score;
    if (line_ends_here(worker, frame, &score))
        return score;
    if (!is_pv && beta <= DRAW && can_repeat(frame))
        return DRAW;
    // The TT entry arrives from memory meanwhile, which saves more than a cut-off would.
    evaluate_frame(worker, frame);
    const TtEntry entry = tt_probe(&worker->tt, position, frame->ply);
    if (!is_pv && entry_decides(&entry, beta))
        return entry.score;

    QuiescenceNode node = {
        .alpha = alpha, .beta = beta, .best_score = mated_in(frame->ply), .is_pv = is_pv};
    if (!in_check(position)) {
        node.best_score = is_pv ? frame->eval : best_estimate(frame, &entry);
        node.alpha = max_int(alpha, node.best_score);
        if (UNLIKELY(is_hunter(&worker->params, alpha)) && node.best_score < beta &&
            has_mate_in_one(frame))
            return mate_in(frame->ply + 1);
    }
    const bool stands_pat = node.best_score >= beta;
    if (!stands_pat)
        quiesce_moves(worker, frame, &node, entry.move);
    if (!is_pv)
        node.best_score = tempered(&worker->params, node.best_score, beta, 0);
    // Standing pat has found nothing that is worth a place in the TT.
    if (!stands_pat && !worker->stopped) {
        const Bound bound = node.best_score >= beta ? LOWER_BOUND : UPPER_BOUND;
        tt_store(&worker->tt, position, frame->ply,
                 (TtEntry){node.best_move, node.best_score, 0, bound, entry.was_pv});
    }
    return node.best_score;
}
