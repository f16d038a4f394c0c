// Positions for the tests of known endings.
#pragma once

#include "engine/base/random.h"
#include "engine/notation/setup.h"
#include "tests/support/support.h"

// Flipping the ranks swaps the colours too, so the side to move keeps its prospects.
static inline Position mirrored(const Position *position, int flip) {
    const int swaps_colors = (flip & FLIP_RANKS) != 0;
    Setup setup = setup_empty();
    setup.side = position->side ^ swaps_colors;
    for (Square square = 0; square < SQUARE_COUNT; square++)
        if (piece_on(position, square) != NO_PIECE)
            setup.board[square ^ flip] = (uint8_t)(piece_on(position, square) ^ swaps_colors);
    Position image = {0};
    assert_ok(position_from_setup(&setup, &image));
    return image;
}

// `pieces` has the letters of a FEN, such as "KRkp". Either side may get either half.
static inline Position scattered(Random *random, const char *material) {
    for (Position position;;) {
        Setup setup = setup_empty();
        setup.side = random_below(random, COLOR_COUNT);
        const int swaps_colors = random_below(random, 2);
        int count = 0;
        for (; material[count]; count++)
            setup.board[random_below(random, SQUARE_COUNT)] =
                (uint8_t)(piece_from_letter(material[count]) ^ swaps_colors);
        if (position_from_setup(&setup, &position).ok &&
            count_squares(occupied_squares(&position)) == count)
            return position;
    }
}
