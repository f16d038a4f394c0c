#include "bench/games/game_file.h"

#include "engine/base/bytes.h"
#include "engine/notation/setup.h"

#include <string.h>

const FileFormat GAMES_FORMAT = {"TuraGame", "a file of Tura's games", 2};

enum { CHECKSUM_BYTES = 4, PLY_BYTES = 4 };

// Where each field of a record starts.
enum { PLIES = 0, RESULT = 2, SIDE, PASSED_SQUARE, CLOCK, OCCUPIED, PIECES = 14, MOVES = 30 };

// A rook that may castle is stored as this plus its colour.
enum { CASTLING_ROOK = PIECE_COUNT };

size_t record_encode(const GameRecord *record, uint8_t bytes[MAX_RECORD_BYTES]) {
    const Position *start = &record->start;
    memset(bytes, 0, MOVES);
    bytes_write(bytes + PLIES, (uint64_t)record->plies, 2);
    bytes[RESULT] = (uint8_t)record->result;
    bytes[SIDE] = start->side;
    bytes[PASSED_SQUARE] = start->en_passant;
    bytes[CLOCK] = (uint8_t)min_int(start->halfmove_clock, UINT8_MAX);
    Bitboard occupied = occupied_squares(start);
    bytes_write(bytes + OCCUPIED, occupied, 8);
    for (int i = 0; occupied; i++) {
        const Square square = pop_square(&occupied);
        const Piece piece = piece_on(start, square);
        const int code =
            contains(start->castling_rooks, square) ? CASTLING_ROOK + color_of(piece) : piece;
        bytes[PIECES + i / 2] |= (uint8_t)(code << 4 * (i % 2));
    }
    uint8_t *out = bytes + MOVES;
    for (int ply = 0; ply < record->plies; ply++)
        out =
            bytes_write(bytes_write(out, record->moves[ply], 2), (uint16_t)record->scores[ply], 2);
    return (size_t)(bytes_write(out, bytes_checksum(bytes, (size_t)(out - bytes)), CHECKSUM_BYTES) -
                    bytes);
}

Status record_inspect(const uint8_t *bytes, size_t available, RecordFrame *frame) {
    *frame = (RecordFrame){0};
    const int plies = available < MOVES ? 0 : (int)bytes_read(bytes + PLIES, 2);
    if (plies > MAX_GAME_PLIES)
        return failure("a game claims %d plies", plies);
    const size_t body = MOVES + (size_t)plies * PLY_BYTES;
    if (available < body + CHECKSUM_BYTES)
        return success();
    *frame = (RecordFrame){body + CHECKSUM_BYTES, plies, (uint32_t)bytes_checksum(bytes, body),
                           bytes[RESULT] == SIDE_LINE};
    return frame->checksum == bytes_read(bytes + body, CHECKSUM_BYTES)
               ? success()
               : failure("a game's checksum is wrong");
}

Status record_decode(const uint8_t *bytes, GameRecord *record) {
    Bitboard occupied = bytes_read(bytes + OCCUPIED, 8);
    if (bytes[RESULT] > UNFINISHED || bytes[SIDE] > BLACK || bytes[PASSED_SQUARE] > NO_SQUARE ||
        count_squares(occupied) > MAX_RECORDED_PIECES)
        return failure("a game has an impossible header");
    Setup setup = setup_empty();
    setup.side = bytes[SIDE];
    setup.en_passant = bytes[PASSED_SQUARE];
    setup.halfmove_clock = bytes[CLOCK];
    for (int i = 0; occupied; i++) {
        const Square square = pop_square(&occupied);
        const int code = bytes[PIECES + i / 2] >> 4 * (i % 2) & 15;
        if (code > CASTLING_ROOK + BLACK)
            return failure("a game has the unknown piece code %d", code);
        setup.board[square] =
            (uint8_t)(code >= CASTLING_ROOK ? make_piece(color_of(code), ROOK) : code);
        setup.castling_rooks |= code >= CASTLING_ROOK ? square_bit(square) : 0;
    }
    record->result = (GameResult)bytes[RESULT];
    record->plies = (int)bytes_read(bytes + PLIES, 2);
    const uint8_t *next = bytes + MOVES;
    for (int ply = 0; ply < record->plies; ply++, next += PLY_BYTES) {
        record->moves[ply] = (Move)bytes_read(next, 2);
        record->scores[ply] = (int16_t)bytes_read(next + 2, 2);
    }
    return position_from_setup(&setup, &record->start);
}
