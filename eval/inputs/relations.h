// The network's second kind of input: how the pieces bear on one another. The engine and the
// trainer both take them from here.
//
// From squares alone, a network needs very many games to learn that a knight is loose or a pawn is
// passed, and must learn it again on each square. These tell it so, and leave to it what that is
// worth. One move can change many of them, so they are listed afresh for each position.
#pragma once

#include "engine/square_bytes.h"
#include "eval/inputs/summaries.h"

#include <stdlib.h>

// Each family has one kind for each combination of the things named, the last changing fastest.
enum {
    // A piece that is attacked or can be chased: its type, its cheapest attacker's or none, whether
    // there are more, its Guard.
    FIRST_TARGET = 0,
    TARGET_KINDS_PER_TYPE = 7 * 2 * 4,
    // A piece alone between a king and an enemy slider: its type, whether the king is its own.
    FIRST_SCREEN = FIRST_TARGET + 5 * TARGET_KINDS_PER_TYPE,
    // A passed pawn: its rank, its Passage.
    FIRST_PASSER = FIRST_SCREEN + 6 * 2,
    // The same again: its rank, and how far its own king and the other are from its next square.
    FIRST_RACE = FIRST_PASSER + 6 * 4,
    // A king: the CheckRisk by a rook and by a queen, its flight squares.
    FIRST_MAJOR_CHECKS = FIRST_RACE + 5 * 5 * 6,
    // The same again: the CheckRisk by a knight and by a bishop, the weak squares beside it.
    FIRST_MINOR_CHECKS = FIRST_MAJOR_CHECKS + 3 * 3 * 4,
    // A side as a whole: see summaries.h.
    FIRST_ARMY = FIRST_MINOR_CHECKS + 3 * 3 * 4,
    FIRST_IMBALANCE = FIRST_ARMY + ARMY_KINDS,
    FIRST_PAWN_FRONT = FIRST_IMBALANCE + IMBALANCE_KINDS,
    FIRST_PASSER_TEAM = FIRST_PAWN_FRONT + PAWN_FRONT_KINDS,
    FIRST_KING_ERRAND = FIRST_PASSER_TEAM + PASSER_TEAM_KINDS,
    RELATION_KINDS = FIRST_KING_ERRAND + KING_ERRAND_KINDS,

    RELATION_COUNT = RELATION_KINDS * COLOR_COUNT,
    // No game has more pieces, and a board that does has no relations.
    MOST_RELATED_PIECES = 32,
    // Each piece but the kings may have one as a target and two as a passed pawn. Each king has
    // two, and may have a screen in each direction. Each side has up to four summaries, and one the
    // imbalance.
    MAX_RELATIONS = (MOST_RELATED_PIECES - 2) * 3 + 2 * (2 + 8) + 2 * 4 + 1,
};

typedef enum { UNGUARDED, GUARDED_ONCE, GUARDED_TWICE, GUARDED_BY_PAWN } Guard;
typedef enum { WAY_FREE, WAY_CONTESTED, WAY_CONTROLLED, WAY_BLOCKED } Passage;
typedef enum { NO_CHECK, COSTLY_CHECK, SAFE_CHECK } CheckRisk;

// Twice the kind, plus the colour of the piece that it is about.
typedef uint16_t Relation;

// Each side takes itself for White.
static inline Relation relation_seen_by(Color side, Relation relation) {
    return (Relation)(relation ^ side);
}

typedef struct {
    int count;
    Relation list[MAX_RELATIONS + PICKED_LANES];
} Relations;

// These return where the next relation goes.
static ALWAYS_INLINE Relation *relate(Relation *out, int kind, Color color) {
    *out = (Relation)(kind * COLOR_COUNT + color);
    return out + 1;
}

// Where a piece of that colour is not simply taken.
static ALWAYS_INLINE Bitboard tenable_squares(const AttackMap *map, Color us) {
    const Color them = opponent(us);
    return ~map->once[them] | (map->twice[us] & ~map->twice[them] & ~attacked_by(map, them, PAWN));
}

// What that colour's pawns would attack after a push that does not give them away.
static ALWAYS_INLINE Bitboard pawn_push_attacks(const Position *position, const AttackMap *map,
                                                Color us) {
    const Color them = opponent(us);
    const Bitboard empty = ~occupied_squares(position);
    Bitboard pushed = step(pieces(position, us, PAWN), forward(us)) & empty;
    pushed |= step(pushed & rank_squares(relative_rank(us, RANK_3)), forward(us)) & empty;
    return all_pawn_attacks(us, pushed & ~attacked_by(map, them, PAWN) &
                                    (map->once[us] | ~map->once[them]));
}

// Whether a minor piece or a rook could attack the queen from a square where it can stay.
static ALWAYS_INLINE bool queen_can_be_chased(const Position *position, const AttackMap *map,
                                              Color them, Square queen) {
    const Bitboard on_lines = (diagonals_through(queen) & attacked_by(map, them, BISHOP)) |
                              (straights_through(queen) & attacked_by(map, them, ROOK));
    return ((knight_attacks(queen) & attacked_by(map, them, KNIGHT)) |
            (on_lines & attacked_by(map, opponent(them), QUEEN) & map->twice[them])) &
           tenable_squares(map, them) & ~position->by_color[them];
}

