// Hands out a node's moves, most promising first.
//
// Most nodes are cut off by their first or second move, so each stage is generated only when the
// one before it has run out, and nothing is ever fully sorted.
#pragma once

#include "engine/checks.h"
#include "engine/legality.h"
#include "search/see.h"
#include "search/tree/history.h"
#include "search/tree/policy_cache.h"

#include <limits.h>

typedef enum { TT_MOVE, LIST_NOISY, GOOD_NOISY, KILLER, LIST_QUIETS, QUIETS, BAD_NOISY } Stage;

// A move under its priority, so that comparing two of these compares the priorities.
typedef uint32_t RankedMove;

// Scans run in whole blocks, which the compiler turns into vector instructions.
enum { SCAN_BLOCK = 16 };

typedef struct {
    const Params *params;
    const int16_t *policy;     // may be NULL
    PolicyCache *policy_cache; // these two are set only with a policy
    const AttackMap *attacks;
    const Position *position;
    Bitboard threats;
    History *history;
    const RecentMoves *recent;
    Move tt_move;
    Move killer; // a quiet move that refuted a sibling of this node
    bool skip_quiets;
    bool keep_checks;    // even among skipped moves
    CheckSquares checks; // see picker_find_checks
    Stage stage;
    int count, remaining;
    RankedMove taken;    // the last to be handed out of a list
    RankedMove upcoming; // the best of the remaining ones
    int bad_count, bad_next;
    RankedMove ranked[MAX_MOVES];
    Move bad[MAX_MOVES];
} Picker;

// The two moves are only hints, and need not be legal.
static inline void picker_start(Picker *picker, const Params *params, const Position *position,
                                Bitboard threats, History *history, const RecentMoves *recent,
                                Move tt_move, Move killer) {
    picker->params = params;
    picker->policy = NULL;
    picker->position = position;
    picker->threats = threats;
    picker->history = history;
    picker->recent = recent;
    picker->tt_move = tt_move;
    picker->killer = killer;
    picker->skip_quiets = picker->keep_checks = false;
    picker->checks = (CheckSquares){0};
    picker->stage = TT_MOVE;
    picker->upcoming = 0;
    picker->bad_count = picker->bad_next = 0;
}

static inline void picker_use_policy(Picker *picker, const int16_t *policy, PolicyCache *cache,
                                     const AttackMap *attacks) {
    picker->attacks = attacks;
    picker->policy = policy;
    picker->policy_cache = cache;
    PREFETCH(policy_cache_slot(cache, picker->position->key));
}

// Sets `checks`, which most nodes are cut off too soon to need.
static inline void picker_find_checks(Picker *picker) {
    if (!picker->keep_checks)
        picker->checks = check_squares(picker->position);
}

static inline void picker_keep_checks(Picker *picker) {
    picker_find_checks(picker);
    picker->keep_checks = true;
}

static inline bool is_kept_check(const Picker *picker, Move move) {
    return picker->keep_checks && may_give_check(&picker->checks, picker->position, move);
}

static inline bool picker_wants_quiets(const Picker *picker) {
    return !picker->skip_quiets || picker->keep_checks;
}

static inline bool picker_wants_quiet(const Picker *picker, Move move) {
    return !picker->skip_quiets || is_kept_check(picker, move);
}

// Priorities are halved to fit the 16 bits.
static inline RankedMove rank_move(Move move, int priority) {
    return (RankedMove)(clamp_int(priority >> 1, INT16_MIN + 1, INT16_MAX - 1) - INT16_MIN) << 16 |
           move;
}

// Of the quiet move just handed out. If it came from the list, those still to come have no more.
static inline int picker_priority(const Picker *picker) {
    return picker->stage == QUIETS ? 2 * ((int)(picker->taken >> 16) + INT16_MIN)
                                   : picker->params->ORDER_KILLER_PRIORITY;
}

static inline int whole_blocks(int count) {
    return (count + SCAN_BLOCK - 1) & -SCAN_BLOCK;
}

