#include "bench/games/opening.h"

#include "bench/games/random_play.h"
#include "engine/setup.h"

enum { ENDING_PERCENT = 8, CHESS960_PERCENT = 15 };

static void scatter(Setup *setup, Piece piece, Random *random) {
    Square square = random_below(random, SQUARE_COUNT);
    while (setup->board[square] != NO_PIECE ||
           (type_of(piece) == PAWN && contains(BACK_RANKS, square)))
        square = random_below(random, SQUARE_COUNT);
    setup->board[square] = (uint8_t)piece;
}

static Setup random_ending(Random *random) {
    Setup setup = setup_empty();
    setup.side = random_below(random, COLOR_COUNT);
    for (Color color = WHITE; color < COLOR_COUNT; color++) {
        scatter(&setup, make_piece(color, KING), random);
        for (int officers = random_below(random, 3); officers > 0; officers--)
            scatter(&setup, make_piece(color, KNIGHT + random_below(random, 4)), random);
        for (int pawns = random_below(random, 5); pawns > 0; pawns--)
            scatter(&setup, make_piece(color, PAWN), random);
    }
    return setup;
}

static Setup random_start(Random *random, bool chess960) {
    const int white = chess960 ? random_below(random, CHESS960_COUNT) : ORDINARY_START_NUMBER;
    const int black = chess960 ? random_below(random, CHESS960_COUNT) : ORDINARY_START_NUMBER;
    return setup_chess960(white, black);
}

Position random_opening(Random *random) {
    const int draw = random_below(random, 100);
    const bool ending = draw < ENDING_PERCENT;
    for (;;) {
        const Setup setup = ending ? random_ending(random)
                                   : random_start(random, draw < ENDING_PERCENT + CHESS960_PERCENT);
        Position position;
        if (position_from_setup(&setup, &position).ok &&
            play_random_plies(&position, ending ? (PlyRange){0, 0} : PLIES_FROM_THE_START, random))
            return position;
    }
}
