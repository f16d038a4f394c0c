#include "tests/support/naive.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Straight steps, then diagonal steps, then knight's jumps.
static const NaiveSquare STEPS[] = {{1, 0},  {-1, 0},  {0, 1},  {0, -1}, {1, 1},  {1, -1},
                                    {-1, 1}, {-1, -1}, {1, 2},  {1, -2}, {-1, 2}, {-1, -2},
                                    {2, 1},  {2, -1},  {-2, 1}, {-2, -1}};
enum { FIRST_DIAGONAL = 4, FIRST_JUMP = 8 };

static NaiveSquare offset(NaiveSquare square, NaiveSquare by) {
    return (NaiveSquare){square.rank + by.rank, square.file + by.file};
}

// 0 off the board.
static char letter_at(const NaiveBoard *board, NaiveSquare square) {
    if (square.rank < 0 || square.rank > 7 || square.file < 0 || square.file > 7)
        return 0;
    return board->letters[square.rank][square.file];
}

static bool belongs_to(char letter, bool white) {
    return white ? isupper(letter) : islower(letter);
}

static char letter_for(char kind, bool white) {
    return (char)(white ? toupper(kind) : kind);
}

static bool moves_along(char letter, int step_index) {
    const char *kinds = step_index < FIRST_DIAGONAL ? "rqk" : step_index < FIRST_JUMP ? "bqk" : "n";
    return strchr(kinds, tolower(letter)) != NULL;
}

static bool slides(char letter) {
    return strchr("brq", tolower(letter)) != NULL;
}

static bool is_attacked(const NaiveBoard *board, NaiveSquare square, bool by_white) {
    for (int side = -1; side <= 1; side += 2)
        if (letter_at(board, offset(square, (NaiveSquare){by_white ? -1 : 1, side})) ==
            letter_for('p', by_white))
            return true;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        NaiveSquare seen = offset(square, STEPS[i]);
        int distance = 1;
        for (; letter_at(board, seen) == NAIVE_EMPTY; distance++)
            seen = offset(seen, STEPS[i]);
        const char letter = letter_at(board, seen);
        if (belongs_to(letter, by_white) && moves_along(letter, i) &&
            (distance == 1 || slides(letter)))
            return true;
    }
    return false;
}

static bool king_is_attacked(const NaiveBoard *board, bool white) {
    const char king = letter_for('k', white);
    for (int rank = 0; rank < 8; rank++)
        for (int file = 0; file < 8; file++)
            if (board->letters[rank][file] == king)
                return is_attacked(board, (NaiveSquare){rank, file}, !white);
    return false;
}

bool naive_in_check(const NaiveBoard *board) {
    return king_is_attacked(board, board->white_to_move);
}

NaiveBoard naive_play(const NaiveBoard *board, NaiveMove move) {
    const bool white = board->white_to_move;
    const NaiveSquare from = move.from, to = move.to;
    const char mover = letter_at(board, from);
    const bool is_pawn = tolower(mover) == 'p';
    NaiveBoard after = *board;

    after.letters[from.rank][from.file] = after.letters[to.rank][to.file] = NAIVE_EMPTY;
    if (move.castles) {
        after.letters[from.rank][to.file > from.file ? 6 : 2] = mover;
        after.letters[from.rank][to.file > from.file ? 5 : 3] = letter_for('r', white);
    } else {
        after.letters[to.rank][to.file] =
            (char)(move.promotion ? letter_for(move.promotion, white) : mover);
    }
    if (move.en_passant)
        after.letters[from.rank][to.file] = NAIVE_EMPTY;

    after.may_castle[from.rank][from.file] = after.may_castle[to.rank][to.file] = false;
    for (int file = 0; file < 8 && tolower(mover) == 'k'; file++)
        after.may_castle[white ? 0 : 7][file] = false;

    after.passed_file = is_pawn && abs(to.rank - from.rank) == 2 ? from.file : NAIVE_NO_FILE;
    after.halfmove_clock =
        is_pawn || belongs_to(letter_at(board, to), !white) ? 0 : board->halfmove_clock + 1;
    after.move_number += !white;
    after.white_to_move = !white;
    return after;
}

static void try_move(const NaiveBoard *board, NaiveMove move, NaiveMoves *legal) {
    const NaiveBoard after = naive_play(board, move);
    if (!king_is_attacked(&after, board->white_to_move))
        legal->moves[legal->count++] = move;
}

static void try_pawn_move(const NaiveBoard *board, NaiveSquare from, NaiveSquare to,
                          NaiveMoves *legal) {
    if (to.rank != 0 && to.rank != 7)
        try_move(board, (NaiveMove){from, to}, legal);
    else
        for (const char *kind = "nbrq"; *kind; kind++)
            try_move(board, (NaiveMove){from, to, *kind}, legal);
}

