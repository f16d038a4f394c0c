// One vector of positions, and what the laws allow in them: the same masks as in engine/movegen.h,
// found with shifts. `up` is always the constant direction in which the movers' pawns advance.
#pragma once

#include "bench/perft/count/batch.h"
#include "bench/perft/count/lanes/lanes.h"

typedef struct {
    Lanes planes[PLANE_COUNT];
} Packed;

typedef struct {
    Lanes all, pawns, knights, diagonal, straight, king, castling_rooks;
} Army;

typedef struct {
    Packed packed;
    Army us, them;
    Lanes empty, en_passant;
} Boards;

static ALWAYS_INLINE Army army_of(Packed packed, Lanes all) {
    const Lanes special = packed.planes[SPECIAL], diagonal = packed.planes[DIAGONAL],
                straight = packed.planes[STRAIGHT];
    return (Army){
        .all = all,
        .pawns = all & (special & ~diagonal & ~straight),
        .knights = all & (special & diagonal & ~straight),
        .diagonal = all & (diagonal & ~special),
        .straight = all & (straight & (diagonal | ~special)),
        .king = all & (special & straight & ~diagonal),
        .castling_rooks = all & (special & straight & diagonal),
    };
}

static ALWAYS_INLINE Boards unpack(Packed packed) {
    const Lanes occupied =
                    packed.planes[SPECIAL] | packed.planes[DIAGONAL] | packed.planes[STRAIGHT],
                movers = packed.planes[MOVERS];
    return (Boards){packed, army_of(packed, occupied & movers), army_of(packed, occupied & ~movers),
                    ~occupied, movers & ~occupied};
}

// As if we had passed. The sets stay the same values, so the compiler finds each ray only once.
static ALWAYS_INLINE Boards passed(const Boards *boards) {
    return (Boards){.us = boards->them, .them = boards->us, .empty = boards->empty};
}

// The eight directions: 2 * axis and 2 * axis + 1 are the two ways along an Axis.
static ALWAYS_INLINE Direction compass(int index) {
    const Direction by_axis[AXIS_COUNT] = {[RISING] = NORTH + EAST,
                                           [FALLING] = NORTH + WEST,
                                           [ALONG_RANK] = EAST,
                                           [ALONG_FILE] = NORTH};
    return index % 2 ? -by_axis[index / 2] : by_axis[index / 2];
}

static ALWAYS_INLINE bool is_diagonal(int axis) {
    return axis == RISING || axis == FALLING;
}

static ALWAYS_INLINE Lanes sliders_on(const Army *army, int axis) {
    return is_diagonal(axis) ? army->diagonal : army->straight;
}

typedef struct {
    Lanes threats; // where the king may not go
    Lanes checkers;
    Lanes allowed;  // where the other pieces may land
    Lanes unpinned; // all squares but those of pinned pieces
    Lanes pinned_along[AXIS_COUNT];
    Lanes castling_rooks; // with nothing between them and the king
} Limitations;

// A ray from the king meets a slider's ray from the opposite direction either on the empty squares
// between them, which is a check, or on the one piece between them, which is a pin.
static ALWAYS_INLINE Limitations find_limitations(const Boards *boards, Direction up) {
    const Army *them = &boards->them;
    const Lanes king = boards->us.king;
    Limitations found;
    found.threats = pawn_reach(them->pawns, -up) | knight_reach(them->knights) |
                    (king_reach(them->king) ^ them->king);
    found.checkers = or_and(pawn_reach(king, up) & them->pawns, knight_reach(king), them->knights);
    Lanes meetings = everywhere(0);
    FOR_EACH(axis, AXIS_COUNT) {
        const Direction out = compass(2 * axis);
        const Lanes sliders = sliders_on(them, axis);
        const Lanes attack_out = slide(sliders, out, boards->empty),
                    attack_back = slide(sliders, -out, boards->empty);
        const Lanes sight_out = slide(king, out, boards->empty),
                    sight_back = slide(king, -out, boards->empty);
        found.pinned_along[axis] = or_and(sight_out & attack_back, sight_back, attack_out);
        meetings |= found.pinned_along[axis];
        found.checkers |= (sight_out | sight_back) & sliders;
        // The king cannot step back along the ray that checks it.
        found.threats |= attack_out | attack_back;
        found.threats = or_and(found.threats, sight_out, shift(attack_out & king, out));
        found.threats = or_and(found.threats, sight_back, shift(attack_back & king, -out));
        if (axis == ALONG_RANK)
            found.castling_rooks = (sight_out | sight_back) & boards->us.castling_rooks;
    }
    const Lanes answers = unless(found.checkers & (found.checkers - 1),
                                 or_and(found.checkers, meetings, boards->empty));
    found.allowed = answers | unless(found.checkers, ~boards->us.all);
    found.unpinned = ~meetings;
    return found;
}