// The best move below `limit`. Those at or above it wrap round to a huge distance, so the scan has
// no branch and the list is never rearranged.
static inline RankedMove picker_best_below(const Picker *picker, RankedMove limit) {
    RankedMove nearest = UINT32_MAX;
    for (int i = 0; i < whole_blocks(picker->count); i++) {
        const RankedMove distance = limit - 1 - picker->ranked[i];
        nearest = distance < nearest ? distance : nearest;
    }
    return limit - 1 - nearest;
}

// The last block is filled up with blanks that rank below every move.
static ALWAYS_INLINE void picker_rank(Picker *picker, Move *moves, int *priorities, int count) {
    for (int i = 0; i < SCAN_BLOCK; i++) {
        moves[count + i] = NO_MOVE;
        priorities[count + i] = INT_MIN;
    }
    picker->count = picker->remaining = count;
    RankedMove best = 0;
    for (int i = 0; i < whole_blocks(count); i++) {
        picker->ranked[i] = rank_move(moves[i], priorities[i]);
        best = picker->ranked[i] > best ? picker->ranked[i] : best;
    }
    picker->upcoming = best;
}

static inline Move picker_take_best(Picker *picker) {
    const RankedMove best = picker->taken = picker->upcoming;
    if (--picker->remaining > 0)
        picker->upcoming = picker_best_below(picker, best);
    return (Move)best;
}

// A guess at the next move, good enough for prefetching.
static inline Move picker_upcoming(const Picker *picker) {
    return (Move)picker->upcoming;
}

// The most valuable victim first. History decides among the attackers, and learns to prefer cheap
// ones.
static inline void picker_list_noisy(Picker *picker) {
    const Position *position = picker->position;
    Move moves[MAX_MOVES];
    const int count = generate_moves(position, NOISY_MOVES, picker->threats, moves);
    int priorities[MAX_MOVES];
    for (int i = 0; i < count; i++) {
        const Move move = moves[i];
        const Score gain = piece_value(captured_type(position, move)) +
                           (move_kind(move) == PROMOTE_QUEEN ? piece_value(QUEEN) : 0);
        priorities[i] = picker->params->ORDER_VICTIM_WEIGHT * gain -
                        2 * type_of(piece_on(position, move_from(move))) +
                        *capture_history(picker->history, position, picker->threats, move);
    }
    picker_rank(picker, moves, priorities, count);
}

// Where each of our pieces would stand attacked by a cheaper one.
typedef struct {
    Bitboard of[PIECE_TYPE_COUNT];
} Perils;

static inline Perils perils_of(const Position *position) {
    const Color them = opponent(position->side);
    const Bitboard occupied = occupied_squares(position);
    const Bitboard by_pawns = all_pawn_attacks(them, pieces(position, them, PAWN));
    const Bitboard by_minors =
        by_pawns | all_piece_attacks(pieces(position, them, KNIGHT), pieces(position, them, BISHOP),
                                     0, occupied);
    const Bitboard by_rooks =
        by_minors | all_piece_attacks(0, 0, pieces(position, them, ROOK), occupied);
    return (Perils){
        {[KNIGHT] = by_pawns, [BISHOP] = by_pawns, [ROOK] = by_minors, [QUEEN] = by_rooks}};
}

// Without a policy, a safe check and leaving a peril are favoured.
static inline void favour_by_rule(const Picker *picker, const Move *moves, int count,
                                  int *favours) {
    const Params *params = picker->params;
    const Position *position = picker->position;
    const Color them = opponent(position->side);
    const Square king = king_square(position, them);
    const Bitboard safe = ~picker->threats;
    const Bitboard diagonal = bishop_attacks(king, occupied_squares(position)) & safe;
    const Bitboard straight = rook_attacks(king, occupied_squares(position)) & safe;
    const Bitboard safe_checks[PIECE_TYPE_COUNT] = {pawn_attacks(them, king),
                                                    knight_attacks(king) & safe, diagonal, straight,
                                                    diagonal | straight};
    const Perils perils = perils_of(position);
    for (int i = 0; i < count; i++) {
        const Square from = move_from(moves[i]), to = move_to(moves[i]);
        const PieceType type = type_of(piece_on(position, from));
        favours[i] = (contains(safe_checks[type], to) + contains(perils.of[type], from) -
                      contains(perils.of[type], to)) *
                     params->ORDER_RULE_BONUS;
    }
}

