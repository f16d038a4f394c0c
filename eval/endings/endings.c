#include "eval/endings/endings.h"

#include "eval/endings/rules.h"
#include "eval/material.h"

#include <stddef.h>

// One side's pieces but the king: a byte that counts each of pawns, minor pieces, rooks and queens.
typedef uint32_t Force;
enum { P = 1, M = 1 << 8, R = 1 << 16, Q = 1 << 24 };

// A flag: it has pawns, and all are on one rook's file. Only a rule that names it sees it.
enum { ON_EDGE = 0x80 };

// Masks of the counts that a rule leaves open.
enum {
    PAWNS = 0x7F * P,
    MINORS = 0x7F * M,
    NON_PAWNS = MINORS + 0x7F * R + 0x7F * Q,
    ANYTHING = PAWNS + NON_PAWNS,
};

typedef struct {
    Force exactly, any_number_of;
} Pattern;

typedef struct {
    const char *name;
    Pattern attacker, defender;
    Judge *judge;
} Rule;

// The first rule that settles the score applies, or else the first that caps it.
static const Rule RULES[] = {
    {"bare king", {0, ANYTHING}, {0}, judge_bare_king},
    {"king and pawn against king", {P}, {0}, judge_lone_pawn},
    {"rook's pawns", {ON_EDGE, PAWNS + MINORS}, {0, PAWNS + MINORS}, judge_rook_pawns},
    {"no mating material", {0, MINORS}, {0, PAWNS}, judge_harmless_minors},
    {"queen against pawn", {Q}, {P}, judge_queen_against_pawn},
    {"queen against minor piece", {Q}, {M}, judge_queen_against_piece},
    {"queen against rook", {Q}, {R}, judge_queen_against_piece},
    {"fortress of rook and pawn", {Q}, {R + P}, judge_rook_fortress},
    {"fortress of minor pieces", {Q}, {2 * M}, judge_minor_fortress},
    {"rook against pawn", {R}, {P}, judge_rook_against_pawn},
    {"Philidor's defence", {R + P}, {R}, judge_philidor_defence},
    {"Vancura's defence", {R + P}, {R}, judge_vancura_defence},
    {"rook stuck ahead of its pawn", {R + 2 * P}, {R}, judge_stuck_rook},
    {"buried bishop", {M + P}, {0}, judge_buried_bishop},
    {"locked pawns in the corner", {M + P}, {P}, judge_locked_corner},
    {"minor piece and pawn against minor piece", {M + P}, {M}, judge_minor_and_pawn},
    {"no pawns and too small a lead", {0, NON_PAWNS}, {0, ANYTHING}, judge_small_lead},
};

typedef struct {
    Verdict verdict;
    const char *name;
} Finding;

static Force force_of(const Position *position, Color color) {
    static const Force UNITS[PIECE_TYPE_COUNT] = {P, M, M, R, Q, 0};
    const Bitboard pawns = pieces(position, color, PAWN);
    Force force = pawns && (!(pawns & ~FILE_A_SQUARES) || !(pawns & ~FILE_H_SQUARES)) ? ON_EDGE : 0;
    for (Bitboard rest = position->by_color[color] & ~position->by_type[KING]; rest;)
        force += UNITS[type_of(piece_on(position, pop_square(&rest)))];
    return force;
}

static bool matches(Pattern pattern, Force force) {
    return (force & ~pattern.any_number_of & (pattern.exactly | ~(Force)ON_EDGE)) ==
           pattern.exactly;
}

// Swaps the halves of the board that are `distance` apart. `lower` is one of them.
static Bitboard swap_halves(Bitboard squares, Bitboard lower, int distance) {
    return (squares & lower) << distance | (squares >> distance & lower);
}

static Bitboard flipped(Bitboard squares, int flip) {
    if (flip & FLIP_FILES) {
        squares = swap_halves(squares, 0x5555555555555555, 1);
        squares = swap_halves(squares, 0x3333333333333333, 2);
        squares = swap_halves(squares, 0x0F0F0F0F0F0F0F0F, 4);
    }
    if (flip & FLIP_RANKS) {
        squares = swap_halves(squares, 0x00FF00FF00FF00FF, 8);
        squares = swap_halves(squares, 0x0000FFFF0000FFFF, 16);
        squares = swap_halves(squares, 0x00000000FFFFFFFF, 32);
    }
    return squares;
}

