// Walking the tree: stepping down a move and back, and what holds of a position by the path to it.
#pragma once

#include "engine/dead.h"
#include "engine/movegen.h"
#include "search/observe.h"
#include "search/tree/fade.h"

// Starts loading what is remembered of the position after the move.
static ALWAYS_INLINE void prefetch_child(Worker *worker, const Frame *frame, Move move) {
    const Key key = likely_key_after(&frame->position, move);
    tt_prefetch(&worker->tt, key);
    PREFETCH(eval_cache_slot(&worker->eval_cache, key));
}

static inline RecentMoves moves_before(const Frame *frame) {
    return (RecentMoves){{[AFTER_THEIR_MOVE] = frame[-1].continuation,
                          [AFTER_OUR_MOVE] = frame[-2].continuation,
                          [AFTER_OUR_EARLIER_MOVE] = frame[-4].continuation}};
}

static ALWAYS_INLINE void enter_child(Worker *worker, Frame *frame, int reversible_plies) {
    Frame *child = frame + 1;
    child->reversible_plies = reversible_plies;
    child->recent = moves_before(child);
    child->pv.length = 0;
    worker->keys[ROOT_KEY + child->ply] = child->position.key;
    tt_prefetch(&worker->tt, tt_key(&child->position));
    PREFETCH(eval_cache_slot(&worker->eval_cache, child->position.key));
    const Key last_moves = child->position.key ^ frame[-1].position.key;
    child->corrections = corrections_for(&worker->history, &child->position, last_moves);
    corrections_prefetch(&child->corrections);

    const uint64_t nodes = load_word(&worker->nodes) + 1;
    store_word(&worker->nodes, nodes);
    if (UNLIKELY(nodes >= worker->next_poll)) {
        report_glimpse(worker, &child->position);
        worker_poll(worker);
    }
}

// Sets up the next frame. Undo it with unmake_move.
static inline void make_move(Worker *worker, Frame *frame, Move move) {
    const Position *position = &frame->position;
    Position *next = &frame[1].position;

    frame->move = move;
    frame->move_is_quiet = !is_noisy(position, move);
    frame->continuation =
        &worker->history.continuation[piece_on(position, move_from(move))][move_to(move)];
    evaluator_push(&worker->evaluator, next, position_play(position, move, next));
    enter_child(worker, frame, next->halfmove_clock == 0 ? 0 : frame->reversible_plies + 1);
}

static inline void unmake_move(Worker *worker) {
    evaluator_pop(&worker->evaluator);
}

// Needs no undoing. A line with a pass in it is no game, so it repeats nothing from before the
// pass.
static inline void make_null_move(Worker *worker, Frame *frame) {
    tt_prefetch(&worker->tt, frame->position.key ^ zobrist.black_to_move);
    frame->move = NO_MOVE;
    frame->move_is_quiet = false;
    frame->continuation = &worker->history.continuation[NO_PIECE][0];
    position_pass(&frame->position, &frame[1].position);
    enter_child(worker, frame, 0);
}

// A position that recurs within the search can be made to recur again, so once is enough. One from
// the game itself, the root included, must occur the full three times.
static inline bool is_repetition(const Worker *worker, const Frame *frame) {
    const Key *key = &worker->keys[ROOT_KEY + frame->ply];
    bool seen_in_game = false;
    for (int back = 4; back <= frame->reversible_plies; back += 2) {
        if (key[-back] != *key)
            continue;
        if (back < frame->ply || seen_in_game)
            return true;
        seen_in_game = true;
    }
    return false;
}

// Whether one move would bring back a position from within the search, so that the side to move has
// a draw in hand.
static inline bool can_repeat(const Frame *frame) {
    const Position *position = &frame->position;
    const Color us = position->side, them = opponent(us);
    for (int back = 3; back <= frame->reversible_plies && back < frame->ply; back += 2) {
        const Position *earlier = &frame[-back].position;
        if (earlier->group_keys[them] != position->group_keys[them])
            continue;
        const Bitboard origins = position->by_color[us] & ~earlier->by_color[us],
                       targets = earlier->by_color[us] & ~position->by_color[us];
        if (!origins)
            continue;
        const Square from = first_square(origins), to = first_square(targets);
        if (likely_key_after(position, encode_move(from, to, NORMAL)) == earlier->key &&
            contains(
                piece_attacks(type_of(piece_on(position, from)), from, occupied_squares(position)),
                to))
            return true;
    }
    return false;
}

static inline bool is_draw(const Worker *worker, const Frame *frame) {
    const Position *position = &frame->position;
    if (UNLIKELY(position->halfmove_clock >= FIFTY_MOVES || position_is_dead(position)))
        return !in_check(position) || count_legal_moves(position) > 0;
    return is_repetition(worker, frame);
}

// Whether the node needs no search: the search has stopped, the game is drawn or the stack is full.
static inline bool line_ends_here(Worker *worker, const Frame *frame, Score *score) {
    *score = DRAW;
    if (worker->stopped || is_draw(worker, frame))
        return true;
    if (UNLIKELY(frame->ply >= MAX_PLY - 1)) {
        *score = evaluator_score(&worker->evaluator, &frame->position);
        return true;
    }
    return false;
}

// Differences of a few centipawns are noise. Without them more scores tie, and a tie cuts off. But
// the rules of the endings steer by such small steps.
static inline Score coarsened(const Position *position, Score eval) {
    enum { GRAIN = 6 };
    return may_be_known_ending(position) ? eval
                                         : (eval + (eval > 0 ? GRAIN : -GRAIN) / 2) / GRAIN * GRAIN;
}

// Finds the frame's threats and static evaluation.
static inline void evaluate_frame(Worker *worker, Frame *frame) {
    const Position *position = &frame->position;
    frame->correction = 0;
    if (in_check(position) || evaluator_is_material_only(&worker->evaluator)) {
        frame->threats = threatened_squares(position);
        frame->eval = NO_SCORE;
        if (in_check(position))
            return;
        frame->eval = clamp_int(material_balance(position), -MAX_EVAL, MAX_EVAL);
    } else {
        // The cache's line arrives from memory meanwhile.
        map_attacks(position, &frame->attacks);
        frame->threats = frame->attacks.once[opponent(position->side)];
        frame->correction = corrections_total(&worker->params, &frame->corrections);
        const Score eval =
            evaluate_cached(&worker->eval_cache, &worker->evaluator, position, &frame->attacks);
        frame->eval = clamp_int(
            coarsened(position, faded(&worker->params, position, eval) + frame->correction),
            -MAX_EVAL, MAX_EVAL);
    }
    if (UNLIKELY(is_handicapped(&worker->handicap)))
        frame->eval = misjudge(&worker->handicap, position, frame->eval);
}

// A stored score beats the static evaluation, if its bound points away from it.
static inline Score best_estimate(const Frame *frame, const TtEntry *entry) {
    return entry_decides(entry, frame->eval) && !is_decisive(entry->score) ? entry->score
                                                                           : frame->eval;
}