// The pieces of that colour that are attacked, and the non-pawn pieces that a cheaper piece could
// attack next.
static ALWAYS_INLINE Bitboard targets_of(const Position *position, const AttackMap *map, Color us) {
    const Color them = opponent(us);
    const Bitboard queens = pieces(position, us, QUEEN);
    Bitboard targets =
        map->once[them] | (pawn_push_attacks(position, map, them) & ~position->by_type[PAWN]);
    if (count_squares(queens) == 1)
        targets |= queens * queen_can_be_chased(position, map, them, first_square(queens));
    return targets & position->by_color[us] & ~position->by_type[KING];
}

// The white pieces in the first set, and the black pieces in the second.
static ALWAYS_INLINE Bitboard by_own_side(const Position *position, Bitboard white,
                                          Bitboard black) {
    return (white & position->by_color[WHITE]) | (black & position->by_color[BLACK]);
}

static ALWAYS_INLINE Bitboard pieces_attacked_by(const Position *position, const AttackMap *map,
                                                 PieceType type) {
    return by_own_side(position, attacked_by(map, BLACK, type), attacked_by(map, WHITE, type));
}

enum { TARGET_DIGITS = 6 };

// `digits` hold the binary digits of each target's kind within its type, the highest first.
static ALWAYS_INLINE Relation *list_targets(const Position *position, Bitboard targets,
                                            const Bitboard digits[TARGET_DIGITS], Relation *out) {
#if defined(__AVX512VBMI2__)
    // As in a Relation, the lowest digit of all is the colour.
    __m512i kinds = _mm512_maskz_set1_epi8(position->by_color[BLACK], BLACK);
    FOR_EACH(i, TARGET_DIGITS)
        kinds = _mm512_mask_add_epi8(kinds, digits[i], kinds,
                                     _mm512_set1_epi8((char)(1 << (TARGET_DIGITS - i))));
    const __m512i victims = pick_bytes(targets, _mm512_loadu_si512(position->board));
    const __m512i first_kinds = _mm512_mullo_epi16(
        _mm512_srli_epi16(victims, 1), _mm512_set1_epi16(TARGET_KINDS_PER_TYPE * COLOR_COUNT));
    _mm512_storeu_si512(out, _mm512_add_epi16(first_kinds, pick_bytes(targets, kinds)));
    return out + count_squares(targets);
#else
    while (targets) {
        const Square square = pop_square(&targets);
        const PieceType type = type_of(piece_on(position, square));
        int kind = 0;
        FOR_EACH(i, TARGET_DIGITS)
            kind = 2 * kind + contains(digits[i], square);
        out = relate(out, FIRST_TARGET + type * TARGET_KINDS_PER_TYPE + kind,
                     contains(position->by_color[BLACK], square));
    }
    return out;
#endif
}

// Each binary digit of a target's kind is worked out for all pieces at once.
static ALWAYS_INLINE Relation *relate_targets(const Position *position, const AttackMap *map,
                                              Relation *out) {
    // The pieces that nothing up to each type attacks. A piece's cheapest attacker has the number
    // of these sets that it is in.
    Bitboard spared[PIECE_TYPE_COUNT];
    FOR_EACH(type, PIECE_TYPE_COUNT)
        spared[type] = (type == PAWN ? ALL_SQUARES : spared[type - 1]) &
                       ~pieces_attacked_by(position, map, type);
    const Bitboard once = by_own_side(position, map->once[WHITE], map->once[BLACK]),
                   twice = by_own_side(position, map->twice[WHITE], map->twice[BLACK]),
                   by_pawn = by_own_side(position, attacked_by(map, WHITE, PAWN),
                                         attacked_by(map, BLACK, PAWN));
    const Bitboard digits[TARGET_DIGITS] = {
        // The cheapest attacker.
        spared[ROOK],
        spared[KNIGHT] ^ spared[ROOK] ^ spared[KING],
        spared[PAWN] ^ spared[KNIGHT] ^ spared[BISHOP] ^ spared[ROOK] ^ spared[QUEEN] ^
            spared[KING],
        // Whether there are more.
        by_own_side(position, map->twice[BLACK], map->twice[WHITE]),
        // The Guard.
        twice | by_pawn,
        (once ^ twice) | by_pawn,
    };
    const Bitboard targets = targets_of(position, map, WHITE) | targets_of(position, map, BLACK);
    return list_targets(position, targets, digits, out);
}

static ALWAYS_INLINE Relation *relate_screens(const Position *position, Color us, Relation *out) {
    const Square king = king_square(position, us);
    const Bitboard aimed = (diagonals_through(king) & diagonal_sliders(position)) |
                           (straights_through(king) & straight_sliders(position));
    for (Bitboard rest = aimed & position->by_color[opponent(us)]; rest;) {
        const Bitboard between =
            squares_between(king, pop_square(&rest)) & occupied_squares(position);
        if (count_squares(between) != 1)
            continue;
        const Piece piece = piece_on(position, first_square(between));
        out = relate(out, FIRST_SCREEN + type_of(piece) * 2 + (color_of(piece) == us),
                     color_of(piece));
    }
    return out;
}

