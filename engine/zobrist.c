#include "engine/zobrist.h"

#include "engine/base/random.h"

ZobristKeys zobrist;

void zobrist_init(void) {
    Random random = {1};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        for (Piece piece = 0; piece < PIECE_COUNT; piece++)
            zobrist.piece[piece][square] = random_next(&random);
        zobrist.castling[square] = random_next(&random);
        zobrist.en_passant[square] = random_next(&random);
    }
    zobrist.black_to_move = random_next(&random);
}
