// A move generator such as a beginner writes, with one fault planted in it for one colour.
#pragma once

#include "engine/base/compiler.h"
#include "engine/position.h"

#include <stdlib.h>
#include <string.h>

static const char *planted_fault = "none";
static Color faulty_side;

static inline bool has_fault(Color side, const char *name) {
    return side == faulty_side && planted_fault[0] == name[0] && strcmp(planted_fault, name) == 0;
}

typedef struct {
    uint8_t pieces[SQUARE_COUNT];
    Color side;
    Bitboard rights; // the corners
    Square passed;
} MockBoard;

typedef struct {
    Square from, to;
    PieceType promotion; // PAWN for none
} MockMove;

typedef struct {
    int count;
    MockMove moves[4 * MAX_MOVES];
} MockMoves;

// Straight steps, then diagonal steps, then knight's jumps.
static const Direction MOCK_STEPS[] = {8,  -8, 1,  -1, 9,  7,   -7,  -9,
                                       17, 15, 10, 6,  -6, -10, -15, -17};
enum { FIRST_DIAGONAL_STEP = 4, FIRST_JUMP_STEP = 8 };

// NO_SQUARE off the board.
static inline Square mock_step(Square from, Direction step, bool wraps) {
    const Square to = from + step;
    return to < 0 || to >= SQUARE_COUNT || (!wraps && abs(to % 8 - from % 8) > 2) ? NO_SQUARE : to;
}

static inline bool mock_holds(const MockBoard *board, Square square, Color side, PieceType type) {
    return square != NO_SQUARE && board->pieces[square] == make_piece(side, type);
}

static inline bool mock_is_enemy(const MockBoard *board, Square square) {
    return board->pieces[square] != NO_PIECE && color_of(board->pieces[square]) != board->side;
}

static inline bool mock_slides(PieceType type) {
    return type == BISHOP || type == ROOK || type == QUEEN;
}

static inline bool mock_moves_along(PieceType type, int step) {
    if (step >= FIRST_JUMP_STEP || type == KNIGHT)
        return step >= FIRST_JUMP_STEP && type == KNIGHT;
    return type == QUEEN || type == KING || type == (step < FIRST_DIAGONAL_STEP ? ROOK : BISHOP);
}

static inline bool mock_overlooks(Color us, PieceType attacker) {
    return (attacker == KNIGHT && has_fault(us, "blind-to-knights")) ||
           (attacker == KING && has_fault(us, "blind-to-the-king")) ||
           (attacker == QUEEN && has_fault(us, "blind-to-queens"));
}

// One bit for each step of MOCK_STEPS along which `square` sees an attacker.
static inline unsigned mock_attacks(const MockBoard *board, Square square, Color us) {
    unsigned found = 0;
    for (int i = 0; i < COUNT_OF(MOCK_STEPS); i++) {
        const Square near = mock_step(square, MOCK_STEPS[i], false);
        Square seen = near;
        while (i < FIRST_JUMP_STEP && seen != NO_SQUARE && board->pieces[seen] == NO_PIECE)
            seen = mock_step(seen, MOCK_STEPS[i], false);
        if (seen == NO_SQUARE || board->pieces[seen] == NO_PIECE ||
            color_of(board->pieces[seen]) == us)
            continue;
        const PieceType type = type_of(board->pieces[seen]);
        const Direction up = has_fault(us, "pawns-attack-backwards") ? -forward(us) : forward(us);
        const bool reaches = type == PAWN ? abs(MOCK_STEPS[i] - up) == 1 && i < FIRST_JUMP_STEP
                                          : mock_moves_along(type, i) && !mock_overlooks(us, type);
        found |= (unsigned)(reaches && (seen == near || mock_slides(type))) << i;
    }
    return found;
}

static inline unsigned mock_checks(const MockBoard *board, Color us) {
    const uint8_t *king = memchr(board->pieces, make_piece(us, KING), SQUARE_COUNT);
    return king ? mock_attacks(board, (Square)(king - board->pieces), us) : 0;
}

