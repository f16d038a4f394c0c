#include "tests/support/variation.h"

#include "search/tt.h"

static Table table;
static Crew *crew;

static int create_table(void **state) {
    (void)state;
    return crew_create(1, &crew).ok && table_resize(&table, 1, crew).ok ? 0 : -1;
}

static int destroy_table(void **state) {
    (void)state;
    table_destroy(&table);
    crew_destroy(crew);
    return 0;
}

static Entry round_trip(const char *fen, Entry entry, int stored_ply, int probed_ply) {
    const Position position = position_of(fen);
    table_clear(&table, crew);
    table_start_search(&table);
    assert_int_equal(table_probe(&table, &position, 0).score, NO_SCORE);
    table_store(&table, &position, stored_ply, entry);
    return table_probe(&table, &position, probed_ply);
}

static void entry_comes_back_as_stored(void **state) {
    (void)state;
    static const Entry ENTRIES[] = {
        {.move = 0x7FFF, .score = MAX_EVAL, .depth = MAX_PLY, .bound = EXACT, .was_pv = true},
        {.move = 1, .score = -MAX_EVAL, .depth = 1, .bound = UPPER_BOUND},
        {.bound = LOWER_BOUND}};
    for (const Entry *entry = ENTRIES; entry < ENTRIES + COUNT_OF(ENTRIES); entry++) {
        const Entry found = round_trip(INITIAL_FEN, *entry, 3, 9);
        assert_true(found.move == entry->move && found.score == entry->score &&
                    found.depth == entry->depth && found.bound == entry->bound &&
                    found.was_pv == entry->was_pv);
    }
}

static void mate_keeps_its_distance_from_the_position(void **state) {
    (void)state;
    const Entry win = {.score = mate_in(4 + 5), .bound = EXACT},
                loss = {.score = mated_in(4 + 6), .bound = EXACT};
    for (int ply = 0; ply < 40; ply += 3) {
        assert_int_equal(round_trip(INITIAL_FEN, win, 4, ply).score, mate_in(ply + 5));
        assert_int_equal(round_trip(INITIAL_FEN, loss, 4, ply).score, mated_in(ply + 6));
    }
}

static void mate_beyond_the_fifty_move_limit_or_the_stack_proves_nothing(void **state) {
    (void)state;
    const Entry entry = {.score = mate_in(11), .bound = EXACT};
    assert_int_equal(round_trip("7k/8/8/8/8/8/8/KR6 w - - 89", entry, 0, 0).bound, EXACT);
    assert_int_equal(round_trip("7k/8/8/8/8/8/8/KR6 w - - 90", entry, 0, 0).bound, NO_BOUND);
    assert_int_equal(round_trip(INITIAL_FEN, entry, 0, MAX_PLY - 5).bound, NO_BOUND);
}

static void failed_resize_keeps_the_contents(void **state) {
    (void)state;
    const Position position = position_of(INITIAL_FEN);
    round_trip(INITIAL_FEN, (Entry){.score = 55, .bound = EXACT}, 0, 0);
    assert_fails_with(table_resize(&table, SIZE_MAX / 2, crew), "no memory");
    assert_int_equal(table_probe(&table, &position, 0).score, 55);
}

// A deadline that has passed stands for a machine that is slow to supply memory.
static void large_table_is_usable_at_once_and_whole_later(void **state) {
    (void)state;
    const Position position = position_of(INITIAL_FEN);
    assert_ok(table_resize_by(&table, 65, crew, 0));
    assert_in_range(table.bucket_count, 1, table.capacity - 1);
    while (table.growth) {
        table_start_search(&table);
        table_store(&table, &position, 0, (Entry){.score = 55, .bound = EXACT});
        assert_int_equal(table_probe(&table, &position, 0).score, 55);
        clock_sleep(1);
    }
    assert_int_equal(table.bucket_count * sizeof(Bucket), 65 << 20);
    round_trip(INITIAL_FEN, NO_ENTRY, 0, 0);
}

static void table_that_is_still_growing_can_be_resized(void **state) {
    (void)state;
    assert_ok(table_resize_by(&table, 130, crew, 0));
    assert_fails_with(table_resize(&table, SIZE_MAX / 2, crew), "no memory");
    assert_non_null(table.growth);
    assert_ok(table_resize_by(&table, 131, crew, 0));
    assert_ok(table_resize(&table, 1, crew));
    assert_null(table.growth);
    assert_int_equal(table.bucket_count * sizeof(Bucket), 1 << 20);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entry_comes_back_as_stored),
        cmocka_unit_test(mate_keeps_its_distance_from_the_position),
        cmocka_unit_test(mate_beyond_the_fifty_move_limit_or_the_stack_proves_nothing),
        cmocka_unit_test(failed_resize_keeps_the_contents),
        cmocka_unit_test(large_table_is_usable_at_once_and_whole_later),
        cmocka_unit_test(table_that_is_still_growing_can_be_resized),
    };
    return cmocka_run_group_tests(tests, create_table, destroy_table);
}
