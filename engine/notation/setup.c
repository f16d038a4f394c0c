#include "engine/notation/setup.h"

#include "engine/base/arithmetic.h"
#include "engine/play.h"

#include <string.h>

Setup setup_empty(void) {
    Setup setup = {.side = WHITE, .en_passant = NO_SQUARE, .move_number = 1};
    memset(setup.board, NO_PIECE, sizeof setup.board);
    return setup;
}

// Puts the piece on the back rank's empty square that has `skipped` empty ones before it.
static Square place_on_back_rank(Setup *setup, Color color, PieceType type, int skipped) {
    Square square = make_square(FILE_A, relative_rank(color, RANK_1));
    while (setup->board[square] != NO_PIECE || skipped-- > 0)
        square++;
    setup->board[square] = (uint8_t)make_piece(color, type);
    return square;
}

// Scharnagl's numbering: the digits place the bishops, the queen and the knights in turn.
static void place_army(Setup *setup, Color color, int number) {
    const Rank home = relative_rank(color, RANK_1);
    setup->board[make_square(number % 4 * 2 + 1, home)] = (uint8_t)make_piece(color, BISHOP);
    setup->board[make_square(number / 4 % 4 * 2, home)] = (uint8_t)make_piece(color, BISHOP);
    place_on_back_rank(setup, color, QUEEN, number / 16 % 6);

    int first_knight = 0, gap = number / 96;
    for (; gap >= 4 - first_knight; first_knight++)
        gap -= 4 - first_knight;
    place_on_back_rank(setup, color, KNIGHT, first_knight);
    place_on_back_rank(setup, color, KNIGHT, first_knight + gap);

    place_on_back_rank(setup, color, KING, 1);
    for (int i = 0; i < 2; i++)
        setup->castling_rooks |= square_bit(place_on_back_rank(setup, color, ROOK, 0));
    for (File file = FILE_A; file < FILE_COUNT; file++)
        setup->board[make_square(file, relative_rank(color, RANK_2))] =
            (uint8_t)make_piece(color, PAWN);
}

Setup setup_chess960(int white_number, int black_number) {
    Setup setup = setup_empty();
    place_army(&setup, WHITE, white_number);
    place_army(&setup, BLACK, black_number);
    return setup;
}

bool setup_en_passant_is_possible(const Setup *setup) {
    const Square target = setup->en_passant;
    const Direction up = forward(setup->side);
    return target != NO_SQUARE && rank_of(target) == relative_rank(setup->side, RANK_6) &&
           setup->board[target - up] == make_piece(opponent(setup->side), PAWN) &&
           setup->board[target] == NO_PIECE && setup->board[target + up] == NO_PIECE;
}

static bool castling_rights_are_sound(const Position *position, Color color) {
    const Bitboard home = rank_squares(relative_rank(color, RANK_1));
    const Bitboard king = pieces(position, color, KING), rooks = position->castling_rooks & home;
    return !rooks || ((king & home) && !(rooks & ~pieces(position, color, ROOK)) &&
                      !has_several(rooks & (king - 1)) && !has_several(rooks & ~(king - 1)));
}

static Status validate(const Position *position) {
    for (Color color = WHITE; color < COLOR_COUNT; color++) {
        const int kings = count_squares(pieces(position, color, KING));
        if (kings == 0)
            return failure("%s has no king", color_name(color));
        if (kings > 1)
            return failure("%s has %d kings", color_name(color), kings);
        if (!castling_rights_are_sound(position, color) || (position->castling_rooks & ~BACK_RANKS))
            return failure("a castling right lacks its king or rook");
    }
    const Bitboard misplaced = position->by_type[PAWN] & BACK_RANKS;
    if (misplaced)
        return failure("a pawn stands on a back rank, on %s",
                       square_name(first_square(misplaced)).text);
    const Color us = position->side, them = opponent(us);
    if (attackers_of(position, king_square(position, them), occupied_squares(position)) &
        position->by_color[us])
        return failure("%s is in check, but %s is to move", color_name(them), color_name(us));
    return success();
}

Status position_from_setup(const Setup *setup, Position *position) {
    Position built = {
        .key = castling_key(setup->castling_rooks) ^
               (setup->side == BLACK ? zobrist.black_to_move : 0),
        .castling_rooks = setup->castling_rooks,
        .move_number = (uint32_t)clamp_int64(setup->move_number, 1, MAX_MOVE_NUMBER),
        .halfmove_clock = (uint16_t)clamp_int64(setup->halfmove_clock, 0, MAX_HALFMOVE_CLOCK),
        .side = (uint8_t)setup->side,
        .en_passant = NO_SQUARE,
    };
    memset(built.board, NO_PIECE, sizeof built.board);
    for (Square square = 0; square < SQUARE_COUNT; square++)
        if (setup->board[square] != NO_PIECE)
            put_piece(&built, setup->board[square], square);

    const Status status = validate(&built);
    if (!status.ok)
        return status;
    find_checkers_and_pins(&built);
    if (setup_en_passant_is_possible(setup))
        offer_en_passant(&built, setup->en_passant);
    *position = built;
    return status;
}

Position start_position(void) {
    const Setup setup = setup_chess960(ORDINARY_START_NUMBER, ORDINARY_START_NUMBER);
    Position position = {0};
    position_from_setup(&setup, &position);
    return position;
}
