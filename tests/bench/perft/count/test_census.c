// Distinct positions, and the statistics that are gathered from them.
#include "bench/perft/count/stats.h"
#include "tests/support/naive.h"
#include "tests/support/random_positions.h"
#include "tests/support/shell.h"

static Stats stats_of(const Position *position, int depth, size_t megabytes) {
    const PerftSettings settings = {.threads = 2, .table_megabytes = megabytes};
    Census census;
    Stats stats;
    assert_ok(census_create(&census, position, &settings));
    assert_ok(stats_count(&census, depth, &stats));
    census_destroy(&census);
    return stats;
}

static void statistics_match_the_published_tables_in_any_memory(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int depth;
        uint64_t counts[STAT_COUNT];
    } CASES[] = {{START_FEN, 5, {4865609, 82719, 258, 0, 0, 27351, 6, 0, 347}},
                 {KIWIPETE, 4, {4085603, 757163, 1929, 128013, 15172, 25523, 42, 6, 43}},
                 {ROOK_ENDING, 5, {674624, 52051, 1165, 0, 0, 52950, 1292, 3, 0}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        for (size_t megabytes = 0; megabytes <= 16; megabytes += 16) {
            const Stats stats = stats_of(&position, CASES[i].depth, megabytes);
            for (Stat stat = 0; stat < STAT_COUNT; stat++)
                assert_int_equal(stats.of[stat].low, CASES[i].counts[stat]);
        }
    }
}

static void a_mate_or_the_castling_rook_gives_no_discovered_or_double_check(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        uint64_t checks, discovered, doubled, mates;
    } CASES[] = {{"5k2/8/8/8/8/8/8/4K2R w K -", 3, 0, 0, 0},
                 {"3rkr2/3p1p2/8/8/4N3/8/8/K3R3 w - -", 8, 0, 0, 8},
                 {"4k3/8/8/8/4N3/8/8/K3R3 w - -", 8, 6, 2, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        const Stats stats = stats_of(&position, 1, 0);
        assert_int_equal(stats.of[STAT_CHECKS].low, CASES[i].checks);
        assert_int_equal(stats.of[STAT_DISCOVERED_CHECKS].low, CASES[i].discovered);
        assert_int_equal(stats.of[STAT_DOUBLE_CHECKS].low, CASES[i].doubled);
        assert_int_equal(stats.of[STAT_MATES].low, CASES[i].mates);
    }
}

static void any_position_comes_back_whole_and_counts_as_the_naive_generator_does(void **state) {
    (void)state;
    Random random = {4};
    const PerftSettings settings = {.threads = 1};
    for (int i = 0; i < 200; i++) {
        const Position position = random_any_start(&random);
        Census census;
        assert_ok(census_create(&census, &position, &settings));
        const Position unpacked = census_position(&census, 0);
        assert_int_equal(unpacked.key, position.key);
        Stats stats;
        assert_ok(stats_count(&census, 2, &stats));
        const NaiveBoard board = naive_board_of(&position);
        assert_int_equal(stats.of[STAT_NODES].low, naive_perft(&board, 2));
        census_destroy(&census);
    }
}

static void distinct_positions_match_the_published_counts_in_one_pass_or_many(void **state) {
    (void)state;
    static const uint64_t PUBLISHED[] = {20, 400, 5362, 72078, 822518};
    static const struct {
        size_t megabytes;
        int depth;
    } CASES[] = {{1, 4}, {16, 5}};
    const Position start = position_of(START_FEN);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const PerftSettings settings = {.table_megabytes = CASES[i].megabytes};
        Census census;
        assert_ok(census_create(&census, &start, &settings));
        for (int ply = 1; ply <= CASES[i].depth; ply++) {
            uint64_t distinct;
            assert_ok(census_count(&census, ply, &distinct));
            assert_int_equal(distinct, PUBLISHED[ply - 1]);
        }
        census_destroy(&census);
    }
}

static void what_would_take_too_long_or_overflow_is_refused(void **state) {
    (void)state;
    const PerftSettings settings = {.threads = 1};
    const Position crowded = position_of(KIWIPETE), bare = position_of("k7/8/8/8/8/8/8/7K w");
    Census census;
    uint64_t distinct;
    assert_ok(census_create(&census, &crowded, &settings));
    assert_fails_with(census_count(&census, 5, &distinct), "give --hash more");
    census_destroy(&census);
    Stats stats;
    assert_ok(census_create(&census, &bare, &settings));
    assert_fails_with(stats_count(&census, 40, &stats), "too large to be exact");
    census_destroy(&census);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statistics_match_the_published_tables_in_any_memory),
        cmocka_unit_test(a_mate_or_the_castling_rook_gives_no_discovered_or_double_check),
        cmocka_unit_test(any_position_comes_back_whole_and_counts_as_the_naive_generator_does),
        cmocka_unit_test(distinct_positions_match_the_published_counts_in_one_pass_or_many),
        cmocka_unit_test(what_would_take_too_long_or_overflow_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
