#include "engine/notation/book.h"

#include "engine/movegen.h"
#include "engine/notation/book_keys.h"
#include "engine/os/file.h"

enum { ENTRY_BYTES = 16, ORDER_SAMPLES = 256 };

typedef struct {
    uint64_t key;
    int move, weight;
} BookEntry;

// The legal moves, each with the weight that the book gives it.
typedef struct {
    MoveList legal;
    uint64_t weights[MAX_MOVES], total;
} Candidates;

static bool pawn_stands_beside(const Position *position, Square passed) {
    return pawn_attacks(opponent(position->side), passed) & pieces(position, position->side, PAWN);
}

uint64_t book_key(const Position *position, Square passed) {
    uint64_t key = position->side == WHITE ? BOOK_KEYS[BOOK_WHITE_TO_MOVE_KEY] : 0;
    for (Bitboard occupied = occupied_squares(position); occupied;) {
        const Square square = pop_square(&occupied);
        const Piece piece = piece_on(position, square);
        const int kind = 2 * type_of(piece) + (color_of(piece) == WHITE);
        key ^= BOOK_KEYS[BOOK_PIECE_KEYS + SQUARE_COUNT * kind + square];
    }
    for (Bitboard rooks = position->castling_rooks; rooks;) {
        const Square rook = pop_square(&rooks);
        const Color color = color_of(piece_on(position, rook));
        key ^= BOOK_KEYS[BOOK_CASTLING_KEYS + 2 * color + (rook < king_square(position, color))];
    }
    if (passed != NO_SQUARE && pawn_stands_beside(position, passed))
        key ^= BOOK_KEYS[BOOK_EN_PASSANT_KEYS + file_of(passed)];
    return key;
}

static uint64_t big_endian(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

static size_t entry_count(const MappedFile *file) {
    return file->size / ENTRY_BYTES;
}

static BookEntry entry_at(const MappedFile *file, size_t index) {
    const uint8_t *bytes = file->bytes + ENTRY_BYTES * index;
    return (BookEntry){big_endian(bytes, 8), (int)big_endian(bytes + 8, 2),
                       (int)big_endian(bytes + 10, 2)};
}

// The format has no magic number. Order is what tells a book from any other file, and a sample
// shows that without reading gigabytes.
static bool seems_sorted(const MappedFile *file) {
    const size_t stride = entry_count(file) / ORDER_SAMPLES + 1;
    for (size_t i = stride; i < entry_count(file); i += stride)
        if (entry_at(file, i - stride).key > entry_at(file, i).key)
            return false;
    return true;
}

// NULL if there is none.
static const char *fault_of(const MappedFile *file) {
    if (file->size == 0)
        return "it is empty";
    if (file->size % ENTRY_BYTES != 0)
        return "its size is not a multiple of 16 bytes";
    if (!seems_sorted(file))
        return "its entries are not sorted by key";
    return entry_at(file, entry_count(file) - 1).key == 0 ? "it ends in zeros" : NULL;
}

static Status map_book(const char *path, MappedFile *file) {
    const Status status = file_map(path, file);
    const char *fault = status.ok ? fault_of(file) : NULL;
    if (!fault)
        return status;
    file_unmap(file);
    return failure("%.400s is not a Polyglot book: %s", path, fault);
}

Status book_check(const char *path) {
    MappedFile file;
    const Status status = map_book(path, &file);
    if (status.ok)
        file_unmap(&file);
    return status;
}

// Destination, origin and promotion (1 to 4 for knight to queen). The format writes castling as
// king takes rook, as we do, but some tools write the king's two steps.
static bool is_written_as(Move move, int code) {
    const Square from = move_from(move), to = move_to(move);
    if (code == (to | from << 6 | (is_promotion(move) ? promoted_type(move) << 12 : 0)))
        return true;
    const Square king_to = castled_king_square(from, to);
    return move_kind(move) == CASTLING && code == (king_to | from << 6) &&
           squares_between(from, king_to);
}

static size_t first_entry_from(const MappedFile *file, uint64_t key) {
    size_t low = 0, high = entry_count(file);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (entry_at(file, middle).key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_weights(const MappedFile *file, uint64_t key, Candidates *candidates) {
    for (size_t e = first_entry_from(file, key);
         e < entry_count(file) && entry_at(file, e).key == key; e++) {
        const BookEntry entry = entry_at(file, e);
        for (int i = 0; i < candidates->legal.count; i++) {
            if (is_written_as(candidates->legal.moves[i], entry.move)) {
                candidates->weights[i] += entry.weight;
                candidates->total += entry.weight;
            }
        }
    }
}

// A Position forgets a double step that cannot be captured, where the format may remember it. Such
// a step changes nothing on the board, so the entries for each one that may have been made apply.
static Bitboard forgotten_double_steps(const Position *position) {
    const Color us = position->side;
    const Bitboard empty = ~occupied_squares(position);
    const Bitboard arrived =
        pieces(position, opponent(us), PAWN) & rank_squares(relative_rank(us, RANK_5));
    Bitboard passed = step(arrived, forward(us)) & empty & step(empty, -forward(us)) &
                      all_pawn_attacks(us, pieces(position, us, PAWN));
    for (Bitboard rest = passed; rest;) {
        const Square square = pop_square(&rest);
        if (en_passant_capturers(position, square))
            passed ^= square_bit(square);
    }
    return position->en_passant == NO_SQUARE ? passed : 0;
}

static Move heaviest(const Candidates *candidates) {
    int best = 0;
    for (int i = 1; i < candidates->legal.count; i++)
        best = candidates->weights[i] > candidates->weights[best] ? i : best;
    return candidates->legal.moves[best];
}

static Move draw_by_weight(const Candidates *candidates, Random *random) {
    uint64_t ticket = multiply_high(random_next(random), candidates->total);
    int i = 0;
    while (ticket >= candidates->weights[i])
        ticket -= candidates->weights[i++];
    return candidates->legal.moves[i];
}

Status book_choose(const char *path, const Position *position, BookChoice choice, Random *random,
                   Move *move) {
    *move = NO_MOVE;
    MappedFile file;
    const Status status = map_book(path, &file);
    if (!status.ok)
        return status;
    Candidates candidates = {0};
    list_legal_moves(position, &candidates.legal);
    add_weights(&file, book_key(position, position->en_passant), &candidates);
    for (Bitboard passed = forgotten_double_steps(position); passed;)
        add_weights(&file, book_key(position, pop_square(&passed)), &candidates);
    file_unmap(&file);
    if (candidates.total > 0)
        *move = choice == BOOK_BEST ? heaviest(&candidates) : draw_by_weight(&candidates, random);
    return status;
}
