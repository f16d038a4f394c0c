#include "bench/games/game_store.h"
#include "bench/train/fit/dataset.h"
#include "engine/notation/setup.h"
#include "engine/play.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"

enum { GAMES = 3, PLIES = 2 };

static Path small_file(void) {
    const Path path = path_join(scratch_folder("games_file").text, "small.games");
    assert_int_equal(write_random_games(path.text, &(Random){1}, GAMES, PLIES), GAMES * PLIES);
    return path;
}

static void a_record_survives_encoding(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 500; i++) {
        const Position start = i % 2 ? random_position(&random) : random_start(&random, CHESS960);
        if (count_squares(occupied_squares(&start)) > MAX_RECORDED_PIECES)
            continue;
        GameRecord record, decoded;
        random_record(&random, &start, i % MAX_RANDOM_PLIES, &record);
        uint8_t bytes[MAX_RECORD_BYTES];
        const size_t size = record_encode(&record, bytes);
        RecordFrame frame;
        assert_ok(record_inspect(bytes, size, &frame));
        assert_int_equal(frame.size, size);
        assert_ok(record_decode(bytes, &decoded));
        assert_memory_equal(&decoded.start, &start, sizeof start);
        assert_true(decoded.result == record.result && decoded.plies == record.plies);
        assert_memory_equal(decoded.moves, record.moves, record.plies * sizeof(Move));
        assert_memory_equal(decoded.scores, record.scores, record.plies * sizeof(int16_t));
    }
}

static void piece_codes_beyond_the_castling_rooks_are_refused(void **state) {
    (void)state;
    enum { FIRST_PIECES_OFFSET = 14 };
    const GameRecord record = {position_of("4k3/8/8/8/8/8/8/R3K3 w Q")};
    uint8_t bytes[MAX_RECORD_BYTES];
    record_encode(&record, bytes);
    for (int code = 14; code <= 15; code++) {
        bytes[FIRST_PIECES_OFFSET] = (uint8_t)((bytes[FIRST_PIECES_OFFSET] & 0xF0) | code);
        GameRecord decoded;
        assert_fails_with(record_decode(bytes, &decoded), "unknown piece code");
    }
}

static void a_file_cut_or_zeroed_anywhere_keeps_its_whole_games(void **state) {
    (void)state;
    const Path path = small_file();
    const size_t full = file_size(path.text), each = (full - FILE_HEADER_BYTES) / GAMES;
    for (size_t size = full; size > 0; size--) {
        const size_t whole = size < FILE_HEADER_BYTES ? 0 : (size - FILE_HEADER_BYTES) / each;
        for (size_t zeros = 0; zeros <= 4096; zeros += 4096) {
            damage_file(path.text, size + zeros, 0, 0);
            Dataset dataset = {0};
            assert_ok(dataset_add(&dataset, path.text, NULL));
            assert_int_equal(dataset.plies, whole * PLIES);
            dataset_close(&dataset);
        }
    }
}