static void try_pawn(const NaiveBoard *board, NaiveSquare from, NaiveMoves *legal) {
    const bool white = board->white_to_move;
    const NaiveSquare ahead = {white ? 1 : -1, 0};
    const NaiveSquare once = offset(from, ahead), twice = offset(once, ahead);
    if (letter_at(board, once) == NAIVE_EMPTY) {
        try_pawn_move(board, from, once, legal);
        if (from.rank == (white ? 1 : 6) && letter_at(board, twice) == NAIVE_EMPTY)
            try_pawn_move(board, from, twice, legal);
    }
    for (int side = -1; side <= 1; side += 2) {
        const NaiveSquare to = {once.rank, once.file + side};
        if (belongs_to(letter_at(board, to), !white))
            try_pawn_move(board, from, to, legal);
        else if (letter_at(board, to) && to.file == board->passed_file &&
                 to.rank == (white ? 5 : 2))
            try_move(board, (NaiveMove){from, to, .en_passant = true}, legal);
    }
}

static void try_non_pawn(const NaiveBoard *board, NaiveSquare from, NaiveMoves *legal) {
    const char mover = letter_at(board, from);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        if (!moves_along(mover, i))
            continue;
        for (NaiveSquare to = offset(from, STEPS[i]);; to = offset(to, STEPS[i])) {
            const char found = letter_at(board, to);
            if (found == NAIVE_EMPTY || belongs_to(found, !board->white_to_move))
                try_move(board, (NaiveMove){from, to}, legal);
            if (found != NAIVE_EMPTY || !slides(mover))
                break;
        }
    }
}

// The ends count as between.
static bool is_between(int file, int one_end, int other_end) {
    return (file - one_end) * (file - other_end) <= 0;
}

static void try_castling(const NaiveBoard *board, NaiveSquare king, NaiveSquare rook,
                         NaiveMoves *legal) {
    const int king_end = rook.file > king.file ? 6 : 2, rook_end = rook.file > king.file ? 5 : 3;
    for (int file = 0; file < 8; file++) {
        const NaiveSquare square = {king.rank, file};
        const bool king_crosses = is_between(file, king.file, king_end);
        const bool is_taken =
            file != king.file && file != rook.file && letter_at(board, square) != NAIVE_EMPTY;
        if (is_taken && (king_crosses || is_between(file, rook.file, rook_end)))
            return;
        if (king_crosses && is_attacked(board, square, !board->white_to_move))
            return;
    }
    try_move(board, (NaiveMove){king, rook, .castles = true}, legal);
}

static void try_piece(const NaiveBoard *board, NaiveSquare from, NaiveMoves *legal) {
    const int kind = tolower(letter_at(board, from));
    if (kind == 'p')
        try_pawn(board, from, legal);
    else
        try_non_pawn(board, from, legal);
    if (kind == 'k' && from.rank == (board->white_to_move ? 0 : 7))
        for (int file = 0; file < 8; file++)
            if (board->may_castle[from.rank][file])
                try_castling(board, from, (NaiveSquare){from.rank, file}, legal);
}

void naive_list_moves(const NaiveBoard *board, NaiveMoves *legal) {
    legal->count = 0;
    for (int rank = 0; rank < 8; rank++)
        for (int file = 0; file < 8; file++)
            if (belongs_to(board->letters[rank][file], board->white_to_move))
                try_piece(board, (NaiveSquare){rank, file}, legal);
}

uint64_t naive_perft(const NaiveBoard *board, int depth) {
    if (depth == 0)
        return 1;
    NaiveMoves legal;
    naive_list_moves(board, &legal);
    if (depth == 1)
        return (uint64_t)legal.count;
    uint64_t leaves = 0;
    for (int i = 0; i < legal.count; i++) {
        const NaiveBoard after = naive_play(board, legal.moves[i]);
        leaves += naive_perft(&after, depth - 1);
    }
    return leaves;
}

NaiveBoard naive_board_of(const Position *position) {
    NaiveBoard board = {
        .white_to_move = position->side == WHITE,
        .passed_file = position->en_passant == NO_SQUARE ? NAIVE_NO_FILE : position->en_passant % 8,
        .halfmove_clock = position->halfmove_clock,
        .move_number = (int)position->move_number,
    };
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        const Piece piece = piece_on(position, square);
        board.letters[square / 8][square % 8] =
            (char)(piece == NO_PIECE ? NAIVE_EMPTY : piece_letter(piece));
        board.may_castle[square / 8][square % 8] = contains(position->castling_rooks, square);
    }
    return board;
}

Move naive_move_code(NaiveMove move) {
    static const char PROMOTIONS[] = "nbrq";
    MoveKind kind = move.castles ? CASTLING : move.en_passant ? EN_PASSANT : NORMAL;
    if (move.promotion)
        kind = PROMOTE_KNIGHT + (int)(strchr(PROMOTIONS, move.promotion) - PROMOTIONS);
    return encode_move(make_square(move.from.file, move.from.rank),
                       make_square(move.to.file, move.to.rank), kind);
}