// `camp->pieces` is set.
static void find_camp(const Bitboard by_type[PIECE_TYPE_COUNT], Color seen_as, Camp *camp) {
    for (PieceType type = PAWN; type < PIECE_TYPE_COUNT; type++)
        camp->by_type[type] = by_type[type] & camp->occupied;
    Bitboard pawns = camp->by_type[PAWN];
    while (seen_as == WHITE && has_several(pawns))
        pop_square(&pawns);
    camp->pawn = pawns ? first_square(pawns) : NO_SQUARE;
    camp->king = first_square(camp->by_type[KING]);
    camp->piece = NO_SQUARE;
    camp->non_pawn_material = 0;
    for (PieceType type = KNIGHT; type < KING; type++)
        for (Bitboard rest = camp->by_type[type]; rest;
             camp->non_pawn_material += piece_value(type))
            camp->piece = pop_square(&rest);
}

static void find_ending(const Position *position, Color attacker, Ending *ending) {
    const Bitboard own = pieces(position, attacker, PAWN);
    const Bitboard pawns = own ? own : position->by_type[PAWN];
    const Square leader = !pawns ? 0 : attacker == WHITE ? last_square(pawns) : first_square(pawns);
    const int flip =
        (attacker == BLACK ? FLIP_RANKS : 0) | (file_of(leader) >= FILE_E ? FLIP_FILES : 0);
    Bitboard by_type[PIECE_TYPE_COUNT];
    for (PieceType type = PAWN; type < PIECE_TYPE_COUNT; type++)
        by_type[type] = flipped(position->by_type[type], flip);
    ending->white.occupied = flipped(position->by_color[attacker], flip);
    ending->black.occupied = flipped(position->by_color[opponent(attacker)], flip);
    find_camp(by_type, WHITE, &ending->white);
    find_camp(by_type, BLACK, &ending->black);
    ending->side = position->side == attacker ? WHITE : BLACK;
}

static Finding consult_rules(const Position *position) {
    const Force forces[COLOR_COUNT] = {force_of(position, WHITE), force_of(position, BLACK)};
    Finding finding = {0};
    for (const Rule *rule = RULES; rule < RULES + COUNT_OF(RULES); rule++)
        for (Color attacker = WHITE; attacker < COLOR_COUNT; attacker++) {
            if (!matches(rule->attacker, forces[attacker]) ||
                !matches(rule->defender, forces[opponent(attacker)]))
                continue;
            Ending ending;
            find_ending(position, attacker, &ending);
            Verdict verdict = rule->judge(&ending);
            if (verdict.kind == NO_VERDICT)
                continue;
            verdict.score = attacker == position->side ? verdict.score : -verdict.score;
            if (verdict.kind == SETTLED)
                return (Finding){verdict, rule->name};
            if (!finding.name)
                finding = (Finding){verdict, rule->name};
            else if ((verdict.score > 0) != (finding.verdict.score > 0))
                return (Finding){settled(DRAW), finding.name}; // neither side can win
        }
    return finding;
}

static Finding examine(const Position *position) {
    if (!may_be_known_ending(position))
        return (Finding){0};
    if (can_claim_stalemate(position))
        return (Finding){settled(DRAW), "stalemate"};
    return consult_rules(position);
}

Verdict ending_verdict(const Position *position) {
    return examine(position).verdict;
}

const char *ending_rule_name(const Position *position) {
    return examine(position).name;
}

bool ending_overrides_network(const Position *position) {
    return ending_verdict(position).kind == SETTLED;
}

bool side_can_win(const Position *position, Color color) {
    Ending ending;
    find_ending(position, color, &ending);
    if (ending.white.by_type[PAWN] || can_force_mate(&ending.white))
        return true;
    return has_several(ending.white.by_type[KNIGHT]) && ending.black.by_type[PAWN];
}
