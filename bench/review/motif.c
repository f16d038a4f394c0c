#include "bench/review/motif.h"

#include "engine/movegen.h"
#include "search/see.h"

// A move, the answer to it, and the capture that follows.
typedef struct {
    const Position *after; // the move
    Move move, answer;
    Square hunter, victim; // after the move
} Blow;

static Bitboard attackers(const Position *position, Square square, Color color) {
    return attackers_of(position, square, occupied_squares(position)) & position->by_color[color];
}

static bool attacks(const Position *position, Square from, Square to) {
    return contains(attackers_of(position, to, occupied_squares(position)), from);
}

static Score worth(const Position *position, Square square) {
    const PieceType type = type_of(piece_on(position, square));
    return type == KING ? MAX_EVAL : piece_value(type);
}

// Whether its owner has to do something about an attack from `hunter`.
static bool is_target(const Position *position, Square hunter, Square square) {
    return attacks(position, hunter, square) &&
           (worth(position, square) > worth(position, hunter) ||
            !attackers(position, square, color_of(piece_on(position, square))));
}

// The enemy sliders from which the piece on `shield` protects something worth more.
static Bitboard pinners_of(const Position *position, Square shield) {
    const Color owner = color_of(piece_on(position, shield));
    const Bitboard without = occupied_squares(position) ^ square_bit(shield);
    Bitboard pinners = 0;
    for (Bitboard rest = position->by_color[owner] & without; rest;) {
        const Square behind = pop_square(&rest);
        Bitboard sliders =
            sliders_attacking(position, behind, without) & position->by_color[opponent(owner)];
        while (sliders && worth(position, behind) > worth(position, shield)) {
            const Square slider = pop_square(&sliders);
            if (contains(squares_between(slider, behind), shield) &&
                (worth(position, behind) > worth(position, slider) ||
                 !(attackers(position, behind, owner) & without)))
                pinners |= square_bit(slider);
        }
    }
    return pinners;
}

Bitboard targets_of(const Position *after, Move move) {
    Bitboard targets = 0, rest = after->by_color[after->side] & ~after->by_type[PAWN];
    while (rest && move_kind(move) != CASTLING) {
        const Square square = pop_square(&rest);
        targets |= is_target(after, move_to(move), square) ? square_bit(square) : 0;
    }
    return targets;
}

static bool is_fork(const Blow *blow) {
    return blow->hunter == move_to(blow->move) &&
           is_target(blow->after, blow->hunter, blow->victim) &&
           (targets_of(blow->after, blow->move) & ~square_bit(blow->victim));
}

static bool is_skewer(const Blow *blow) {
    const Square front = move_from(blow->answer);
    return blow->hunter == move_to(blow->move) &&
           contains(squares_between(blow->hunter, blow->victim), front) &&
           worth(blow->after, front) > worth(blow->after, blow->victim);
}

// The piece that was uncovered takes the victim, or keeps the opponent busy while the other does.
static bool is_discovery(const Blow *blow) {
    const Position *position = blow->after;
    const Square vacated = move_from(blow->move);
    if (blow->hunter != move_to(blow->move))
        return contains(squares_between(blow->hunter, blow->victim), vacated) &&
               attacks(position, blow->hunter, blow->victim);
    return (position->checkers & ~square_bit(blow->hunter)) &&
           attacks(position, blow->hunter, blow->victim);
}

// The move makes the pin, or attacks the pinned piece once more.
static bool is_pin(const Blow *blow) {
    return !in_check(blow->after) && pinners_of(blow->after, blow->victim) &&
           attacks(blow->after, move_to(blow->move), blow->victim);
}

static bool is_trap(const Blow *blow) {
    const Position *position = blow->after;
    if (in_check(position) || worth(position, blow->victim) <= piece_value(PAWN) ||
        !is_target(position, move_to(blow->move), blow->victim))
        return false;
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++)
        if (move_from(legal.moves[i]) == blow->victim && see_at_least(position, legal.moves[i], 0))
            return false;
    return true;
}

static MotifKind kind_of_blow(const Sequence *sequence, int ply) {
    const Move *moves = &sequence->moves[ply];
    Blow blow = {&sequence->positions[ply + 1], moves[0], moves[1], move_from(moves[2]),
                 move_to(moves[2])};
    for (int i = 0; i < 3; i++)
        if (move_kind(moves[i]) == CASTLING || move_kind(moves[i]) == EN_PASSANT)
            return NO_MOTIF;
    const bool has_fled = move_to(blow.answer) == blow.victim;
    // Taking, being taken and taking again is plain counting, whatever stands behind.
    if (has_fled && blow.victim == move_to(blow.move) &&
        is_capture(&sequence->positions[ply], blow.move))
        return NO_MOTIF;
    if (has_fled)
        blow.victim = move_from(blow.answer);
    else if (is_skewer(&blow))
        return SKEWER;
    else if (is_discovery(&blow))
        return DISCOVERY;
    else if (is_fork(&blow))
        return FORK;
    return is_pin(&blow) ? PIN : is_trap(&blow) ? TRAP : NO_MOTIF;
}

// It is defended only by pieces that are pinned to their king.
static bool defenders_are_pinned(const Position *after, Square square) {
    const Bitboard defenders = attackers(after, square, after->side);
    for (Bitboard rest = defenders; rest;) {
        const Square defender = pop_square(&rest);
        if (!contains(after->pinned, defender) ||
            contains(line_through(king_square(after, after->side), defender), square))
            return false;
    }
    return defenders != 0;
}

static MotifKind kind_of_capture(const Sequence *sequence, int ply, const MaterialGain *gain) {
    const Move capture = sequence->moves[ply];
    if (see_at_least(&sequence->positions[ply], capture, gain->value))
        return HANGING;
    return defenders_are_pinned(&sequence->positions[ply + 1], move_to(capture)) ? PIN : NO_MOTIF;
}

Motif motif_of(const Sequence *sequence, int first_ply, const MaterialGain *gain) {
    Motif plain = {NO_MOTIF};
    for (int ply = first_ply; ply < gain->plies; ply += 2) {
        const Move move = sequence->moves[ply];
        if (captured_type(&sequence->positions[ply], move) != greatest_prize(gain))
            continue;
        const bool is_at_once = ply == first_ply;
        const MotifKind kind =
            is_at_once ? kind_of_capture(sequence, ply, gain) : kind_of_blow(sequence, ply - 2);
        if (kind != NO_MOTIF)
            return (Motif){kind, is_at_once ? ply : ply - 2, move_to(move)};
        plain = (Motif){NO_MOTIF, ply, move_to(move)};
    }
    return plain;
}

const char *motif_name(MotifKind kind) {
    return (const char *[]){[FORK] = "a fork",
                            [PIN] = "a pin",
                            [SKEWER] = "a skewer",
                            [DISCOVERY] = "a discovered attack",
                            [TRAP] = "a trap"}[kind];
}
