// Plays the legal moves of a vector of positions, and adds the results to a batch.
//
// The lanes go in step: each takes its next piece, and then that piece's next destination, until
// all have run out. Neighbours in a batch are close relatives in the tree, so few lanes stand idle.
#pragma once

#include "bench/perft/count/checking.h"
#include "bench/perft/count/sieve.h"

// Which moves are played. The checks come with a few other moves.
typedef enum { EVERY_MOVE, SENSITIVE_MOVES, CHECKING_MOVES } Choice;

typedef struct {
    Boards boards;
    Limitations limitations;
    Sieve sieve;
    Checking checking;
    Batch *children;
    int count;     // of the children, kept here so that it can stay in a register
    Choice choice; // a constant after inlining
} Expansion;

// All ones in each plane that a piece has.
typedef struct {
    Lanes planes[PIECE_PLANES];
} Spelling;

static ALWAYS_INLINE Spelling spell(int code) {
    Spelling spelling;
    FOR_EACH(plane, PIECE_PLANES)
        spelling.planes[plane] = everywhere(code >> plane & 1 ? ALL_SQUARES : 0);
    return spelling;
}

// The positions with these squares emptied, and the turn handed over.
static ALWAYS_INLINE Packed vacate(const Boards *boards, Lanes squares) {
    Packed packed;
    FOR_EACH(plane, PIECE_PLANES)
        packed.planes[plane] = boards->packed.planes[plane] & ~squares;
    packed.planes[MOVERS] = boards->them.all & ~squares;
    return packed;
}

// Puts our piece on `to`, in place of whatever was there.
static ALWAYS_INLINE Packed land(Packed packed, Lanes to, Spelling piece) {
    FOR_EACH(plane, PIECE_PLANES)
        packed.planes[plane] = (packed.planes[plane] & ~to) | (piece.planes[plane] & to);
    packed.planes[MOVERS] &= ~to;
    return packed;
}

// Keeps the lanes in which `moved` is not zero.
static ALWAYS_INLINE void keep(Expansion *expansion, Lanes moved, Lanes arrival, Packed packed) {
    const Selection selection = select_nonzero(moved);
    FOR_EACH(plane, PLANE_COUNT)
        store_selected(&expansion->children->planes[plane][expansion->count], selection,
                       packed.planes[plane]);
    if (expansion->choice == CHECKING_MOVES)
        store_selected(&expansion->children->arrivals[expansion->count], selection, arrival);
    expansion->count += selection.count;
}

static ALWAYS_INLINE void play_piece(Expansion *expansion, Packed lifted, Lanes targets,
                                     Spelling piece) {
    for (; any(targets); targets &= targets - 1)
        keep(expansion, targets, lowest(targets), land(lifted, lowest(targets), piece));
}

static ALWAYS_INLINE void expand_knights(Expansion *expansion) {
    const Boards *boards = &expansion->boards;
    for (Lanes rest = boards->us.knights & expansion->limitations.unpinned; any(rest);
         rest &= rest - 1) {
        const Lanes from = lowest(rest);
        Lanes targets = knight_reach(from) & expansion->limitations.allowed;
        if (expansion->choice == CHECKING_MOVES)
            targets = checking_targets(&expansion->checking, from, targets,
                                       expansion->checking.for_knights);
        if (expansion->choice == SENSITIVE_MOVES)
            targets = sift_piece(&expansion->sieve, from, targets, expansion->sieve.for_knights,
                                 everywhere(0));
        play_piece(expansion, vacate(boards, from), targets, spell(KNIGHT_CODE));
    }
}

// A queen gets both sets.
static ALWAYS_INLINE Lanes for_slider(Spelling piece, Lanes for_diagonal, Lanes for_straight) {
    return or_and(piece.planes[DIAGONAL] & for_diagonal, piece.planes[STRAIGHT], for_straight);
}

// Along `axis` and the one after it: both diagonals, or rank and file. Queens take part in each.
static ALWAYS_INLINE void expand_sliders(Expansion *expansion, int axis) {
    const Boards *boards = &expansion->boards;
    // In the opening many have no move at all.
    Lanes mobile = everywhere(0);
    FOR_EACH(index, 4)
        mobile |= hop(~boards->us.all, compass(2 * axis + index));
    for (Lanes rest = sliders_on(&boards->us, axis) & mobile; any(rest); rest &= rest - 1) {
        const Lanes from = lowest(rest), all = everywhere(ALL_SQUARES);
        Lanes targets = everywhere(0), in_line = everywhere(0);
        FOR_EACH(i, 2) {
            const Lanes slider = from & free_along(&expansion->limitations, axis + i);
            const Direction out = compass(2 * (axis + i));
            const Lanes line =
                slide(slider, out, boards->empty) | slide(slider, -out, boards->empty);
            targets |= line;
            in_line |= where(from & expansion->sieve.shadows.along[axis + i], line);
        }
        targets &= expansion->limitations.allowed;

        Spelling piece = spell(0);
        piece.planes[DIAGONAL] = is_diagonal(axis) ? all : where(from & boards->us.diagonal, all);
        piece.planes[STRAIGHT] = is_diagonal(axis) ? where(from & boards->us.straight, all) : all;
        const Checking *checking = &expansion->checking;
        Sieve *sieve = &expansion->sieve;
        if (expansion->choice == CHECKING_MOVES)
            targets =
                checking_targets(checking, from, targets,
                                 for_slider(piece, checking->for_diagonal, checking->for_straight));
        if (expansion->choice == SENSITIVE_MOVES)
            targets =
                sift_piece(sieve, from, targets,
                           for_slider(piece, sieve->for_diagonal, sieve->for_straight), in_line);
        play_piece(expansion, vacate(boards, from), targets, piece);
    }
}

