// A file of training games, after one byte that says what to mend in it.
#include "tests/fuzz/target.h"

#include "bench/train/fit/dataset.h"
#include "engine/movegen.h"
#include "engine/play.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"

#include <stdlib.h>
#include <string.h>

enum { MEND_CHECKSUMS = 1, MEND_MOVES = 2, MEND_LAST_LENGTH = 4 };

// As docs/formats.md has them.
enum { PIECES_OFFSET = 14, MOVES_OFFSET = 30, PLY_BYTES = 4, CHECKSUM_BYTES = 4 };

static ThreadPool *pool;

static void start(void) {
    assert_ok(pool_create(1, &pool));
    Random random = {1};
    for (int seed = 0; seed < 12; seed++) {
        uint8_t bytes[1 + FILE_HEADER_BYTES + 2 * MAX_RECORD_BYTES] = {
            seed % 2 ? MEND_CHECKSUMS : MEND_CHECKSUMS | MEND_MOVES | MEND_LAST_LENGTH};
        file_header_write(&GAMES_FORMAT, bytes + 1);
        size_t size = 1 + FILE_HEADER_BYTES;
        for (int game = 0; game <= seed % 3 / 2; game++) {
            const Position position =
                seed % 4 ? random_position(&random) : random_start(&random, CHESS960);
            GameRecord record;
            random_record(&random, &position, 2 * seed, &record);
            size += record_encode(&record, bytes + size);
        }
        add_seed((Bytes){bytes, size});
    }
}

// Returns whether all the moves were legal. Those that were not now are, if there is a legal one.
static bool replay(GameRecord *record) {
    Position position = record->start;
    bool all_legal = true;
    for (int ply = 0; ply < record->plies; ply++) {
        MoveList legal;
        list_legal_moves(&position, &legal);
        if (legal.count == 0)
            return false;
        if (!move_list_contains(&legal, record->moves[ply])) {
            record->moves[ply] = legal.moves[record->moves[ply] % legal.count];
            all_legal = false;
        }
        const Position before = position;
        position_play(&before, record->moves[ply], &position);
    }
    check_position(&position);
    return all_legal;
}

static void mend_moves(uint8_t *bytes) {
    GameRecord record;
    if (!record_decode(bytes, &record).ok || replay(&record))
        return;
    for (int ply = 0; ply < record.plies; ply++)
        bytes_write(bytes + MOVES_OFFSET + ply * PLY_BYTES, record.moves[ply], 2);
}

static void mend(uint8_t *file, size_t size, uint64_t wanted) {
    for (size_t offset = FILE_HEADER_BYTES; offset + MOVES_OFFSET + CHECKSUM_BYTES <= size;) {
        uint8_t *record = file + offset;
        const size_t room = (size - offset - MOVES_OFFSET - CHECKSUM_BYTES) / PLY_BYTES;
        if (wanted & MEND_LAST_LENGTH && bytes_read(record, 2) > room)
            bytes_write(record, room, 2);
        const size_t plies = bytes_read(record, 2), body = MOVES_OFFSET + plies * PLY_BYTES;
        if (plies > room || plies > MAX_GAME_PLIES)
            return;
        if (wanted & MEND_MOVES)
            mend_moves(record);
        if (wanted & MEND_CHECKSUMS)
            bytes_write(record + body, bytes_checksum(record, body), CHECKSUM_BYTES);
        offset += body + CHECKSUM_BYTES;
    }
}

// What was read must be what was stored: written again, the pieces and moves have the same bytes.
static bool record_is_sound(const uint8_t *bytes) {
    GameRecord record;
    if (!is_accepted(record_decode(bytes, &record)))
        return false;
    uint8_t again[MAX_RECORD_BYTES];
    record_encode(&record, again);
    assert_memory_equal(again + PIECES_OFFSET, bytes + PIECES_OFFSET,
                        count_squares(occupied_squares(&record.start)) / 2);
    assert_memory_equal(again + MOVES_OFFSET, bytes + MOVES_OFFSET, record.plies * PLY_BYTES);
    return replay(&record);
}

static bool games_are_sound(Bytes file) {
    RecordFrame frame;
    for (size_t offset = FILE_HEADER_BYTES; offset < file.size; offset += frame.size) {
        // The file was accepted, so a record that is not whole is its truncated or zeroed end.
        if (!record_inspect(file.start + offset, file.size - offset, &frame).ok || frame.size == 0)
            break;
        if (!record_is_sound(file.start + offset))
            return false;
    }
    return true;
}

static bool load(const Dataset *dataset, Split split) {
    static Sample samples[MAX_CHUNK_PLIES];
    SampleBuffer buffer = {samples, 0, MAX_CHUNK_PLIES};
    for (int next = 0; next < dataset->chunk_count;) {
        if (!is_accepted(
                dataset_load(dataset, &next, split, (Labelling){0.5, 8, true}, pool, &buffer)))
            return false;
        assert_true((int64_t)buffer.count <= dataset->plies);
        for (size_t i = 0; i < buffer.count; i++) {
            assert_true(count_squares(samples[i].occupied) <= MAX_RECORDED_PIECES);
            assert_in_range(count_squares(samples[i].occupied), 2, MAX_RECORDED_PIECES);
        }
    }
    return true;
}

static bool run(Bytes input) {
    const uint64_t wanted = take_number(&input, 1);
    uint8_t *bytes = copy_of(input);
    mend(bytes, input.size, wanted);
    const Bytes file = {bytes, input.size};
    const Path path = scratch_path("fuzzed.games");
    write_file(path.text, file);

    Dataset dataset = {0};
    bool accepted = is_accepted(dataset_add(&dataset, path.text, NULL));
    if (accepted) {
        accepted = load(&dataset, TRAINING_GAMES) && load(&dataset, HELD_OUT_GAMES);
        assert_int_equal(accepted, games_are_sound(file));
    }
    dataset_close(&dataset);
    free(bytes);
    return accepted;
}

const FuzzTarget FUZZ_TARGET = {"games", start, run};
