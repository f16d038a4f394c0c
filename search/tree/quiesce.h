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
} Horizon;

static Score quiesce(Worker *worker, Frame *frame, Score alpha, Score beta, bool is_pv);

// Delta pruning: too late in the list, or too far below alpha for what the exchange wins.
// Recaptures are always tried.
static inline bool capture_is_futile(const Params *params, const Frame *frame, Horizon *horizon,
                                     Move move, int tried) {
    if (in_check(&frame->position) || move_to(move) == move_to(frame[-1].move) ||
        is_promotion(move))
        return false;
    if (tried >= params->QUIESCE_MAX_MOVES)
        return true;
    const Score hope = frame->eval + params->QUIESCE_FUTILITY_BASE;
    if (hope >= horizon->alpha || is_win(hope))
        return false;
    const Score gap = is_win(horizon->alpha) ? 0 : horizon->alpha - hope;
    if (see_at_least(&frame->position, move, 1 + gap * params->QUIESCE_GAP_WEIGHT / 100))
        return false;
    // The move was not refuted, so the node's upper bound must allow for it.
    horizon->best_score = max_int(horizon->best_score, hope);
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

static ALWAYS_INLINE void quiesce_moves(Worker *worker, Frame *frame, Horizon *horizon,
                                        Move tt_move) {
    Picker picker;

    picker_start(&picker, &worker->params, &frame->position, frame->threats, &worker->history,
                 &frame->recent, tt_move, NO_MOVE);
    for (int tried = 0; horizon->best_score < horizon->beta;) {
        // In check every move is tried until one escapes mate, so a mate score is never a guess.
        const bool is_safe = !is_loss(horizon->best_score) &&
                             !needs_better_evasion(&worker->params, frame, horizon->best_score);
        picker.skip_quiets = is_safe;
        const Move move = picker_next(&picker);
        if (move == NO_MOVE || (is_safe && picker.stage == BAD_NOISY))
            return;
        prefetch_child(worker, frame, move);
        if (capture_is_futile(&worker->params, frame, horizon, move, tried) ||
            threat_is_overlooked(worker, frame, move))
            continue;
        tried++;
        make_move(worker, frame, move);
        const Score score =
            -quiesce(worker, frame + 1, -horizon->beta, -horizon->alpha, horizon->is_pv);
        unmake_move(worker);
        if (worker->stopped)
            return;
        horizon->best_score = max_int(horizon->best_score, score);
        if (score > horizon->alpha) {
            horizon->alpha = score;
            horizon->best_move = move;
            if (horizon->is_pv)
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

    Horizon horizon = {
        .alpha = alpha, .beta = beta, .best_score = mated_in(frame->ply), .is_pv = is_pv};
    if (!in_check(position)) {
        horizon.best_score = is_pv ? frame->eval : best_estimate(frame, &entry);
        horizon.alpha = max_int(alpha, horizon.best_score);
        if (UNLIKELY(is_hunter(&worker->params, alpha)) && horizon.best_score < beta &&
            has_mate_in_one(frame))
            return mate_in(frame->ply + 1);
    }
    if (horizon.best_score < beta)
        quiesce_moves(worker, frame, &horizon, entry.move);
    if (!worker->stopped) {
        const Bound bound = horizon.best_score >= beta ? LOWER_BOUND : UPPER_BOUND;
        tt_store(&worker->tt, position, frame->ply,
                 (TtEntry){horizon.best_move, horizon.best_score, 0, bound, entry.was_pv});
    }
    return horizon.best_score;
}
