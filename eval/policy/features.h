// What the policy is told of a position and of each quiet move in it. The engine and the trainer
// both take it from here.
//
// As for the evaluation, the side to move sees itself at the bottom with its king on the queenside.
#pragma once

#include "engine/checks.h"
#include "eval/inputs/features.h"
#include "eval/inputs/relations.h"

// How a piece would stand on a square.
typedef enum { UNATTACKED, COVERED, OUTNUMBERED, EN_PRISE, UNDER_CHEAPER, FOOTING_COUNT } Footing;
// How it stands now. A piece in danger is hanging or attacked by a cheaper one.
typedef enum { AT_EASE, ATTACKED, IN_DANGER, PLIGHT_COUNT } Plight;
// What it would attack from there.
typedef enum { NO_MENACE, MENACES_LOOSE, MENACES_DEARER, MENACE_COUNT } Menace;
// The worst that our pieces are in danger of.
typedef enum { NO_ALARM, PAWN_ALARM, PIECE_ALARM, KING_ALARM, ALARM_COUNT } Alarm;

enum {
    // A move's tactics: the piece's type, its Footing, its Plight, whether it checks, its Menace.
    TACTICS_COUNT = PIECE_TYPE_COUNT * FOOTING_COUNT * PLIGHT_COUNT * 2 * MENACE_COUNT,
    // Stands in for the piece's type: of castling and under-promotion, and of a passed pawn.
    SPECIAL_TYPE = PIECE_TYPE_COUNT,

    // Rows that describe the position: each Placement, each again for a piece in danger, and a
    // bias.
    FIRST_DANGER_ROW = PLACEMENT_COUNT,
    POLICY_BIAS_ROW = FIRST_DANGER_ROW + PLACEMENT_COUNT,
    MAX_POSITION_ROWS = 2 * SQUARE_COUNT + 1,
    // Rows that describe a move: type and origin, type and destination, tactics.
    FIRST_ORIGIN_ROW = POLICY_BIAS_ROW + 1,
    FIRST_DESTINATION_ROW = FIRST_ORIGIN_ROW + PIECE_TYPE_COUNT * SQUARE_COUNT,
    FIRST_TACTICS_ROW = FIRST_DESTINATION_ROW + (SPECIAL_TYPE + 1) * SQUARE_COUNT,
    POLICY_ROWS = FIRST_TACTICS_ROW + TACTICS_COUNT,
    ROWS_PER_MOVE = 3,

    // A move also has a bonus for its urgency, and one for its influence.
    FIRST_INFLUENCE_BONUS = TACTICS_COUNT * ALARM_COUNT * 2,
    POLICY_BONUSES = FIRST_INFLUENCE_BONUS + (SPECIAL_TYPE + 1) * 2 * 2 * 2 * 3 * 3 * 3,
    BONUSES_PER_MOVE = 2,
};

// What the descriptions of all moves from a position have in common.
typedef struct {
    const Position *position;
    View view;
    const AttackMap *attacks;
    CheckSquares checks;
    Bitboard under_cheaper[PIECE_TYPE_COUNT]; // where a cheaper piece attacks each of our types
    Bitboard dearer[PIECE_TYPE_COUNT];        // their pieces that are worth more than each type
    Bitboard in_danger;                       // the pieces of both sides
    Bitboard loose, soft; // their pieces with no guard, and with no pawn for one
    Bitboard dependent;   // our pieces that need their only guard
    Bitboard their_rays, passers;
    Alarm alarm;
} Scene;

typedef struct {
    int count;
    int rows[MAX_POSITION_ROWS];
} PositionRows;

typedef struct {
    int rows[ROWS_PER_MOVE];
    int bonuses[BONUSES_PER_MOVE];
} MoveFeatures;

static ALWAYS_INLINE Bitboard pieces_in_danger(const Position *position, const AttackMap *map,
                                               Color us, Bitboard under_cheaper[PIECE_TYPE_COUNT]) {
    const Color them = opponent(us);
    under_cheaper[PAWN] = 0;
    under_cheaper[KNIGHT] = under_cheaper[BISHOP] = attacked_by(map, them, PAWN);
    under_cheaper[ROOK] =
        under_cheaper[KNIGHT] | attacked_by(map, them, KNIGHT) | attacked_by(map, them, BISHOP);
    under_cheaper[QUEEN] = under_cheaper[ROOK] | attacked_by(map, them, ROOK);
    under_cheaper[KING] = map->once[them];
    Bitboard danger = map->once[them] & ~map->once[us];
    for (PieceType type = KNIGHT; type <= KING; type++)
        danger |= under_cheaper[type] & position->by_type[type];
    return danger & position->by_color[us];
}

static ALWAYS_INLINE void set_scene(const Position *position, const AttackMap *map, Scene *scene) {
    const Color us = position->side, them = opponent(us);
    const Bitboard ours = position->by_color[us],
                   theirs = position->by_color[them] & ~position->by_type[KING];
    scene->position = position;
    scene->attacks = map;
    scene->view = mirror_of(us, king_square(position, us));
    scene->checks = check_squares(position);

    const Bitboard their_danger = pieces_in_danger(position, map, them, scene->under_cheaper);
    const Bitboard our_danger = pieces_in_danger(position, map, us, scene->under_cheaper);
    scene->in_danger = our_danger | their_danger;
    scene->alarm = (Alarm)((our_danger != 0) + ((our_danger & ~position->by_type[PAWN]) != 0) +
                           in_check(position));

    scene->dearer[KING] = scene->dearer[QUEEN] = 0;
    scene->dearer[ROOK] = theirs & position->by_type[QUEEN];
    scene->dearer[BISHOP] = scene->dearer[KNIGHT] = theirs & straight_sliders(position);
    scene->dearer[PAWN] = theirs & ~position->by_type[PAWN];
    scene->loose = theirs & ~map->once[them];
    scene->soft = theirs & ~attacked_by(map, them, PAWN);
    scene->dependent = ours & map->once[them] & ~map->twice[us] & ~our_danger;
    scene->their_rays = attacked_by(map, them, BISHOP) | attacked_by(map, them, ROOK) |
                        attacked_by(map, them, QUEEN);
    scene->passers = passed_pawns(position, us);
}

