// Two plies at once. Most of our moves do not change how many replies the opponent has, so those
// replies are counted once, as if we had passed, and only the other moves are played.
//
// A quiet move can change the opponent's moves in just these ways:
//
// 1. It leaves or enters a square that one of their sliders attacks.
// 2. It frees or blocks a pawn, or leaves or enters a square that a pawn attacks.
// 3. It gives check, or changes what we attack among the squares their king could step or castle
//    over (the "zone"), either by itself or by opening or closing a line for one of our sliders.
// 4. It pins or unpins one of their pieces, again by itself or by opening or closing a line.
// 5. It leaves or enters the squares that must be empty for them to castle.
//
// Their knights and king do not care whether a square is empty or ours. The first two cases are so
// common that they are corrected for (shadows.h). The sieve marks as sensitive every square through
// which one of the others can happen; marking too many only costs time.
#pragma once

#include "bench/perft/count/leaves.h"
#include "bench/perft/count/shadows.h"

enum { ARRIVAL_DIGITS = 3 };

typedef struct {
    // A move is played if its origin or destination is sensitive for every piece, or for its kind.
    Lanes for_all, for_pawns, for_knights, for_diagonal, for_straight, for_king;
    Shadows shadows;
    Lanes replies_to_pass;

    // The moves that were sifted out: their number, how many of them end on each square, and how
    // many start where each digit of the shadow is set.
    Lanes moves, arrivals[ARRIVAL_DIGITS], departures[SHADOW_DIGITS];
} Sieve;

// The squares on their back rank that matter for castling, where their own pieces do not prevent
// it.
static ALWAYS_INLINE Lanes castling_ground(const Army *them, Direction down) {
    Lanes ground = everywhere(0);
    FOR_EACH(index, 2) {
        const Castling castling =
            castling_on(them->king, them->castling_rooks, index ? EAST : WEST, down);
        const Lanes paths = span(them->king, everywhere(castling.king_to)) |
                            span(castling.rook, everywhere(castling.rook_to));
        ground |=
            where(castling.rook, unless(paths & (them->all ^ them->king ^ castling.rook), paths));
    }
    return ground;
}

// Marks cases 3 and 4 for sliders. Returns the squares on which their pieces may be pinned.
static ALWAYS_INLINE Lanes mark_lines(Sieve *sieve, const Boards *boards, Lanes zone) {
    const Lanes king = boards->them.king, all = everywhere(ALL_SQUARES);
    Lanes pin_lines = everywhere(0);
    FOR_EACH(index, 8) {
        const Direction out = compass(index);
        const Lanes ours = sliders_on(&boards->us, index / 2);

        // From here a slider would attack the zone, or pin the piece that shields their king.
        const Lanes shield = slide(king, out, boards->empty) & boards->them.all;
        const Lanes posts = slide(zone | shield, out, boards->empty);
        *(is_diagonal(index / 2) ? &sieve->for_diagonal : &sieve->for_straight) |= posts;
        sieve->for_all = or_and(sieve->for_all, posts, slide(ours, -out, boards->empty));

        // Between their king and any slider of ours that is lined up with it.
        pin_lines = or_and(pin_lines, slide(king, out, all), slide(ours, -out, all));
    }
    sieve->for_all |= pin_lines;
    return pin_lines;
}

// In check we cannot pass, so there everything is sensitive.
static ALWAYS_INLINE Sieve sieve_for(const Boards *boards, Lanes checkers, Direction up) {
    const Boards turned = passed(boards);
    Limitations theirs = find_limitations(&turned, -up);
    // They cannot be in check, and saying so spares the search for one.
    theirs.allowed = ~turned.us.all;
    const Army *them = &boards->them;
    const Lanes ground = castling_ground(them, -up);
    const Lanes zone = (king_reach(them->king) & ~them->all) | them->king | ground;
    Sieve sieve = {
        .for_all = them->all | ground | where(checkers, everywhere(ALL_SQUARES)),
        .for_pawns = pawn_reach(zone, -up),
        .for_knights = knight_reach(zone),
        .for_king = king_reach(zone),
        .shadows = find_shadows(boards, &theirs, -up),
        .replies_to_pass = count_moves(&turned, &theirs, -up),
    };
    const Lanes pin_lines = mark_lines(&sieve, boards, zone);
    // Shadows hold only for pawns that are neither pinned nor about to promote.
    const Lanes unusual = them->pawns & (pin_lines | own_rank(RANK_7, -up));
    sieve.for_all |= sieve.shadows.unknown | pawn_reach(unusual, -up) | shift(unusual, -up) |
                     shift(unusual, -2 * up);
    return sieve;
}

// Returns the targets that need not be played, and notes their arrival. A square whose number of
// arrivals is full takes no more.
static ALWAYS_INLINE Lanes take_harmless(Sieve *sieve, Lanes targets, Lanes sensitive) {
    Lanes full = targets;
    FOR_EACH(i, ARRIVAL_DIGITS)
        full &= sieve->arrivals[i];
    const Lanes harmless = targets & ~(sensitive | sieve->for_all | full);
    Lanes carry = harmless;
    FOR_EACH(i, ARRIVAL_DIGITS) {
        sieve->arrivals[i] ^= carry;
        carry &= ~sieve->arrivals[i];
    }
    return harmless;
}

// For the one piece on `from`, whose kind makes `for_kind` sensitive. Counts the moves that need
// not be played, and returns the destinations of the others, which include all of `in_line`: the
// squares on an axis along which the piece casts a shadow.
static ALWAYS_INLINE Lanes sift_piece(Sieve *sieve, Lanes from, Lanes targets, Lanes for_kind,
                                      Lanes in_line) {
    const Lanes harmless = take_harmless(sieve, unless(from & (for_kind | sieve->for_all), targets),
                                         for_kind | in_line);
    const Lanes count = count_each(harmless);
    sieve->moves += count;
    FOR_EACH(i, SHADOW_DIGITS)
        sieve->departures[i] += where(from & sieve->shadows.sizes.digits[i], count);
    return targets ^ harmless;
}

// The same for all pawns that advance by `step`.
static ALWAYS_INLINE Lanes sift_pushes(Sieve *sieve, Lanes targets, Direction step,
                                       Lanes sensitive) {
    const Lanes origins = sieve->for_pawns | sieve->for_all | sieve->shadows.along[ALONG_FILE];
    const Lanes harmless =
        take_harmless(sieve, targets, sensitive | sieve->for_pawns | shift(origins, step));
    sieve->moves += count_each(harmless);
    FOR_EACH(i, SHADOW_DIGITS)
        sieve->departures[i] += count_each(shift(harmless, -step) & sieve->shadows.sizes.digits[i]);
    return targets ^ harmless;
}

// The replies to all the moves that were sifted out. A negative change wraps round.
static ALWAYS_INLINE Lanes count_sifted(const Sieve *sieve) {
    Lanes total = sieve->moves * sieve->replies_to_pass;
    FOR_EACH(i, SHADOW_DIGITS) {
        Lanes tally = everywhere(0);
        FOR_EACH(j, ARRIVAL_DIGITS)
            tally = tally_add(tally + tally, sieve->arrivals[ARRIVAL_DIGITS - 1 - j] &
                                                 sieve->shadows.sizes.digits[i]);
        total += (sieve->departures[i] - tally_total(tally)) << i;
    }
    return total;
}