static inline void favour_by_policy(const Picker *picker, const Move *moves, int count,
                                    int *restrict favours) {
    const int bonus = picker->params->ORDER_POLICY_BONUS,
              weight = picker->params->ORDER_POLICY_WEIGHT;
    const LogitGap *gaps = find_logit_gaps(picker->policy_cache, picker->policy, picker->position,
                                           picker->attacks, moves, count);
    for (int i = 0; i < count; i++)
        favours[i] = bonus - gaps[i] * weight / GAP_ONE;
}

// By what the histories have seen of each move, and by what is thought of it beforehand.
static inline void picker_list_quiets(Picker *picker) {
    const Position *position = picker->position;
    Move moves[MAX_MOVES];
    int priorities[MAX_MOVES];
    // This arrives while the policy works. The node's siblings have just used the other histories.
    continuation_prefetch(picker->recent->after[AFTER_THEIR_MOVE], position->side);
    const int count = generate_moves(position, QUIET_MOVES, picker->threats, moves);
    if (picker->policy && !picker->skip_quiets && count > 1)
        favour_by_policy(picker, moves, count, priorities);
    else
        favour_by_rule(picker, moves, count, priorities);
    for (int i = 0; i < count; i++)
        priorities[i] +=
            quiet_history(picker->history, picker->recent, position, picker->threats, moves[i]);
    picker_rank(picker, moves, priorities, count);
}

// Captures that lose material are put by until after the quiet moves.
static inline Move picker_next_good_noisy(Picker *picker) {
    while (picker->remaining > 0) {
        const Move move = picker_take_best(picker);
        if (move == picker->tt_move)
            continue;
        if (see_at_least(picker->position, move, 0))
            return move;
        picker->bad[picker->bad_count++] = move;
    }
    return NO_MOVE;
}

static inline Move picker_next_quiet(Picker *picker) {
    while (picker->remaining > 0 && picker_wants_quiets(picker)) {
        const Move move = picker_take_best(picker);
        if (move != picker->tt_move && move != picker->killer && picker_wants_quiet(picker, move))
            return move;
    }
    return NO_MOVE;
}

static inline bool picker_can_offer(const Picker *picker, Move move) {
    // Legality comes first, since a hint may start on an empty square.
    return move != NO_MOVE && move_is_legal(picker->position, move, picker->threats) &&
           (picker_wants_quiet(picker, move) || is_noisy(picker->position, move));
}

// Each legal move exactly once, and then NO_MOVE. Set `skip_quiets` at any time to leave out the
// quiet moves that remain.
static ALWAYS_INLINE Move picker_next(Picker *picker) {
    if (picker->stage == TT_MOVE) {
        picker->stage = LIST_NOISY;
        if (picker_can_offer(picker, picker->tt_move))
            return picker->tt_move;
    }
    if (picker->stage == LIST_NOISY) {
        picker_list_noisy(picker);
        picker->stage = GOOD_NOISY;
    }
    if (picker->stage == GOOD_NOISY) {
        const Move move = picker_next_good_noisy(picker);
        if (move != NO_MOVE)
            return move;
        picker->stage = picker_wants_quiets(picker) ? KILLER : BAD_NOISY;
    }
    if (picker->stage == KILLER) {
        picker->stage = LIST_QUIETS;
        if (picker->killer != picker->tt_move && !is_noisy(picker->position, picker->killer) &&
            picker_can_offer(picker, picker->killer))
            return picker->killer;
    }
    if (picker->stage == LIST_QUIETS) {
        if (picker_wants_quiets(picker))
            picker_list_quiets(picker);
        picker->stage = QUIETS;
    }
    if (picker->stage == QUIETS) {
        const Move move = picker_next_quiet(picker);
        if (move != NO_MOVE)
            return move;
        picker->stage = BAD_NOISY;
    }
    return picker->bad_next < picker->bad_count ? picker->bad[picker->bad_next++] : NO_MOVE;
}