static ALWAYS_INLINE void list_pieces(const Scene *scene, Bitboard squares, int first_row,
                                      PositionRows *rows) {
    int count = rows->count;
    while (squares) {
        const Square square = pop_square(&squares);
        rows->rows[count++] =
            first_row + feature_of(scene->view, piece_on(scene->position, square), square);
    }
    rows->count = count;
}

static ALWAYS_INLINE void describe_position(const Scene *scene, PositionRows *rows) {
    rows->rows[0] = POLICY_BIAS_ROW;
    rows->count = 1;
    list_pieces(scene, occupied_squares(scene->position), 0, rows);
    list_pieces(scene, scene->in_danger, FIRST_DANGER_ROW, rows);
}

static ALWAYS_INLINE Footing footing_on(const Scene *scene, PieceType type, Square square) {
    const AttackMap *map = scene->attacks;
    const Color us = scene->position->side, them = opponent(us);
    // A piece attacks the square itself before it goes there, and a pawn does not.
    const Bitboard guarded = type == PAWN ? map->once[us] : map->twice[us];
    // Nothing is cheaper than a pawn, so for it the last case is an offer to trade pawns.
    const Bitboard worst =
        type == PAWN ? attacked_by(map, them, PAWN) & guarded : scene->under_cheaper[type];
    const Bitboard hanging = map->once[them] & ~guarded;
    // Each of these lies within the one before it.
    return (Footing)(contains(map->once[them], square) +
                     contains(map->twice[them] | hanging | worst, square) +
                     contains(hanging | worst, square) + contains(worst, square));
}

static ALWAYS_INLINE Bitboard attacks_from(const Position *position, PieceType type, Square square,
                                           Bitboard occupied) {
    return type == PAWN ? pawn_attacks(position->side, square)
                        : piece_attacks(type, square, occupied);
}

// Whether the piece comes to guard a piece in danger, deserts one that needs it, or can be taken
// for nothing; and how many squares beside their king, and soft pieces before and after, it
// attacks.
static ALWAYS_INLINE int influence_of(const Scene *scene, PieceType type, Square from,
                                      Footing footing, Bitboard reach) {
    const Position *position = scene->position;
    const Bitboard earlier = attacks_from(position, type, from, occupied_squares(position));
    const Bitboard rescued = reach & scene->in_danger & position->by_color[position->side];
    int index = type == PAWN && contains(scene->passers, from) ? SPECIAL_TYPE : type;
    index = 2 * index + (rescued != 0);
    index = 2 * index + ((earlier & ~reach & scene->dependent) != 0);
    index = 2 * index + (footing >= EN_PRISE);
    index = 3 * index +
            count_up_to(2, reach & attacked_by(scene->attacks, opponent(position->side), KING));
    index = 3 * index + count_up_to(2, earlier & scene->soft);
    return 3 * index + count_up_to(2, reach & scene->soft);
}

// `type` is that of the piece that moves.
static ALWAYS_INLINE MoveFeatures describe_move_of(const Scene *scene, PieceType type, Move move) {
    const Position *position = scene->position;
    const Square from = move_from(move), to = move_to(move);
    const int flip = scene->view % SQUARE_COUNT;
    const Bitboard others = occupied_squares(position) ^ square_bit(from);
    const Bitboard reach = attacks_from(position, type, to, others) & ~square_bit(from);
    const Footing footing = footing_on(scene, type, to);
    const int plight = contains(scene->attacks->once[opponent(position->side)], from) +
                       contains(scene->in_danger, from);
    const bool checks = ((scene->checks.from[type] >> to | scene->checks.screens >> from) & 1) != 0;
    const int menace = ((reach & (scene->loose | scene->dearer[type])) != 0) +
                       ((reach & scene->dearer[type]) != 0);
    const int tactics =
        (((type * FOOTING_COUNT + (int)footing) * PLIGHT_COUNT + plight) * 2 + checks) *
            MENACE_COUNT +
        menace;
    const PieceType arriving = move_kind(move) == NORMAL ? type : SPECIAL_TYPE;
    return (MoveFeatures){
        {FIRST_ORIGIN_ROW + type * SQUARE_COUNT + (from ^ flip),
         FIRST_DESTINATION_ROW + arriving * SQUARE_COUNT + (to ^ flip),
         FIRST_TACTICS_ROW + tactics},
        // A move onto one of their rays may block the attack that the alarm is about.
        {(tactics * ALARM_COUNT + (int)scene->alarm) * 2 + contains(scene->their_rays, to),
         FIRST_INFLUENCE_BONUS + influence_of(scene, type, from, footing, reach)}};
}

// One branch on the type, so that each case is compiled without any more.
static ALWAYS_INLINE MoveFeatures describe_move(const Scene *scene, Move move) {
    switch (type_of(piece_on(scene->position, move_from(move)))) {
    case PAWN:
        return describe_move_of(scene, PAWN, move);
    case KNIGHT:
        return describe_move_of(scene, KNIGHT, move);
    case BISHOP:
        return describe_move_of(scene, BISHOP, move);
    case ROOK:
        return describe_move_of(scene, ROOK, move);
    case QUEEN:
        return describe_move_of(scene, QUEEN, move);
    default:
        return describe_move_of(scene, KING, move);
    }
}
