// What a thread has learned from its own search: which moves tend to be good, and where the
// evaluation tends to be wrong.
#pragma once

#include "engine/base/random.h"
#include "engine/position.h"
#include "eval/score.h"
#include "search/limits.h"
#include "search/params.h"

#include <stdalign.h>
#include <stdlib.h>

enum { HISTORY_LIMIT = 8192, CORRECTION_SLOTS = 1 << 13, PAWN_STRUCTURE_SLOTS = 256 };

// The evaluation often errs the same way in positions that have one of these in common.
typedef enum {
    SAME_PAWNS,
    SAME_WHITE_PIECES,
    SAME_BLACK_PIECES,
    SAME_LAST_MOVES,
    SAME_KINGS_AND_MINORS,
    CORRECTION_KINDS
} CorrectionKind;

// A running verdict, from -HISTORY_LIMIT to HISTORY_LIMIT. A continuation may go twice as far.
typedef int16_t HistoryScore;

// The history score of each move, by piece and destination, after one particular earlier move or in
// one pawn structure.
typedef struct {
    alignas(CACHE_LINE) HistoryScore of[PIECE_COUNT][SQUARE_COUNT];
} PieceToHistory;

typedef struct {
    // By side, whether the origin is threatened, whether the destination is, and both squares.
    HistoryScore quiet[COLOR_COUNT][2][2][SQUARE_COUNT * SQUARE_COUNT];
    // By piece, destination, victim and whether the victim is defended.
    HistoryScore noisy[PIECE_COUNT][SQUARE_COUNT][PIECE_TYPE_COUNT + 1][2];
    // By the earlier move's piece (NO_PIECE if there was no move) and destination.
    PieceToHistory continuation[PIECE_COUNT + 1][SQUARE_COUNT];
    PieceToHistory by_pawns[PAWN_STRUCTURE_SLOTS];
    // By kind, a hash of what that kind looks at, and side.
    HistoryScore correction[CORRECTION_KINDS][CORRECTION_SLOTS][COLOR_COUNT];
} History;

// The continuation histories of the moves one, two and four plies ago.
enum { AFTER_THEIR_MOVE, AFTER_OUR_MOVE, AFTER_OUR_EARLIER_MOVE, CONTINUATIONS };

typedef struct {
    PieceToHistory *after[CONTINUATIONS];
} RecentMoves;

// The nearer a history score is to its limit, the less a bonus adds and the more a penalty takes.
// So it stays in range, and recent results outweigh old ones.
static inline int history_step(int score, int bonus) {
    return bonus - score * abs(bonus) / HISTORY_LIMIT;
}

static inline void history_add(HistoryScore *entry, int bonus) {
    *entry = (HistoryScore)(*entry + history_step(*entry, bonus));
}

// A deep result is worth more than a shallow one, up to a point.
static inline int history_bonus(const Params *params, Depth depth) {
    return min_int(params->HISTORY_BONUS_SLOPE * depth, params->HISTORY_BONUS_MAX);
}

static ALWAYS_INLINE void continuation_prefetch(const PieceToHistory *continuation, Color side) {
    for (PieceType type = PAWN; type <= KING; type++)
        for (Square square = 0; square < SQUARE_COUNT; square += CACHE_LINE / sizeof(HistoryScore))
            PREFETCH(&continuation->of[make_piece(side, type)][square]);
}

static inline PieceToHistory *pawn_history(History *history, const Position *position) {
    return &history->by_pawns[position->group_keys[PAWN_GROUP] % PAWN_STRUCTURE_SLOTS];
}

static inline HistoryScore *butterfly_history(History *history, Color side, Bitboard threats,
                                              Move move) {
    return &history->quiet[side][contains(threats, move_from(move))]
                          [contains(threats, move_to(move))][move % (SQUARE_COUNT * SQUARE_COUNT)];
}

static inline HistoryScore *capture_history(History *history, const Position *position,
                                            Bitboard threats, Move move) {
    const Square to = move_to(move);
    return &history->noisy[piece_on(position, move_from(move))][to][type_of(piece_on(position, to))]
                          [contains(threats, to)];
}

// All that the histories have seen of a quiet move.
static inline int quiet_history(History *history, const RecentMoves *recent,
                                const Position *position, Bitboard threats, Move move) {
    const Piece piece = piece_on(position, move_from(move));
    const Square to = move_to(move);
    int total = *butterfly_history(history, position->side, threats, move) +
                pawn_history(history, position)->of[piece][to];
    FOR_EACH(i, CONTINUATIONS)
        total += recent->after[i]->of[piece][to];
    return total;
}

// Only the part of a result that all the histories together did not expect counts. So each
// continuation learns what the others do not know. An earlier move says less, and learns at half
// the rate.
static inline void reward_continuations(History *history, const RecentMoves *recent,
                                        const Position *position, Bitboard threats, Move move,
                                        int bonus) {
    const int expected = quiet_history(history, recent, position, threats, move) / CONTINUATIONS;
    FOR_EACH(i, CONTINUATIONS) {
        HistoryScore *entry =
            &recent->after[i]->of[piece_on(position, move_from(move))][move_to(move)];
        const int share = i == AFTER_OUR_EARLIER_MOVE ? bonus / 2 : bonus;
        *entry = (HistoryScore)clamp_int(*entry + history_step(expected + *entry / 2, share),
                                         -2 * HISTORY_LIMIT, 2 * HISTORY_LIMIT);
    }
}

static inline void reward_quiet(History *history, const RecentMoves *recent,
                                const Position *position, Bitboard threats, Move move, int bonus) {
    reward_continuations(history, recent, position, threats, move, bonus);
    history_add(butterfly_history(history, position->side, threats, move), bonus);
    history_add(
        &pawn_history(history, position)->of[piece_on(position, move_from(move))][move_to(move)],
        bonus);
}

// The verdicts on the evaluation of one position.
typedef struct {
    HistoryScore *by_kind[CORRECTION_KINDS];
} Corrections;

// `last_moves` is any hash of the last two moves.
static inline Corrections corrections_for(History *history, const Position *position,
                                          Key last_moves) {
    const Bitboard kings_and_minors =
        position->by_type[KING] | position->by_type[KNIGHT] | position->by_type[BISHOP];
    const Key keys[CORRECTION_KINDS] = {
        [SAME_PAWNS] = position->group_keys[PAWN_GROUP],
        [SAME_WHITE_PIECES] = position->group_keys[WHITE],
        [SAME_BLACK_PIECES] = position->group_keys[BLACK],
        [SAME_LAST_MOVES] = last_moves,
        [SAME_KINGS_AND_MINORS] = scramble(kings_and_minors),
    };
    Corrections corrections;
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        corrections.by_kind[kind] =
            &history->correction[kind][keys[kind] % CORRECTION_SLOTS][position->side];
    return corrections;
}

static ALWAYS_INLINE void corrections_prefetch(const Corrections *corrections) {
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        PREFETCH(corrections->by_kind[kind]);
}

static inline Score corrections_total(const Params *params, const Corrections *corrections) {
    int total = 0;
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        total += *corrections->by_kind[kind];
    return total * params->CORRECTION_WEIGHT / HISTORY_LIMIT;
}

// `error` is how far the search's score was above the corrected evaluation.
static inline void corrections_learn(const Params *params, const Corrections *corrections,
                                     Score error, Depth depth) {
    const int most = HISTORY_LIMIT / 4;
    const int bonus = clamp_int(
        clamp_int(error, -most, most) * depth * params->CORRECTION_RATE / 100, -most, most);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        history_add(corrections->by_kind[kind], bonus);
}