// Those with no enemy pawn ahead of them, on their own file or a neighbouring one.
static ALWAYS_INLINE Bitboard passed_pawns(const Position *position, Color us) {
    const Color them = opponent(us);
    const Bitboard theirs = pieces(position, them, PAWN);
    Bitboard barred = step(theirs, forward(them)) | all_pawn_attacks(them, theirs);
    FOR_EACH(round, 3)
        barred |= us == WHITE ? barred >> (NORTH << round) : barred << (NORTH << round);
    return pieces(position, us, PAWN) & ~barred;
}

static ALWAYS_INLINE Relation *relate_passers(const Position *position, const AttackMap *map,
                                              Relation *out) {
    const Bitboard white = passed_pawns(position, WHITE), black = passed_pawns(position, BLACK);
    if (white)
        out = relate(out, FIRST_PASSER_TEAM + passer_team_kind(position, WHITE, white), WHITE);
    if (black)
        out = relate(out, FIRST_PASSER_TEAM + passer_team_kind(position, BLACK, black), BLACK);
    for (Bitboard rest = white | black; rest;) {
        const Square square = pop_square(&rest);
        const Color us = color_of(piece_on(position, square)), them = opponent(us);
        const Square next = square + forward(us);
        const Rank rank = relative_rank(us, rank_of(square));
        const int passage = (contains(map->once[them], next) << !contains(map->once[us], next)) |
                            contains(occupied_squares(position), next) * WAY_BLOCKED;
        const int escort = clamp_int(distance(king_square(position, us), next), 1, 5) - 1,
                  chase = clamp_int(distance(king_square(position, them), next), 1, 6) - 1;
        out = relate(out, FIRST_PASSER + (rank - RANK_2) * 4 + passage, us);
        out = relate(out, FIRST_RACE + (max_int(rank - RANK_3, 0) * 5 + escort) * 6 + chase, us);
    }
    return out;
}

static ALWAYS_INLINE CheckRisk check_risk(Bitboard checks, Bitboard safe) {
    return (CheckRisk)((checks != 0) + ((checks & safe) != 0));
}

static ALWAYS_INLINE Relation *relate_king(const Position *position, const AttackMap *map, Color us,
                                           Relation *out) {
    const Color them = opponent(us);
    const Square king = king_square(position, us);
    const Bitboard open = ~position->by_color[them], ring = attacked_by(map, us, KING);
    const Bitboard diagonal = bishop_attacks(king, occupied_squares(position)) & open,
                   straight = rook_attacks(king, occupied_squares(position)) & open;
    const Bitboard weak = ring & map->once[them] & ~map->twice[us];
    const Bitboard safe = ~map->once[us] | (weak & map->twice[them]);
    const int majors = check_risk(straight & attacked_by(map, them, ROOK), safe) * 3 +
                       check_risk((diagonal | straight) & attacked_by(map, them, QUEEN), safe);
    const int minors =
        check_risk(knight_attacks(king) & open & attacked_by(map, them, KNIGHT), safe) * 3 +
        check_risk(diagonal & attacked_by(map, them, BISHOP), safe);
    const int flights = count_squares(ring & ~position->by_color[us] & ~map->once[them]);
    out = relate(out, FIRST_MAJOR_CHECKS + majors * 4 + min_int(flights, 3), us);
    return relate(out, FIRST_MINOR_CHECKS + minors * 4 + min_int(count_squares(weak), 3), us);
}

static ALWAYS_INLINE Relation *relate_side(const Position *position, const AttackMap *map, Color us,
                                           Relation *out) {
    out = relate(out, FIRST_ARMY + army_kind(position, us), us);
    if (pieces(position, us, PAWN))
        out = relate(out, FIRST_PAWN_FRONT + pawn_front_kind(position, us), us);
    if (count_squares(non_pawn_pieces(position, opponent(us))) <= MOST_ERRAND_PIECES)
        out = relate(out, FIRST_KING_ERRAND + king_errand_kind(position, map, us), us);
    return out;
}

static ALWAYS_INLINE Relation *relate_imbalance(const Position *position, Relation *out) {
    const int lead = white_imbalance(position);
    return lead == 0 ? out : relate(out, FIRST_IMBALANCE + abs(lead) - 1, lead > 0 ? WHITE : BLACK);
}

// Reads only where the pieces stand, and not who is to move.
static inline void list_relations(const Position *position, const AttackMap *map,
                                  Relations *relations) {
    Relation *out = relations->list;
    if (count_squares(occupied_squares(position)) <= MOST_RELATED_PIECES) {
        out = relate_side(position, map, WHITE, out);
        out = relate_side(position, map, BLACK, out);
        out = relate_imbalance(position, out);
        out = relate_king(position, map, WHITE, out);
        out = relate_king(position, map, BLACK, out);
        out = relate_targets(position, map, out);
        out = relate_passers(position, map, out);
        out = relate_screens(position, WHITE, out);
        out = relate_screens(position, BLACK, out);
    }
    relations->count = (int)(out - relations->list);
}
