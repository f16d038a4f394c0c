// How many replies a piece of ours takes from the opponent by standing on a square: the squares
// behind it that a slider no longer reaches, and the pushes of a pawn, less the captures that it
// offers to pawns. That number is the square's shadow.
//
// A quiet move gives back the shadow of its origin and takes that of its destination, so long as
// the two do not fall along one line.
#pragma once

#include "bench/perft/count/boards.h"

// A small number for each square, one bitboard for each of its binary digits.
enum { SHADOW_DIGITS = 4 };

typedef struct {
    Lanes digits[SHADOW_DIGITS];
} Numbers;

typedef struct {
    Numbers sizes;           // two too large, to keep them positive; only differences matter
    Lanes unknown;           // squares whose size is not in `sizes`
    Lanes along[AXIS_COUNT]; // squares whose shadow depends on what stands along this axis
} Shadows;

// Returns the squares whose sum does not fit.
static ALWAYS_INLINE Lanes add_numbers(Numbers *sum, Numbers more) {
    Lanes carry = everywhere(0);
    FOR_EACH(i, SHADOW_DIGITS) {
        const Lanes odd = sum->digits[i] ^ more.digits[i], both = sum->digits[i] & more.digits[i];
        sum->digits[i] = odd ^ carry;
        carry = or_and(both, odd, carry);
    }
    return carry;
}

// One for each of the two sets that a square is in.
static ALWAYS_INLINE Numbers count_two(Lanes a, Lanes b) {
    return (Numbers){{a ^ b, a & b}};
}

// The moves that a slider of theirs would have from each square in this direction. The lengths up
// to one are found first, then those up to three, then up to seven.
static ALWAYS_INLINE Numbers ray_lengths(const Boards *boards, Direction out) {
    const Lanes clear_1 = hop(boards->empty, -out), clear_2 = clear_1 & shift(clear_1, -out),
                clear_4 = clear_2 & shift(clear_2, -2 * out);
    const Lanes least_1 = hop(~boards->them.all, -out), least_2 = clear_1 & shift(least_1, -out),
                least_4 = clear_2 & shift(least_2, -2 * out);
    const Lanes just_1 = least_1 ^ least_2, just_2_or_3 = least_2 ^ least_4,
                just_1_or_3 = or_and(just_1, clear_2, shift(just_1, -2 * out));
    return (Numbers){{or_and(just_1_or_3, clear_4, shift(just_1_or_3, -4 * out)),
                      or_and(just_2_or_3, clear_4, shift(just_2_or_3, -4 * out)), least_4}};
}

static ALWAYS_INLINE void add_slider_shadows(Shadows *shadows, const Boards *boards, Lanes sliders,
                                             int axis) {
    const Direction out = compass(2 * axis);
    const Lanes lit_out = slide(sliders, out, boards->empty),
                lit_back = slide(sliders, -out, boards->empty);
    const Numbers ahead = ray_lengths(boards, out), behind = ray_lengths(boards, -out);
    Numbers either;
    FOR_EACH(i, SHADOW_DIGITS)
        either.digits[i] = or_and(lit_out & ahead.digits[i], lit_back, behind.digits[i]);
    shadows->unknown |= or_and(add_numbers(&shadows->sizes, either), lit_out, lit_back);
    shadows->along[axis] |= lit_out | lit_back;
}

// `theirs` are the opponent's limitations if we pass. The sizes are wrong on the line of a pin, and
// around a pawn that is pinned or about to promote.
static ALWAYS_INLINE Shadows find_shadows(const Boards *boards, const Limitations *theirs,
                                          Direction down) {
    const Lanes pawns = boards->them.pawns;
    const Lanes ahead = shift(pawns, down),
                two_ahead = shift(ahead & boards->empty & own_rank(RANK_3, down), down);
    // Blocking the first step of a double push takes both pushes away.
    const Lanes first_steps = ahead & own_rank(RANK_3, down) & shift(boards->empty, -down);
    Shadows shadows = {count_two(ahead | two_ahead, first_steps)};
    shadows.along[ALONG_FILE] = ahead | two_ahead;
    add_numbers(&shadows.sizes, count_two(~hop(pawns, down + WEST), ~hop(pawns, down + EAST)));
    FOR_EACH(axis, AXIS_COUNT)
        add_slider_shadows(&shadows, boards,
                           sliders_on(&boards->them, axis) & free_along(theirs, axis), axis);
    return shadows;
}