static void a_bad_file_names_its_cause(void **state) {
    (void)state;
    const size_t size = file_size(small_file().text);
    const struct {
        size_t size, place;
        uint8_t mask;
        const char *cause;
    } cases[] = {
        {size, 0, 1, "not a file of Tura's games"},
        {size, 9, 1, "needs a newer Tura"},
        {size, FILE_HEADER_BYTES + 1, 0x40, "damaged at byte 12"},
        {size, size - 6, 1, "checksum is wrong"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Path path = small_file();
        damage_file(path.text, cases[i].size, cases[i].place, cases[i].mask);
        Dataset dataset = {0};
        assert_fails_with(dataset_add(&dataset, path.text, NULL), cases[i].cause);
        dataset_close(&dataset);
    }
}

static void a_folder_gives_all_its_games_files_and_no_others(void **state) {
    (void)state;
    const Path folder = scratch_folder("games_folder");
    Random random = {3};
    int plies = write_random_games(path_join(folder.text, "a.games").text, &random, 200, 60);
    plies += write_random_games(path_join(folder.text, "b.games").text, &random, 5, 60);
    assert_ok(file_replace(path_join(folder.text, "notes.txt").text, "notes", 5));
    assert_ok(file_replace(path_join(folder.text, "._a.games").text, "\0\5\26\7", 4));
    assert_ok(file_replace(path_join(folder.text, "empty.games").text, "", 0));
    Dataset dataset = {0};
    assert_ok(dataset_add(&dataset, folder.text, NULL));
    assert_int_equal(dataset.plies, plies);
    dataset_close(&dataset);
}

static void hindsight_alone_teaches_each_side_its_own_result(void **state) {
    (void)state;
    const Position start = start_position();
    for (int plies = 1; plies <= 2; plies++) {
        GameRecord record;
        random_record(&(Random){4}, &start, plies, &record);
        record.result = WHITE_WINS;
        Sample samples[2];
        int count = 0;
        assert_ok(samples_from_game(&record, (Labelling){1, 1e9}, samples, &count));
        assert_int_equal(count, plies);
        for (int ply = 0; ply < plies; ply++)
            assert_float_equal(sample_target(&samples[ply]), ply == 0, 1e-4F);
        record.moves[0] = NO_MOVE;
        assert_fails_with(samples_from_game(&record, (Labelling){1, 1}, samples, &count),
                          "illegal");
    }
}

static void with_tactics_a_capture_gives_a_ceiling_and_a_mate_a_target(void **state) {
    (void)state;
    Position position = position_of("6k1/5ppp/8/8/8/2n5/1P3PPP/R5K1 w");
    GameRecord record = {.start = position, .plies = 3, .result = WHITE_WINS};
    static const char *const MOVES[] = {"bxc3", "Kh8", "Ra8"};
    const Score scores[] = {0, -100, mate_in(1)};
    for (int ply = 0; ply < record.plies; ply++) {
        const Position before = position;
        record.moves[ply] = move_of(&before, MOVES[ply]);
        record.scores[ply] = (int16_t)scores[ply];
        position_play(&before, record.moves[ply], &position);
    }
    Sample samples[3];
    int count = 0;
    assert_ok(samples_from_game(&record, (Labelling){0, 6, false}, samples, &count));
    assert_int_equal(count, 1);
    assert_ok(samples_from_game(&record, (Labelling){0, 6, true}, samples, &count));
    assert_int_equal(count, 3);
    assert_true(samples[0].is_ceiling && !samples[1].is_ceiling && !samples[2].is_ceiling);
    assert_float_equal(sample_target(&samples[0]), 0.53F, 1e-3F);
    assert_float_equal(sample_target(&samples[2]), 1, 1e-3F);
}

static void a_file_of_version_1_is_read_whole(void **state) {
    (void)state;
    const Path path = small_file();
    damage_file(path.text, file_size(path.text), MAGIC_BYTES, (uint8_t)(GAMES_FORMAT.version ^ 1));
    Dataset dataset = {0};
    assert_ok(dataset_add(&dataset, path.text, NULL));
    assert_int_equal(file_header_version(dataset.files[0].bytes), 1);
    assert_int_equal(dataset.plies, GAMES * PLIES);
    dataset_close(&dataset);
}

static void play_that_was_broken_off_looks_back_from_its_last_score(void **state) {
    (void)state;
    const Position start = start_position();
    GameRecord record;
    random_record(&(Random){4}, &start, 2, &record);
    record.scores[1] = 100;
    for (record.result = SIDE_LINE; record.result <= UNFINISHED; record.result++) {
        Sample samples[2];
        int count = 0;
        assert_ok(samples_from_game(&record, (Labelling){1, 1e9}, samples, &count));
        assert_int_equal(count, 2);
        assert_float_equal(sample_target(&samples[0]), 0.36F, 1e-3F);
        assert_float_equal(sample_target(&samples[1]), 0.64F, 1e-3F);
    }
}

static Status expect_the_games_checksum(void *context, const GameRecord *record,
                                        uint32_t checksum) {
    uint32_t *of_game = context;
    assert_int_equal(checksum == *of_game, record->result == SIDE_LINE);
    *of_game = checksum;
    return success();
}

static void side_lines_are_held_out_with_their_game(void **state) {
    (void)state;
    enum { RECORDS = 900, RECORDS_PER_GAME = 9 };
    const Position start = start_position();
    Random random = {5};
    GameStore store;
    assert_ok(game_store_open(&store, scratch_folder("games_side_lines").text, 1));
    for (int i = 0; i < RECORDS; i++) {
        GameRecord record;
        random_record(&random, &start, 20, &record);
        record.result = i % RECORDS_PER_GAME == 0 ? DRAWN : SIDE_LINE;
        assert_ok(game_store_add(&store, &record));
    }
    game_store_close(&store);
    Dataset dataset = {0};
    assert_ok(dataset_add(&dataset, store.path.text, NULL));
    assert_int_equal(dataset.games, RECORDS / RECORDS_PER_GAME);
    assert_true(dataset.chunk_count > 2);
    uint32_t of_game = 0;
    for (int i = 0; i < dataset.chunk_count; i++)
        assert_ok(chunk_visit(dataset.chunks[i], expect_the_games_checksum, &of_game));
    dataset_close(&dataset);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_survives_encoding),
        cmocka_unit_test(piece_codes_beyond_the_castling_rooks_are_refused),
        cmocka_unit_test(a_file_cut_or_zeroed_anywhere_keeps_its_whole_games),
        cmocka_unit_test(a_bad_file_names_its_cause),
        cmocka_unit_test(a_folder_gives_all_its_games_files_and_no_others),
        cmocka_unit_test(hindsight_alone_teaches_each_side_its_own_result),
        cmocka_unit_test(with_tactics_a_capture_gives_a_ceiling_and_a_mate_a_target),
        cmocka_unit_test(a_file_of_version_1_is_read_whole),
        cmocka_unit_test(play_that_was_broken_off_looks_back_from_its_last_score),
        cmocka_unit_test(side_lines_are_held_out_with_their_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
