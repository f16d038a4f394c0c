#include "tests/support/variation.h"

#include "search/tt.h"

static TranspositionTable tt;
static ThreadPool *pool;

static int create_tt(void **state) {
    (void)state;
    return pool_create(1, &pool).ok && tt_resize(&tt, 1, pool).ok ? 0 : -1;
}

static int destroy_tt(void **state) {
    (void)state;
    tt_destroy(&tt);
    pool_destroy(pool);
    return 0;
}

static TtEntry round_trip(const char *fen, TtEntry entry, int stored_ply, int probed_ply) {
    const Position position = position_of(fen);
    tt_clear(&tt, pool);
    tt_start_search(&tt);
    assert_int_equal(tt_probe(&tt, &position, 0).score, NO_SCORE);
    tt_store(&tt, &position, stored_ply, entry);
    return tt_probe(&tt, &position, probed_ply);
}

static void entry_comes_back_as_stored(void **state) {
    (void)state;
    static const TtEntry ENTRIES[] = {
        {.move = 0x7FFF, .score = MAX_EVAL, .depth = MAX_PLY, .bound = EXACT, .was_pv = true},
        {.move = 1, .score = -MAX_EVAL, .depth = 1, .bound = UPPER_BOUND},
        {.bound = LOWER_BOUND}};
    for (const TtEntry *entry = ENTRIES; entry < ENTRIES + COUNT_OF(ENTRIES); entry++) {
        const TtEntry found = round_trip(INITIAL_FEN, *entry, 3, 9);
        assert_true(found.move == entry->move && found.score == entry->score &&
                    found.depth == entry->depth && found.bound == entry->bound &&
                    found.was_pv == entry->was_pv);
    }
}

static void mate_keeps_its_distance_from_the_position(void **state) {
    (void)state;
    const TtEntry win = {.score = mate_in(4 + 5), .bound = EXACT},
                  loss = {.score = mated_in(4 + 6), .bound = EXACT};
    for (int ply = 0; ply < 40; ply += 3) {
        assert_int_equal(round_trip(INITIAL_FEN, win, 4, ply).score, mate_in(ply + 5));
        assert_int_equal(round_trip(INITIAL_FEN, loss, 4, ply).score, mated_in(ply + 6));
    }
}

static void mate_beyond_the_fifty_move_limit_or_the_stack_proves_nothing(void **state) {
    (void)state;
    const TtEntry entry = {.score = mate_in(11), .bound = EXACT};
    assert_int_equal(round_trip("7k/8/8/8/8/8/8/KR6 w - - 89", entry, 0, 0).bound, EXACT);
    assert_int_equal(round_trip("7k/8/8/8/8/8/8/KR6 w - - 90", entry, 0, 0).bound, NO_BOUND);
    assert_int_equal(round_trip(INITIAL_FEN, entry, 0, MAX_PLY - 5).bound, NO_BOUND);
}

static void known_win_beyond_the_fifty_move_limit_proves_nothing(void **state) {
    (void)state;
    const TtEntry entry = {.score = KNOWN_WIN - 15, .bound = EXACT};
    assert_int_equal(round_trip("7k/8/8/8/8/8/P7/K7 w - - 85", entry, 0, 0).bound, EXACT);
    assert_int_equal(round_trip("7k/8/8/8/8/8/P7/K7 w - - 86", entry, 0, 0).bound, NO_BOUND);
}

static void failed_resize_keeps_the_contents(void **state) {
    (void)state;
    const Position position = position_of(INITIAL_FEN);
    round_trip(INITIAL_FEN, (TtEntry){.score = 55, .bound = EXACT}, 0, 0);
    assert_fails_with(tt_resize(&tt, SIZE_MAX / 2, pool), "no memory");
    assert_int_equal(tt_probe(&tt, &position, 0).score, 55);
}

// A deadline that has passed stands for a machine that is slow to supply memory.
static void large_tt_is_usable_at_once_and_whole_later(void **state) {
    (void)state;
    const Position position = position_of(INITIAL_FEN);
    assert_ok(tt_resize_by(&tt, 65, pool, 0));
    assert_in_range(tt.bucket_count, 1, tt.capacity - 1);
    while (tt.growth) {
        tt_start_search(&tt);
        tt_store(&tt, &position, 0, (TtEntry){.score = 55, .bound = EXACT});
        assert_int_equal(tt_probe(&tt, &position, 0).score, 55);
        clock_sleep(1);
    }
    assert_int_equal(tt.bucket_count * sizeof(Bucket), 65 << 20);
    round_trip(INITIAL_FEN, NO_TT_ENTRY, 0, 0);
}

static void tt_that_is_still_growing_can_be_resized(void **state) {
    (void)state;
    assert_ok(tt_resize_by(&tt, 130, pool, 0));
    assert_fails_with(tt_resize(&tt, SIZE_MAX / 2, pool), "no memory");
    assert_non_null(tt.growth);
    assert_ok(tt_resize_by(&tt, 131, pool, 0));
    assert_ok(tt_resize(&tt, 1, pool));
    assert_null(tt.growth);
    assert_int_equal(tt.bucket_count * sizeof(Bucket), 1 << 20);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entry_comes_back_as_stored),
        cmocka_unit_test(mate_keeps_its_distance_from_the_position),
        cmocka_unit_test(mate_beyond_the_fifty_move_limit_or_the_stack_proves_nothing),
        cmocka_unit_test(known_win_beyond_the_fifty_move_limit_proves_nothing),
        cmocka_unit_test(failed_resize_keeps_the_contents),
        cmocka_unit_test(large_tt_is_usable_at_once_and_whole_later),
        cmocka_unit_test(tt_that_is_still_growing_can_be_resized),
    };
    return cmocka_run_group_tests(tests, create_tt, destroy_tt);
}
