// The legal move generator.
//
// Nothing is tried and taken back. In check, a mask limits the destinations to those that capture
// or block the checker; a pinned piece keeps to the line through its king; the king avoids the
// threatened squares.
#pragma once

#include "engine/movesink.h"
#include "engine/threats.h"

typedef enum { NOISY_MOVES = 1, QUIET_MOVES = 2, ALL_MOVES = 3 } MoveSelection;

// The squares where a piece other than the king may land, as far as checks are concerned.
static inline Bitboard check_mask(const Position *position) {
    if (!position->checkers)
        return ALL_SQUARES;
    if (has_several(position->checkers))
        return 0;
    return position->checkers |
           squares_between(king_square(position, position->side), first_square(position->checkers));
}

static inline Bitboard pin_mask(const Position *position, Square king, Square from) {
    return contains(position->pinned, from) ? line_through(king, from) : ALL_SQUARES;
}

// The rook must have the right to castle.
static inline bool can_castle(const Position *position, Square king, Square rook,
                              Bitboard threats) {
    const Square king_to = castled_king_square(king, rook),
                 rook_to = castled_rook_square(king, rook);
    const Bitboard king_path = squares_between(king, king_to) | square_bit(king_to);
    const Bitboard rook_path = squares_between(rook, rook_to) | square_bit(rook_to);
    const Bitboard others = occupied_squares(position) ^ square_bit(king) ^ square_bit(rook);
    // In Chess960 the rook itself may be all that shields the king's destination.
    return !((king_path | rook_path) & others) && !((king_path | square_bit(king)) & threats) &&
           !contains(position->pinned, rook);
}

static ALWAYS_INLINE void generate_pawn_captures(const Position *position, Bitboard allowed,
                                                 MoveSink *sink) {
    const Color us = position->side;
    const Direction up = forward(us);
    const Bitboard pawns = pieces(position, us, PAWN), unpinned = ~position->pinned;
    const Square king = king_square(position, us);
    const Bitboard west_line = axis_through(king, us == WHITE ? FALLING : RISING);
    const Bitboard east_line = axis_through(king, us == WHITE ? RISING : FALLING);
    const Bitboard victims = position->by_color[opponent(us)] & allowed;
    const Bitboard west = west_captures(us, pawns & (unpinned | west_line)) & victims;
    const Bitboard east = east_captures(us, pawns & (unpinned | east_line)) & victims;

    sink_pawn_moves(sink, up + WEST, west & ~BACK_RANKS);
    sink_pawn_moves(sink, up + EAST, east & ~BACK_RANKS);
    if (UNLIKELY((west | east) & BACK_RANKS)) {
        sink_promotions(sink, up + WEST, west & BACK_RANKS, PROMOTE_KNIGHT, PROMOTE_QUEEN);
        sink_promotions(sink, up + EAST, east & BACK_RANKS, PROMOTE_KNIGHT, PROMOTE_QUEEN);
    }
    if (UNLIKELY(position->en_passant != NO_SQUARE))
        for (Bitboard capturers = en_passant_capturers(position, position->en_passant); capturers;)
            sink_move(sink, encode_move(pop_square(&capturers), position->en_passant, EN_PASSANT));
}

static ALWAYS_INLINE void generate_pawn_pushes(const Position *position, MoveSelection selection,
                                               Bitboard allowed, MoveSink *sink) {
    const Color us = position->side;
    const Direction up = forward(us);
    const Bitboard empty = ~occupied_squares(position);
    const Bitboard free_to_push =
        ~position->pinned | file_squares(file_of(king_square(position, us)));
    const Bitboard once = step(pieces(position, us, PAWN) & free_to_push, up) & empty;

    if (selection & QUIET_MOVES) {
        const Bitboard twice = step(once & rank_squares(relative_rank(us, RANK_3)), up) & empty;
        sink_pawn_moves(sink, up, once & allowed & ~BACK_RANKS);
        sink_pawn_moves(sink, 2 * up, twice & allowed);
    }
    sink_promotions(sink, up, once & allowed & BACK_RANKS,
                    selection & QUIET_MOVES ? PROMOTE_KNIGHT : PROMOTE_QUEEN,
                    selection & NOISY_MOVES ? PROMOTE_QUEEN : PROMOTE_ROOK);
}

static ALWAYS_INLINE void generate_piece_moves(const Position *position, Bitboard targets,
                                               MoveSink *sink) {
    const Bitboard ours = position->by_color[position->side], occupied = occupied_squares(position);
    const Square king = king_square(position, position->side);
    for (Bitboard knights = position->by_type[KNIGHT] & ours & ~position->pinned; knights;) {
        const Square from = pop_square(&knights);
        sink_piece_moves(sink, from, knight_attacks(from) & targets);
    }
    for (Bitboard sliders = diagonal_sliders(position) & ours; sliders;) {
        const Square from = pop_square(&sliders);
        sink_piece_moves(sink, from,
                         bishop_attacks(from, occupied) & targets & pin_mask(position, king, from));
    }
    for (Bitboard sliders = straight_sliders(position) & ours; sliders;) {
        const Square from = pop_square(&sliders);
        sink_piece_moves(sink, from,
                         rook_attacks(from, occupied) & targets & pin_mask(position, king, from));
    }
}

// `threats` is threatened_squares(position), which the search has other uses for.
static ALWAYS_INLINE void generate(const Position *position, MoveSelection selection,
                                   Bitboard threats, MoveSink *sink) {
    const Color us = position->side;
    const Square king = king_square(position, us);
    const Bitboard allowed = check_mask(position);
    const Bitboard targets = (selection & NOISY_MOVES ? position->by_color[opponent(us)] : 0) |
                             (selection & QUIET_MOVES ? ~occupied_squares(position) : 0);

    if (selection & NOISY_MOVES)
        generate_pawn_captures(position, allowed, sink);
    generate_pawn_pushes(position, selection, allowed, sink);
    generate_piece_moves(position, targets & allowed, sink);
    sink_piece_moves(sink, king, king_attacks(king) & targets & ~threats);
    if (selection & QUIET_MOVES) {
        for (Bitboard rooks = position->castling_rooks & position->by_color[us]; rooks;) {
            const Square rook = pop_square(&rooks);
            if (can_castle(position, king, rook, threats))
                sink_move(sink, encode_move(king, rook, CASTLING));
        }
    }
}

// `moves` has room for MAX_MOVES. Returns how many were written.
static ALWAYS_INLINE int generate_moves(const Position *position, MoveSelection selection,
                                        Bitboard threats, Move *moves) {
    MoveSink sink = {.moves = moves};
    generate(position, selection, threats, &sink);
    return sink.count;
}

static inline void list_legal_moves(const Position *position, MoveList *list) {
    list->count = generate_moves(position, ALL_MOVES, threatened_squares(position), list->moves);
}

static inline int count_legal_moves(const Position *position) {
    MoveSink sink = {.counts_only = true};
    generate(position, ALL_MOVES, threatened_squares(position), &sink);
    return sink.count;
}