static inline bool mock_is_en_passant(const MockBoard *board, MockMove move) {
    return move.to == board->passed && (type_of(board->pieces[move.from]) == PAWN ||
                                        has_fault(board->side, "any-piece-takes-en-passant"));
}

static inline bool mock_is_castling(const MockBoard *board, MockMove move) {
    return type_of(board->pieces[move.from]) == KING && abs(move.to - move.from) == 2;
}

static inline Bitboard mock_lost_rights(const MockBoard *board, MockMove move) {
    const Color us = board->side;
    const PieceType type = type_of(board->pieces[move.from]);
    const Bitboard home = rank_squares(relative_rank(us, RANK_1));
    Bitboard lost = 0;
    if (type == KING && !has_fault(us, "king-move-keeps-rights") &&
        !(mock_is_enemy(board, move.to) && has_fault(us, "king-capture-keeps-rights")))
        lost |= home;
    if (!has_fault(us, "rook-move-keeps-right"))
        lost |= home & square_bit(move.from);
    if (type == ROOK && has_fault(us, "any-rook-on-the-file-loses-right"))
        lost |= home & file_squares(file_of(move.from));
    if (!has_fault(opponent(us), "captured-rook-keeps-right") &&
        !(move.promotion && has_fault(opponent(us), "rook-taken-by-promotion-keeps-right")) &&
        !(type == ROOK && has_fault(opponent(us), "rook-taken-by-rook-keeps-right")))
        lost |= square_bit(move.to);
    return lost;
}

static inline Square mock_passed_square(const MockBoard *board, MockMove move) {
    const Color us = board->side;
    const PieceType type = type_of(board->pieces[move.from]);
    if (abs(move.to - move.from) == 2 * NORTH && !has_fault(us, "double-push-is-forgotten") &&
        (type == PAWN || (type == ROOK && has_fault(us, "rook-passes-like-a-pawn"))))
        return (move.from + move.to) / 2;
    if (type == PAWN && !move.promotion && has_fault(us, "single-push-passes"))
        return move.to - forward(us);
    return NO_SQUARE;
}

static inline MockBoard mock_play(const MockBoard *board, MockMove move) {
    const Color us = board->side;
    MockBoard after = *board;
    after.pieces[move.to] = board->pieces[move.from];
    after.pieces[move.from] = NO_PIECE;
    if (move.promotion)
        after.pieces[move.to] =
            (uint8_t)make_piece(us, has_fault(us, "always-queens") ? QUEEN : move.promotion);
    if (mock_is_en_passant(board, move) && !has_fault(us, "en-passant-leaves-the-pawn"))
        after.pieces[move.to - forward(us)] = NO_PIECE;
    if (mock_is_castling(board, move) && !has_fault(us, "castling-leaves-the-rook")) {
        after.pieces[move.to > move.from ? move.from + 3 : move.from - 4] = NO_PIECE;
        after.pieces[(move.from + move.to) / 2] = (uint8_t)make_piece(us, ROOK);
    }
    after.rights &= ~mock_lost_rights(board, move);
    after.passed = mock_passed_square(board, move);
    after.side = opponent(us);
    return after;
}

static inline bool mock_en_passant_is_safe(const MockBoard *board, MockMove move) {
    const Color us = board->side;
    MockBoard after = mock_play(board, move);
    if (mock_checks(board, us) && has_fault(us, "no-en-passant-in-check"))
        return false;
    if (!mock_checks(board, us) && has_fault(us, "en-passant-misses-the-rank-pin"))
        after.pieces[move.to - forward(us)] = (uint8_t)make_piece(opponent(us), PAWN);
    if (has_fault(us, "en-passant-ignores-check") && mock_checks(board, us))
        return true;
    return has_fault(us, "pinned-en-passant") || !mock_checks(&after, us);
}

