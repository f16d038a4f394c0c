#include "bench/perft/diff/explain.h"

#include "engine/legality.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Explanation join(const char *first, const char *second, const char *third) {
    Explanation explanation;
    snprintf(explanation.text, sizeof explanation.text, "%.40s%.10s%.68s", first, second, third);
    return explanation;
}

static Explanation kind_of(const Position *position, Move move) {
    const PieceType type = type_of(piece_on(position, move_from(move)));
    if (move_kind(move) == CASTLING)
        return join(move_to(move) > move_from(move) ? "kingside" : "queenside", " ", "castling");
    if (move_kind(move) == EN_PASSANT)
        return join("en passant", "", "");
    if (is_promotion(move))
        return join(move_kind(move) == PROMOTE_QUEEN ? "promotion" : "under-promotion", " to a ",
                    piece_name(promoted_type(move)));
    if (type == PAWN && abs(move_to(move) - move_from(move)) == 2 * NORTH)
        return join("double pawn push", "", "");
    const bool captures = contains(position->by_color[opponent(position->side)], move_to(move));
    return join(piece_name(type), " ", captures ? "capture" : "move");
}

Explanation explain_legal_move(const Position *position, Move move) {
    return join(kind_of(position, move).text, "",
                in_check(position)                            ? ", out of check"
                : contains(position->pinned, move_from(move)) ? ", along a pin"
                                                              : "");
}

static const char *castling_flaw(const Position *position, Square king, Square to,
                                 Variant variant) {
    const Bitboard west = square_bit(king) - 1;
    const Bitboard wing = rank_squares(rank_of(king)) & (to < king ? west : ~west);
    if (!(pieces(position, position->side, ROOK) & wing))
        return "the rook is gone";
    if (!(position->castling_rooks & wing))
        return "the right to it is lost";
    const Square rook = first_square(position->castling_rooks & wing);
    const Square king_to = castled_king_square(king, rook);
    const Bitboard threats = threatened_squares(position);
    Position unpinned = *position;
    unpinned.pinned = 0;
    if (!can_castle(&unpinned, king, rook, 0))
        return "a piece is in the way";
    if (in_check(position))
        return "the king is in check";
    if (squares_between(king, king_to) & threats)
        return "the king passes through check";
    if (!can_castle(position, king, rook, threats))
        return "the king ends in check";
    return variant == CHESS960 ? "Chess960 writes it as the king taking its rook"
                               : "ordinary chess writes it as the king's two steps";
}

static const char *en_passant_flaw(const PerftStage *stage, Square to) {
    if (to != stage->passed)
        return "that pawn has not just advanced two squares";
    return stage->position.checkers & ~square_bit(to - forward(stage->position.side))
               ? "it leaves the king in check"
               : "it exposes the king";
}

static const char *reach_flaw(const Position *position, Square from, Square to) {
    const Color us = position->side;
    const PieceType type = type_of(piece_on(position, from));
    if (contains(position->by_color[us], to))
        return "it lands on a piece of its own side";
    if (type != PAWN) {
        if (contains(piece_attacks(type, from, occupied_squares(position)), to))
            return NULL;
        return contains(piece_attacks(type, from, 0), to) ? "a piece is in the way"
                                                          : "the piece does not move that way";
    }
    if (contains(pawn_destinations(position, from), to))
        return NULL;
    if (contains(pawn_attacks(us, from), to))
        return "there is nothing to capture";
    const bool is_home = relative_rank(us, rank_of(from)) == RANK_2;
    return to == from + forward(us) || (is_home && to == from + 2 * forward(us))
               ? "a piece is in the way"
               : "the piece does not move that way";
}

static const char *ordinary_flaw(const Position *position, Square from, Square to, char suffix) {
    const PieceType type = type_of(piece_on(position, from));
    const char *flaw = reach_flaw(position, from, to);
    if (flaw)
        return flaw;
    const bool promotes = type == PAWN && contains(BACK_RANKS, to);
    if (promotes && (!suffix || !strchr("nbrq", suffix)))
        return "it must promote to a knight, bishop, rook or queen";
    if (!promotes && suffix)
        return "only a promotion has a fifth letter";
    if (type == KING)
        return "the square is attacked";
    if (has_several(position->checkers))
        return "only the king may move in double check";
    return contains(check_mask(position), to) ? "the piece is pinned to its king"
                                              : "it leaves the king in check";
}

