#include "tests/support/random_positions.h"

#include "engine/movegen.h"
#include "engine/notation/setup.h"
#include "engine/play.h"

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

Position random_start(Random *random, Variant variant) {
    Position position = start_position();
    if (variant == CHESS960) {
        const int white_number = random_below(random, CHESS960_COUNT);
        const Setup setup = setup_chess960(white_number, random_below(random, CHESS960_COUNT));
        position_from_setup(&setup, &position);
    }
    return position;
}

Move random_move(Random *random, const Position *position) {
    MoveList legal;
    list_legal_moves(position, &legal);
    if (legal.count == 0)
        return NO_MOVE;
    Move move = legal.moves[random_below(random, legal.count)];
    for (int i = 0; i < legal.count; i++)
        if (move_kind(legal.moves[i]) != NORMAL && one_in(random, 3))
            move = legal.moves[i];
    return move;
}

void random_game(Random *random, const Position *start, int plies, RandomGame *game) {
    game->positions[0] = *start;
    for (game->length = 0; game->length < plies; game->length++) {
        Position *position = &game->positions[game->length];
        const Move move = random_move(random, position);
        if (move == NO_MOVE)
            return;
        game->moves[game->length] = move;
        position_play(position, move, position + 1);
    }
}

// Does nothing if the square is taken, or the piece may not stand there.
static bool place(Setup *setup, Piece piece, Square square) {
    const bool must_stay_empty =
        setup->en_passant != NO_SQUARE &&
        (square == setup->en_passant || square == setup->en_passant + forward(setup->side));
    if (setup->board[square] != NO_PIECE || must_stay_empty ||
        (type_of(piece) == PAWN && contains(BACK_RANKS, square)))
        return false;
    setup->board[square] = (uint8_t)piece;
    return true;
}

static Square random_square_of(Random *random, Bitboard squares) {
    for (int skipped = random_below(random, count_squares(squares)); skipped > 0; skipped--)
        pop_square(&squares);
    return first_square(squares);
}

static void place_en_passant(Random *random, Setup *setup) {
    const Color us = setup->side;
    const Square target = make_square(random_below(random, FILE_COUNT), relative_rank(us, RANK_6));
    setup->en_passant = target;
    setup->board[target - forward(us)] = (uint8_t)make_piece(opponent(us), PAWN);
    for (int i = 0; i < 2; i++)
        place(setup, make_piece(us, PAWN),
              random_square_of(random, pawn_attacks(opponent(us), target)));
}

static Square place_king(Random *random, Setup *setup, Color color) {
    const Bitboard home = rank_squares(relative_rank(color, RANK_1));
    const Bitboard choices = one_in(random, 2) ? home : ALL_SQUARES;
    Square king = random_square_of(random, choices);
    while (!place(setup, make_piece(color, KING), king))
        king = random_square_of(random, choices);

    const Bitboard wings[] = {home & (square_bit(king) - 1), home & ~(square_bit(king) - 1)};
    for (int i = 0; i < 2 && contains(home, king); i++) {
        if (!wings[i] || one_in(random, 4))
            continue;
        const Square rook = random_square_of(random, wings[i]);
        if (place(setup, make_piece(color, ROOK), rook))
            setup->castling_rooks |= square_bit(rook);
    }
    return king;
}

// Pins and checks come from the king's lines, and promotions from the seventh rank.
static Bitboard interesting_squares(Random *random, Piece piece, Square king) {
    if (one_in(random, 3))
        return piece_attacks(QUEEN, king, 0);
    if (type_of(piece) == PAWN && one_in(random, 3))
        return rank_squares(relative_rank(color_of(piece), RANK_7));
    return ALL_SQUARES;
}

static Piece random_piece(Random *random) {
    const Color color = random_below(random, COLOR_COUNT);
    return make_piece(color, one_in(random, 4) ? PAWN : random_below(random, KING));
}

// `favourite`, unless it is NO_PIECE, makes up most of the pieces.
static Position scatter(Random *random, int attempts, Piece favourite) {
    for (;;) {
        Setup setup = setup_empty();
        setup.side = random_below(random, COLOR_COUNT);
        if (one_in(random, 3))
            place_en_passant(random, &setup);
        const Square king = place_king(random, &setup, setup.side);
        place_king(random, &setup, opponent(setup.side));
        for (int i = 0; i < attempts; i++) {
            const Piece piece =
                favourite == NO_PIECE || one_in(random, 4) ? random_piece(random) : favourite;
            place(&setup, piece,
                  random_square_of(random, interesting_squares(random, piece, king)));
        }
        Position position;
        if (position_from_setup(&setup, &position).ok)
            return position;
    }
}

Position random_position(Random *random) {
    return scatter(random, random_below(random, 24), NO_PIECE);
}

Position random_odd_position(Random *random) {
    const Piece favourite = one_in(random, 3) ? NO_PIECE : random_piece(random);
    return scatter(random, 10 << random_below(random, 6), favourite);
}

Position random_any_start(Random *random) {
    if (one_in(random, 2))
        return random_start(random, one_in(random, 3) ? ORDINARY_CHESS : CHESS960);
    return one_in(random, 3) ? random_odd_position(random) : random_position(random);
}
