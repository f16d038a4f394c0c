#include "eval/endings/endings.h"

#include "engine/threats.h"
#include "eval/endings/learned.h"

// A flag that only a rule which names it sees: the side has pawns, and all are on one rook's file.
enum { ON_EDGE = 1 << FORCE_BITS * KING };

// Masks of the counts that a rule leaves open.
enum {
    PAWNS = FORCE_MASK * P,
    MINORS = FORCE_MASK * (N + B),
    NON_PAWNS = MINORS + FORCE_MASK * (R + Q),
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
    {"queen against knight", {Q}, {N}, judge_queen_against_piece},
    {"queen against bishop", {Q}, {B}, judge_queen_against_piece},
    {"Karstedt's fortress", {Q}, {B + N}, judge_minor_fortress},
    {"Vancura's defence", {R + P}, {R}, judge_vancura_defence},
    {"rook stuck ahead of its pawn", {R + 2 * P}, {R}, judge_stuck_rook},
    {"buried bishop", {B + P}, {0}, judge_buried_bishop},
    {"locked pawns in the corner", {B + P}, {P}, judge_locked_corner},
    {"minor piece and pawn against minor piece", {P, MINORS}, {0, MINORS}, judge_minor_and_pawn},
    {"no pawns and too small a lead", {0, NON_PAWNS}, {0, ANYTHING}, judge_small_lead},
};

static Force force_of(const Position *position, Color color) {
    const Bitboard pawns = pieces(position, color, PAWN);
    Force force = pawns && (!(pawns & ~FILE_A_SQUARES) || !(pawns & ~FILE_H_SQUARES)) ? ON_EDGE : 0;
    for (Bitboard rest = position->by_color[color] & ~position->by_type[KING]; rest;)
        force += (Force)1 << FORCE_BITS * type_of(piece_on(position, pop_square(&rest)));
    return force;
}

static bool matches(Pattern pattern, Force force) {
    return (force & ~pattern.any_number_of & (pattern.exactly | ~(Force)ON_EDGE)) ==
           pattern.exactly;
}

static Verdict consult_rules(const Position *position, const Force forces[COLOR_COUNT]) {
    Verdict cap = no_verdict();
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
            verdict.rule = rule->name;
            if (verdict.kind == SETTLED)
                return verdict;
            if (cap.kind == NO_VERDICT)
                cap = verdict;
            else if ((verdict.score > 0) != (cap.score > 0))
                return (Verdict){BOTH_CAPPED, DRAWISH, rule->name};
        }
    return cap;
}

// Whether the side to move could move neither king nor pawn, were its other pieces gone. Away from
// the edge that is too rare to look for.
static bool is_caged(const Position *position) {
    const Color us = position->side;
    const Square king = king_square(position, us);
    const Bitboard pawns = pieces(position, us, PAWN);
    return contains(BACK_RANKS | FILE_A_SQUARES | FILE_H_SQUARES, king) && !in_check(position) &&
           !(step(pawns, forward(us)) & ~occupied_squares(position)) &&
           !(all_pawn_attacks(us, pawns) & position->by_color[opponent(us)]) &&
           position->en_passant == NO_SQUARE &&
           !(king_attacks(king) & ~pawns & ~threatened_squares(position));
}

bool has_desperado(const Position *position) {
    const Bitboard piece = non_pawn_pieces(position, position->side);
    return !has_several(piece) && (piece & straight_sliders(position)) && is_caged(position);
}

Verdict ending_verdict(const Position *position) {
    if (!may_be_known_ending(position))
        return no_verdict();
    // A search that stops at a quiet position would overlook it.
    if (!non_pawn_pieces(position, position->side) && is_caged(position))
        return (Verdict){SETTLED, DRAW, "stalemate"};
    const Force forces[COLOR_COUNT] = {force_of(position, WHITE), force_of(position, BLACK)};
    const Color attacker = (forces[WHITE] & ANYTHING) > (forces[BLACK] & ANYTHING) ? WHITE : BLACK;
    const Verdict verdict = consult_rules(position, forces);
    for (int i = 0; i < LEARNED_ENDING_COUNT && verdict.kind == NO_VERDICT; i++)
        if (LEARNED_ENDINGS[i].forces[WHITE] == (forces[attacker] & ANYTHING) &&
            LEARNED_ENDINGS[i].forces[BLACK] == (forces[opponent(attacker)] & ANYTHING))
            return (Verdict){SETTLED, learned_score(i, position, attacker),
                             LEARNED_ENDINGS[i].name};
    return verdict;
}

const char *ending_rule_name(const Position *position) {
    return ending_verdict(position).rule;
}

bool ending_overrides_network(const Position *position) {
    return ending_verdict(position).kind == SETTLED;
}

bool side_can_win(const Position *position, Color color) {
    Ending ending;
    find_ending(position, color, &ending);
    return white_has_means_to_win(&ending);
}