static ALWAYS_INLINE void expand_king(Expansion *expansion, Direction up) {
    const Boards *boards = &expansion->boards;
    Packed lifted = vacate(boards, boards->us.king);
    lifted.planes[SPECIAL] ^= boards->us.castling_rooks;
    lifted.planes[DIAGONAL] ^= boards->us.castling_rooks;
    Lanes targets = king_targets(boards, &expansion->limitations);
    if (expansion->choice == CHECKING_MOVES)
        targets = checking_targets(&expansion->checking, boards->us.king, targets, everywhere(0));
    if (expansion->choice == SENSITIVE_MOVES) {
        // No slider looks at the king, but it may stand in the way of a pawn.
        Sieve *sieve = &expansion->sieve;
        const Lanes in_line = where(boards->us.king & sieve->shadows.along[ALONG_FILE], targets);
        targets = sift_piece(sieve, boards->us.king, targets, sieve->for_king, in_line);
    }
    play_piece(expansion, lifted, targets, spell(KING_CODE));

    if (!any(expansion->limitations.castling_rooks))
        return;
    FOR_EACH(index, 2) {
        const Castling castling =
            legal_castling(boards, &expansion->limitations, index ? EAST : WEST, up);
        const Packed with_rook = land(land(lifted, castling.rook, spell(0)),
                                      everywhere(castling.rook_to), spell(ROOK_CODE));
        keep(expansion, castling.rook, everywhere(castling.rook_to),
             land(with_rook, everywhere(castling.king_to), spell(KING_CODE)));
    }
}

static ALWAYS_INLINE void play_promotions(Expansion *expansion, Lanes targets,
                                          Direction direction) {
    const int codes[] = {KNIGHT_CODE, BISHOP_CODE, ROOK_CODE, QUEEN_CODE};
    for (; UNLIKELY(any(targets)); targets &= targets - 1) {
        const Lanes to = lowest(targets);
        FOR_EACH(i, 4)
            keep(expansion, to, to,
                 land(vacate(&expansion->boards, shift(to, -direction)), to, spell(codes[i])));
    }
}

static ALWAYS_INLINE void expand_pawns(Expansion *expansion, int way, Direction up) {
    const Boards *boards = &expansion->boards;
    const Direction direction = pawn_direction(way, up);
    Lanes targets = pawn_targets(boards, &expansion->limitations, way, up);
    if (way != DOUBLE_PUSH) {
        play_promotions(expansion, targets & BACK_RANKS, direction);
        targets &= ~BACK_RANKS;
    }
    // Whether the capture is legal is left to the next ply.
    const Lanes en_passant =
        way == DOUBLE_PUSH ? pawn_reach(boards->them.pawns, -up) : everywhere(0);
    if (expansion->choice == CHECKING_MOVES)
        targets &= expansion->checking.for_pawns | shift(expansion->checking.screens, direction);
    if (expansion->choice == SENSITIVE_MOVES && (way == PUSH || way == DOUBLE_PUSH))
        targets = sift_pushes(&expansion->sieve, targets, direction, shift(en_passant, up));
    for (; any(targets); targets &= targets - 1) {
        const Lanes to = lowest(targets);
        Packed child = land(vacate(boards, shift(to, -direction)), to, spell(PAWN_CODE));
        child.planes[MOVERS] |= shift(to, -up) & en_passant;
        keep(expansion, to, to, child);
    }
    if ((way == WEST_CAPTURE || way == EAST_CAPTURE) && UNLIKELY(any(boards->en_passant))) {
        const Lanes pawn = en_passant_pawn(boards, &expansion->limitations, way, up);
        keep(expansion, pawn, boards->en_passant,
             land(vacate(boards, pawn | shift(boards->en_passant, -up)), boards->en_passant,
                  spell(PAWN_CODE)));
    }
}

// Returns the number of replies to the moves that the sieve kept from being played, if any.
static ALWAYS_INLINE Lanes expand(Packed packed, Direction up, Choice choice, Batch *children) {
    Expansion expansion = {
        .boards = unpack(packed), .choice = choice, .children = children, .count = children->count};
    expansion.limitations = find_limitations(&expansion.boards, up);
    if (choice == SENSITIVE_MOVES)
        expansion.sieve = sieve_for(&expansion.boards, expansion.limitations.checkers, up);
    if (choice == CHECKING_MOVES)
        expansion.checking = checking_for(&expansion.boards, up);
    FOR_EACH(way, PAWN_WAYS)
        expand_pawns(&expansion, way, up);
    expand_knights(&expansion);
    expand_sliders(&expansion, RISING);
    expand_sliders(&expansion, ALONG_RANK);
    expand_king(&expansion, up);
    children->count = expansion.count;
    return choice == SENSITIVE_MOVES ? count_sifted(&expansion.sieve) : everywhere(0);
}