static inline bool mock_is_safe(const MockBoard *board, MockMove move) {
    enum { STRAIGHT_STEPS = 0x0F, DIAGONAL_STEPS = 0xF0 };
    const Color us = board->side;
    if (mock_is_en_passant(board, move))
        return mock_en_passant_is_safe(board, move);
    MockBoard after = mock_play(board, move);
    const unsigned exposed = mock_checks(&after, us);
    if (us != faulty_side || strcmp(planted_fault, "none") == 0)
        return !exposed;
    if (type_of(board->pieces[move.from]) == KING)
        return has_fault(us, "king-retreats-along-the-check")
                   ? !mock_attacks(board, move.to, us)
                   : !exposed || (mock_is_enemy(board, move.to) &&
                                  has_fault(us, "king-takes-defended-pieces"));
    const unsigned checks = mock_checks(board, us);
    after.pieces[move.to] = board->pieces[move.to];
    return !(exposed & ~(has_fault(us, "ignores-straight-pins") ? STRAIGHT_STEPS & ~checks : 0) &
             ~(has_fault(us, "ignores-diagonal-pins") ? DIAGONAL_STEPS & ~checks : 0) &
             ~(has_fault(us, "pinned-piece-answers-check") && checks ? ~checks : 0) &
             ~(has_fault(us, "sees-one-check-of-two") ? checks & (checks - 1) : 0)) &&
           !(has_fault(us, "pinned-pieces-are-frozen") && !checks && mock_checks(&after, us)) &&
           !(has_fault(us, "never-blocks") && checks && !mock_is_enemy(board, move.to));
}

static inline void mock_try(const MockBoard *board, MockMove move, MockMoves *list) {
    if (mock_is_safe(board, move))
        list->moves[list->count++] = move;
}

static inline void mock_try_pawn(const MockBoard *board, Square from, Square to, MockMoves *list) {
    const Color us = board->side;
    if (!contains(BACK_RANKS, to) || has_fault(us, "never-promotes")) {
        mock_try(board, (MockMove){from, to}, list);
        return;
    }
    for (PieceType type = KNIGHT; type <= QUEEN; type++)
        if (!(type == BISHOP && has_fault(us, "no-bishop-promotion")) &&
            !(type < QUEEN && from % 8 != to % 8 && has_fault(us, "captures-only-queen")))
            mock_try(board, (MockMove){from, to, type}, list);
    if (has_fault(us, "doubled-promotion"))
        mock_try(board, (MockMove){from, to, QUEEN}, list);
}

static inline void mock_push(const MockBoard *board, Square from, MockMoves *list) {
    const Color us = board->side;
    const Square once = from + forward(us), twice = once + forward(us);
    const Rank rank = relative_rank(us, rank_of(from));
    if (board->pieces[once] == NO_PIECE ||
        (mock_is_enemy(board, once) && has_fault(us, "pawn-captures-ahead")))
        mock_try_pawn(board, from, once, list);
    if ((rank == RANK_2 || (rank == RANK_3 && has_fault(us, "double-push-from-third"))) &&
        (board->pieces[once] == NO_PIECE || has_fault(us, "double-push-jumps")) &&
        (board->pieces[twice] == NO_PIECE || has_fault(us, "double-push-captures")) &&
        !(mock_checks(board, us) && has_fault(us, "double-push-never-blocks")))
        mock_try_pawn(board, from, twice, list);
}

static inline void mock_pawn_moves(const MockBoard *board, Square from, MockMoves *list) {
    const Color us = board->side;
    if (contains(BACK_RANKS, from))
        return;
    mock_push(board, from, list);
    for (Direction wing = WEST; wing <= EAST; wing += 2) {
        const Square to = mock_step(from, forward(us) + wing, has_fault(us, "pawn-wraps"));
        if (to != NO_SQUARE && mock_is_enemy(board, to))
            mock_try_pawn(board, from, to, list);
        if (board->passed != NO_SQUARE && !has_fault(us, "no-en-passant") &&
            !(wing == WEST && has_fault(us, "en-passant-only-eastwards")) &&
            mock_step(from, forward(us) + wing, has_fault(us, "en-passant-wraps")) == board->passed)
            mock_try(board, (MockMove){from, board->passed}, list);
    }
}

