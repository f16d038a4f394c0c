#include "engine/attacks.h"

AttackTables attack_tables;

typedef struct {
    int files, ranks;
} Offset;

static const Offset KING_STEPS[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                     {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
static const Offset KNIGHT_JUMPS[8] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                       {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

// Empty if the offset leads off the board.
static Bitboard neighbour(Square square, Offset offset) {
    const File file = file_of(square) + offset.files;
    const Rank rank = rank_of(square) + offset.ranks;
    const bool on_board = file >= 0 && file < FILE_COUNT && rank >= 0 && rank < RANK_COUNT;
    return on_board ? square_bit(make_square(file, rank)) : 0;
}

// Up to and including the first occupied square.
static Bitboard ray(Square square, Offset offset, Bitboard occupied) {
    Bitboard squares = 0;
    for (Bitboard next = neighbour(square, offset); next;
         next = neighbour(first_square(next), offset)) {
        squares |= next;
        if (next & occupied)
            break;
    }
    return squares;
}

static Bitboard both_rays(Square square, Offset offset, Bitboard occupied) {
    return ray(square, offset, occupied) |
           ray(square, (Offset){-offset.files, -offset.ranks}, occupied);
}

static void fill_lines(Square from, Offset offset) {
    const Bitboard line = both_rays(from, offset, 0) | square_bit(from);
    for (Bitboard targets = ray(from, offset, 0); targets;) {
        const Square to = pop_square(&targets);
        attack_tables.line[from][to] = line;
        attack_tables.between[from][to] = ray(from, offset, square_bit(to)) ^ square_bit(to);
    }
}

// A rank or diagonal has one square on each file, so adding up its ranks, which multiplying by a
// file does, loses nothing. Multiplying by the c2-h7 diagonal turns the a-file into a rank.
static void fill_slider(Square square, Axis axis) {
    static const Offset STEPS[AXIS_COUNT] = {{1, 1}, {1, -1}, {1, 0}, {0, 1}};
    const Bitboard ends = axis == ALONG_FILE ? BACK_RANKS : FILE_A_SQUARES | FILE_H_SQUARES;
    SliderLines *lines = &attack_tables.sliders[square];
    const Bitboard blockers = lines->blockers[axis] = both_rays(square, STEPS[axis], 0) & ~ends;
    lines->gatherers[axis] =
        axis == ALONG_FILE ? UINT64_C(0x0080402010080400) >> file_of(square) : file_squares(FILE_B);
    lines->whole[axis] = both_rays(square, STEPS[axis], 0);
    Bitboard *reaches = axis == ALONG_FILE ? attack_tables.ranks_reached[rank_of(square)]
                                           : attack_tables.files_reached[file_of(square)];
    lines->reaches[axis] = reaches;
    // This visits every subset of the blockers.
    Bitboard occupied = 0;
    do {
        reaches[slider_index(lines, axis, occupied)] |= both_rays(square, STEPS[axis], occupied);
        occupied = (occupied - blockers) & blockers;
    } while (occupied);
}

void attacks_init(void) {
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        for (int i = 0; i < 8; i++) {
            attack_tables.king[square] |= neighbour(square, KING_STEPS[i]);
            attack_tables.knight[square] |= neighbour(square, KNIGHT_JUMPS[i]);
            fill_lines(square, KING_STEPS[i]);
        }
        attack_tables.pawn[WHITE][square] =
            neighbour(square, (Offset){-1, 1}) | neighbour(square, (Offset){1, 1});
        attack_tables.pawn[BLACK][square] =
            neighbour(square, (Offset){-1, -1}) | neighbour(square, (Offset){1, -1});
        for (Axis axis = RISING; axis < AXIS_COUNT; axis++)
            fill_slider(square, axis);
        attack_tables.diagonals[square] = bishop_attacks(square, 0);
        attack_tables.straights[square] = rook_attacks(square, 0);
    }
}