static ALWAYS_INLINE Lanes free_along(const Limitations *limitations, int axis) {
    return limitations->unpinned | limitations->pinned_along[axis];
}

static ALWAYS_INLINE Lanes king_targets(const Boards *boards, const Limitations *limitations) {
    return king_reach(boards->us.king) & ~(boards->us.all | limitations->threats);
}

// The four ways a pawn moves, en passant aside.
enum { PUSH, DOUBLE_PUSH, WEST_CAPTURE, EAST_CAPTURE, PAWN_WAYS };

static ALWAYS_INLINE Direction pawn_direction(int way, Direction up) {
    return way == PUSH           ? up
           : way == DOUBLE_PUSH  ? 2 * up
           : way == WEST_CAPTURE ? up + WEST
                                 : up + EAST;
}

static ALWAYS_INLINE Bitboard own_rank(Rank rank, Direction up) {
    return rank_squares(relative_rank(up == NORTH ? WHITE : BLACK, rank));
}

static ALWAYS_INLINE Lanes pawn_targets(const Boards *boards, const Limitations *limitations,
                                        int way, Direction up) {
    if (way == PUSH || way == DOUBLE_PUSH) {
        const Lanes once =
            shift(boards->us.pawns & free_along(limitations, ALONG_FILE), up) & boards->empty;
        return (way == PUSH ? once : shift(once & own_rank(RANK_3, up), up) & boards->empty) &
               limitations->allowed;
    }
    const int axis = (way == EAST_CAPTURE) == (up == NORTH) ? RISING : FALLING;
    return hop(boards->us.pawns & free_along(limitations, axis), pawn_direction(way, up)) &
           boards->them.all & limitations->allowed;
}

// The pawn that may capture en passant this way, or none. The capture is tried on the occupancy.
static ALWAYS_INLINE Lanes en_passant_pawn(const Boards *boards, const Limitations *limitations,
                                           int way, Direction up) {
    const Lanes pawn = hop(boards->en_passant, -pawn_direction(way, up)) & boards->us.pawns;
    if (!any(pawn))
        return pawn;
    const Lanes victim = shift(boards->en_passant, -up),
                empty = boards->empty ^ pawn ^ victim ^ boards->en_passant;
    Lanes checkers = limitations->checkers & (boards->them.pawns | boards->them.knights) & ~victim;
    FOR_EACH(index, 8)
        checkers |=
            slide(boards->us.king, compass(index), empty) & sliders_on(&boards->them, index / 2);
    return unless(checkers, pawn);
}

typedef struct {
    Lanes rook; // or none
    Bitboard king_to, rook_to;
} Castling;

// `wing` is EAST or WEST. The rook is one of `rooks`.
static ALWAYS_INLINE Castling castling_on(Lanes king, Lanes rooks, Direction wing, Direction up) {
    const Bitboard home = own_rank(RANK_1, up);
    return (Castling){rooks & (wing == WEST ? king - 1 : ~(king - 1)),
                      home & file_squares(wing == WEST ? FILE_C : FILE_G),
                      home & file_squares(wing == WEST ? FILE_D : FILE_F)};
}

static ALWAYS_INLINE Castling legal_castling(const Boards *boards, const Limitations *limitations,
                                             Direction wing, Direction up) {
    const Lanes king = boards->us.king;
    Castling castling =
        castling_on(king, limitations->castling_rooks & limitations->unpinned, wing, up);
    const Lanes king_path = span(king, everywhere(castling.king_to)),
                rook_path = span(castling.rook, everywhere(castling.rook_to));
    const Lanes obstacles = (king_path | rook_path) & ~(boards->empty | king | castling.rook);
    castling.rook = unless(or_and(obstacles, king_path, limitations->threats), castling.rook);
    return castling;
}