static inline void mock_piece_moves(const MockBoard *board, Square from, MockMoves *list) {
    static const char *const WRAPS[] = {"",           "knight-wraps", "bishop-wraps",
                                        "rook-wraps", "queen-wraps",  "king-wraps"};
    const Color us = board->side;
    const PieceType type = type_of(board->pieces[from]);
    const int range = !mock_slides(type) ? 1 : has_fault(us, "slides-six-squares") ? 6 : 7;
    for (int i = 0; i < COUNT_OF(MOCK_STEPS) - has_fault(us, "knight-lacks-a-jump"); i++) {
        Square to = from;
        for (int steps = 0; steps < range && mock_moves_along(type, i); steps++) {
            if ((to = mock_step(to, MOCK_STEPS[i], has_fault(us, WRAPS[type]))) == NO_SQUARE)
                break;
            const bool is_empty = board->pieces[to] == NO_PIECE,
                       is_enemy = mock_is_enemy(board, to);
            if (is_empty || is_enemy ||
                (mock_holds(board, to, us, PAWN) && has_fault(us, "takes-its-own-pawns")))
                mock_try(board, (MockMove){from, to}, list);
            if (!is_empty && !(is_enemy && has_fault(us, "slides-through-captures")))
                break;
        }
    }
}

// `steps` is how far the square is from the king.
static inline bool mock_bars_castling(const MockBoard *board, Square square, int steps,
                                      bool is_rook) {
    static const char *const UNWATCHED[] = {"castles-out-of-check", "castles-through-check",
                                            "castles-into-check"};
    const Color us = board->side;
    if (is_rook)
        return has_fault(us, "attacked-rook-cannot-castle") && mock_attacks(board, square, us);
    if (steps > 0 && board->pieces[square] != NO_PIECE)
        return !(steps == 3 && has_fault(us, "castles-past-a-knight")) &&
               !(mock_is_enemy(board, square) && has_fault(us, "castles-past-an-enemy"));
    if (steps == 3)
        return has_fault(us, "rook-cannot-pass-an-attack") && mock_attacks(board, square, us);
    MockBoard seen = *board;
    for (Square pawn = 0; has_fault(us, "castles-past-pawns") && pawn < SQUARE_COUNT; pawn++)
        if (steps > 0 && mock_holds(board, pawn, opponent(us), PAWN))
            seen.pieces[pawn] = NO_PIECE;
    return !has_fault(us, UNWATCHED[steps]) && mock_attacks(&seen, square, us);
}

static inline void mock_castle(const MockBoard *board, Direction wing, MockMoves *list) {
    const Color us = board->side;
    const Square king = make_square(FILE_E, relative_rank(us, RANK_1));
    const int distance = wing == EAST ? 3 : 4;
    const Square rook = king + distance * wing;
    bool may = contains(board->rights, rook) ||
               (mock_holds(board, rook, us, ROOK) && has_fault(us, "castles-without-the-right"));
    may = may && mock_holds(board, king, us, KING) &&
          !(wing == WEST && has_fault(us, "no-long-castling"));
    for (int steps = 0; may && steps <= distance; steps++)
        may = !mock_bars_castling(board, king + steps * wing, steps, steps == distance);
    if (may)
        list->moves[list->count++] = (MockMove){king, king + 2 * wing};
}

static inline void mock_list_moves(const MockBoard *board, MockMoves *list) {
    list->count = 0;
    for (Square from = 0; from < SQUARE_COUNT; from++) {
        if (mock_holds(board, from, board->side, PAWN))
            mock_pawn_moves(board, from, list);
        else if (board->pieces[from] != NO_PIECE && !mock_is_enemy(board, from))
            mock_piece_moves(board, from, list);
    }
    mock_castle(board, EAST, list);
    mock_castle(board, WEST, list);
}

static inline long long mock_perft(const MockBoard *board, int depth) {
    if (depth == 0)
        return 1;
    MockMoves list;
    mock_list_moves(board, &list);
    if (list.count == 0 && has_fault(board->side, "counts-a-mate-as-a-leaf"))
        return 1;
    if (depth == 1)
        return list.count;
    long long total = 0;
    for (int i = 0; i < list.count; i++) {
        const MockBoard next = mock_play(board, list.moves[i]);
        total += mock_perft(&next, depth - 1);
    }
    return total;
}
