// A line of FEN, one byte that says whether to sort the entries, and a Polyglot book.
//
// No mutation would hit upon a position's key, so the smallest keys stand for those that matter: 1
// to 8 for the position after a double step on that file, and 9 for the position as it is.
#include "tests/fuzz/target.h"

#include "engine/movegen.h"
#include "engine/notation/book.h"
#include "tests/support/assert_in.h"

#include <stdlib.h>
#include <string.h>

enum { ENTRY_BYTES = 16, MOVE_OFFSET = 8, WEIGHT_OFFSET = 10, OWN_KEY = FILE_COUNT + 1 };

static const char *const FENS[] = {
    INITIAL_FEN, BUSY_FEN,
    "4k3/8/8/K2pP2r/8/8/8/8 w",      // the capture en passant would be illegal
    "1rk3r1/8/8/8/8/8/8/4K3 b gb -", // Chess960
};

static uint64_t read_big_endian(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

static void write_big_endian(uint8_t *bytes, uint64_t value, int size) {
    for (int i = size - 1; i >= 0; i--, value >>= 8)
        bytes[i] = (uint8_t)value;
}

static uint64_t code_of(Move move) {
    return move_to(move) | move_from(move) << 6 |
           (is_promotion(move) ? promoted_type(move) << 12 : 0);
}

static void start(void) {
    for (int seed = 0; seed < COUNT_OF(FENS); seed++) {
        uint8_t bytes[1024] = {0};
        size_t size = (size_t)sprintf((char *)bytes, "%s\n\1", FENS[seed]);
        const Position position = position_of(FENS[seed]);
        MoveList legal;
        list_legal_moves(&position, &legal);
        for (int i = 0; i < legal.count; i++) {
            if (i >= 3 && move_kind(legal.moves[i]) == NORMAL)
                continue;
            write_big_endian(bytes + size, i == 1 ? 1 + FILE_D : OWN_KEY, 8);
            write_big_endian(bytes + size + MOVE_OFFSET, code_of(legal.moves[i]), 2);
            write_big_endian(bytes + size + WEIGHT_OFFSET, i, 2);
            size += ENTRY_BYTES;
        }
        add_seed((Bytes){bytes, size});
    }
}

static void mend_key(const Position *position, uint8_t *entry) {
    const uint64_t key = read_big_endian(entry, 8);
    if (key < 1 || key > OWN_KEY)
        return;
    const Square passed = key == OWN_KEY
                              ? position->en_passant
                              : make_square((File)key - 1, relative_rank(position->side, RANK_6));
    write_big_endian(entry, book_key(position, passed), 8);
}

static int compare_entries(const void *a, const void *b) {
    return memcmp(a, b, ENTRY_BYTES);
}

// Reads every entry, where the engine bisects.
static void check_choice(const Position *position, Bytes file, bool is_sorted, Move chosen) {
    const uint64_t own_key = book_key(position, position->en_passant);
    MoveList legal;
    list_legal_moves(position, &legal);
    bool is_backed = false, has_move = false;
    for (const uint8_t *entry = file.start; entry < file.start + file.size; entry += ENTRY_BYTES) {
        if (read_big_endian(entry + WEIGHT_OFFSET, 2) == 0)
            continue;
        const uint64_t code = read_big_endian(entry + MOVE_OFFSET, 2);
        // Castling may name either square as its destination.
        is_backed |= move_kind(chosen) == CASTLING ? code >> 6 == code_of(chosen) >> 6
                                                   : code == code_of(chosen);
        if (read_big_endian(entry, 8) == own_key)
            for (int i = 0; i < legal.count; i++)
                has_move |= code == code_of(legal.moves[i]);
    }
    if (chosen == NO_MOVE)
        assert_in(position, !(has_move && is_sorted));
    else
        assert_in(position, is_backed && move_list_contains(&legal, chosen));
}

static bool run(Bytes input) {
    ParsedFen parsed;
    const bool has_fen = fen_parse(take_line(&input), CHESS960, &parsed).ok;
    const Position position = has_fen ? parsed.position : position_of(BUSY_FEN);
    const bool is_sorted = take_number(&input, 1) % 2;
    uint8_t *bytes = copy_of(input);
    for (size_t offset = 0; offset + ENTRY_BYTES <= input.size; offset += ENTRY_BYTES)
        mend_key(&position, bytes + offset);
    if (is_sorted)
        qsort(bytes, input.size / ENTRY_BYTES, ENTRY_BYTES, compare_entries);
    // Whoever sorts the entries also drops a broken last one.
    const Bytes file = {bytes, input.size - (is_sorted ? input.size % ENTRY_BYTES : 0)};
    const Path path = scratch_path("book.bin");
    write_file(path.text, file);

    const bool accepted = is_accepted(book_check(path.text));
    if (accepted) {
        Random random = {bytes_checksum(file.start, file.size)};
        const BookChoice choice = random_below(&random, 2) ? BOOK_BEST : BOOK_WEIGHTED_RANDOM;
        Move move = NO_MOVE;
        assert_ok(book_choose(path.text, &position, choice, &random, &move));
        check_choice(&position, file, is_sorted, move);
    }
    free(bytes);
    return accepted;
}

const FuzzTarget FUZZ_TARGET = {"book", start, run};