// What the move would be, if it were legal.
static MoveKind intended_kind(const Position *position, Square from, Square to, char suffix) {
    const Color us = position->side;
    const PieceType type = type_of(piece_on(position, from));
    const Rank home = relative_rank(us, RANK_1);
    const bool might_castle =
        file_of(from) == FILE_E || position->castling_rooks & rank_squares(home);
    if (type == KING && might_castle && !suffix && rank_of(from) == home && rank_of(to) == home &&
        (abs(to - from) > 1 || contains(position->castling_rooks, to)))
        return CASTLING;
    if (type != PAWN)
        return NORMAL;
    if (!suffix && relative_rank(us, rank_of(to)) == RANK_6 &&
        contains(pawn_attacks(us, from) & ~occupied_squares(position), to) &&
        contains(pieces(position, opponent(us), PAWN), to - forward(us)))
        return EN_PASSANT;
    const PieceType promoted = type_of(piece_from_letter(suffix));
    return promoted >= KNIGHT && promoted <= QUEEN ? PROMOTE_KNIGHT + promoted - KNIGHT : NORMAL;
}

Explanation explain_illegal_move(const PerftStage *stage, Variant variant, MoveText move) {
    const Position *position = &stage->position;
    const Square from = square_from_name(move.text[0], move.text[1]),
                 to = square_from_name(move.text[2], move.text[3]);
    if (from >= NO_SQUARE || to >= NO_SQUARE)
        return join("not a move on this board", "", "");
    if (!contains(position->by_color[position->side], from))
        return join(color_name(position->side), "",
                    join(" has no piece on ", square_name(from).text, "").text);
    const MoveKind kind = intended_kind(position, from, to, move.text[4]);
    const char *flaw = kind == CASTLING     ? castling_flaw(position, from, to, variant)
                       : kind == EN_PASSANT ? en_passant_flaw(stage, to)
                                            : ordinary_flaw(position, from, to, move.text[4]);
    return join(kind_of(position, encode_move(from, to, kind)).text, ", but ", flaw);
}

static Bitboard tempting_destinations(const PerftStage *stage, Square from) {
    const Position *position = &stage->position;
    const Color us = position->side;
    const PieceType type = type_of(piece_on(position, from));
    if (type != PAWN)
        return piece_attacks(type, from, occupied_squares(position)) & ~position->by_color[us];
    const Bitboard passed = stage->passed == NO_SQUARE ? 0 : square_bit(stage->passed);
    return pawn_destinations(position, from) | (pawn_attacks(us, from) & passed);
}

static void add_if_illegal(const Position *position, Move move, MoveList *list) {
    if (!move_is_legal(position, move, threatened_squares(position)))
        list->moves[list->count++] = move;
}

void list_tempting_moves(const PerftStage *stage, MoveList *tempting) {
    const Position *position = &stage->position;
    const Color us = position->side;
    tempting->count = 0;
    for (Bitboard movers = position->by_color[us]; movers;) {
        const Square from = pop_square(&movers);
        const bool is_pawn = type_of(piece_on(position, from)) == PAWN;
        for (Bitboard targets = tempting_destinations(stage, from); targets;) {
            const Square to = pop_square(&targets);
            const MoveKind kind = !is_pawn                   ? NORMAL
                                  : to == stage->passed      ? EN_PASSANT
                                  : contains(BACK_RANKS, to) ? PROMOTE_QUEEN
                                                             : NORMAL;
            add_if_illegal(position, encode_move(from, to, kind), tempting);
        }
    }
    const Square king = king_square(position, us);
    const Bitboard home = rank_squares(relative_rank(us, RANK_1));
    Bitboard rooks = position->castling_rooks & home;
    if (contains(home & file_squares(FILE_E), king))
        rooks |= home & (FILE_A_SQUARES | FILE_H_SQUARES);
    while (rooks)
        add_if_illegal(position, encode_move(king, pop_square(&rooks), CASTLING), tempting);
}
