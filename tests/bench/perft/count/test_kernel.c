// The counting itself. TURA_PERFT_POSITIONS sets how many random positions the kernel is tried on.
#include "bench/perft/count/kernel.h"
#include "bench/perft/count/perft.h"
#include "engine/movegen.h"
#include "engine/notation/setup.h"
#include "engine/os/memory.h"
#include "engine/play.h"
#include "tests/support/naive.h"
#include "tests/support/random_positions.h"
#include "tests/support/support.h"

#include <stdlib.h>

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

// Both methods on every tier that runs here. The first is the baseline tier's plain count.
typedef struct {
    int count;
    Perft *perfts[2 * TIER_COUNT];
} Counters;

static Counters counters_create(int threads, size_t megabytes) {
    Counters counters = {0};
    for (; counters.count < 2 * ((int)tier_best() + 1); counters.count++) {
        const PerftSettings settings = {(Tier)(counters.count / 2), threads, megabytes,
                                        .plain = counters.count % 2 == 0};
        assert_ok(perft_create(&settings, &counters.perfts[counters.count]));
    }
    return counters;
}

static void counters_destroy(const Counters *counters) {
    for (int i = 0; i < counters->count; i++)
        perft_destroy(counters->perfts[i]);
}

static Count total_of(Perft *perft, const Position *position, int depth) {
    Division division;
    assert_ok(perft_divide(perft, position, depth, &division));
    return division.total;
}

static void check_all(const Counters *counters, const Position *position, int depth,
                      uint64_t expected) {
    for (int i = 0; i < counters->count; i++) {
        const Count found = total_of(counters->perfts[i], position, depth);
        if (!counts_equal(found, count_of(expected)))
            fail_msg("%s at depth %d on %s (%s): %s, not %llu", fen_write(position, CHESS960).text,
                     depth, tier_name((Tier)(i / 2)), i % 2 ? "sieved" : "plain",
                     count_text(found).text, (unsigned long long)expected);
    }
}

// Scattered positions are rich in special moves; those from games are crowded.
static Position varied_position(Random *random) {
    if (random_below(random, 4) > 0)
        return random_below(random, 16) > 0 ? random_position(random) : random_odd_position(random);
    RandomGame game;
    const Position start =
        random_start(random, random_below(random, 2) ? CHESS960 : ORDINARY_CHESS);
    random_game(random, &start, random_below(random, 60), &game);
    return game.positions[game.length];
}

static void every_method_and_tier_gives_the_published_counts(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int depth;
        uint64_t count;
    } CASES[] = {
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4865609},
        {KIWIPETE, 0, 1},
        {KIWIPETE, 1, 48},
        {KIWIPETE, 4, 4085603},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11030083},
    };
    for (int threads = 1; threads <= 3; threads += 2) {
        const Counters counters = counters_create(threads, threads > 1);
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            const Position position = position_of(CASES[i].fen);
            check_all(&counters, &position, CASES[i].depth, CASES[i].count);
        }
        counters_destroy(&counters);
    }
}

static void every_method_and_tier_agrees_with_the_naive_generator(void **state) {
    (void)state;
    const Counters counters = counters_create(1, 0);
    Random random = {41};
    for (int i = 0; i < 300; i++) {
        const Position position = varied_position(&random);
        const NaiveBoard board = naive_board_of(&position);
        const int deepest = naive_perft(&board, 2) < 150 ? 4 : i % 4 == 0 ? 3 : 2;
        for (int depth = 1; depth <= deepest; depth++)
            check_all(&counters, &position, depth, naive_perft(&board, depth));
    }
    counters_destroy(&counters);
}

static long wanted_positions(void) {
    const char *wanted = getenv("TURA_PERFT_POSITIONS");
    return wanted ? strtol(wanted, NULL, 10) : 3000;
}

// The kernel is called directly, so that at depth 2 the sieve sees the position itself.
static void check_sieve(Workspace *workspace, const Position *position) {
    for (int depth = 2; depth <= 3; depth++) {
        const uint64_t plain =
            FOR_TIER(perft_kernel, tier_best())(workspace, position, depth, true);
        for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++)
            if (FOR_TIER(perft_kernel, tier)(workspace, position, depth, false) != plain)
                fail_msg("%s at depth %d on %s", fen_write(position, CHESS960).text, depth,
                         tier_name(tier));
    }
}

static void sieve_agrees_with_playing_every_move(void **state) {
    (void)state;
    // Eight pieces that reach one square, a shadow too long for its digits, and a square that is
    // attacked from both ends of a line. Chance hardly ever brings the first two.
    static const char *const EXTREMES[] = {"6bk/6pp/2N1N3/1N3N2/8/1N3N2/2N1N3/K7 w",
                                           "6nk/6pp/8/7K/2N5/8/r7/bq6 w",
                                           "6bk/6pp/8/r6r/8/2N5/PP6/K7 w"};
    Workspace *workspace = memory_acquire(sizeof *workspace);
    assert_non_null(workspace);
    Random random = {42};
    for (long i = 0; i < COUNT_OF(EXTREMES) + wanted_positions(); i++) {
        const Position position =
            i < COUNT_OF(EXTREMES) ? position_of(EXTREMES[i]) : varied_position(&random);
        check_sieve(workspace, &position);
    }
    memory_release(workspace, sizeof *workspace);
}

static void count_last_move(const Position *position, Move move, const Position *after,
                            uint64_t *counts) {
    const bool castles = move_kind(move) == CASTLING;
    const Square arrival =
        castles ? castled_rook_square(move_from(move), move_to(move)) : move_to(move);
    counts[STAT_NODES]++;
    counts[STAT_CAPTURES] += is_capture(position, move);
    counts[STAT_EN_PASSANT] += move_kind(move) == EN_PASSANT;
    counts[STAT_CASTLES] += castles;
    counts[STAT_PROMOTIONS] += is_promotion(move);
    if (!in_check(after))
        return;
    counts[STAT_CHECKS]++;
    if (count_legal_moves(after) == 0)
        counts[STAT_MATES]++;
    else if (has_several(after->checkers))
        counts[STAT_DOUBLE_CHECKS]++;
    else if (!contains(after->checkers, arrival))
        counts[STAT_DISCOVERED_CHECKS]++;
}

static void count_by_playing(const Position *position, int plies, uint64_t *counts) {
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        if (plies > 1)
            count_by_playing(&next, plies - 1, counts);
        else
            count_last_move(position, legal.moves[i], &next, counts);
    }
}

static void statistics_agree_with_playing_every_move(void **state) {
    (void)state;
    Workspace *workspace = memory_acquire(sizeof *workspace);
    assert_non_null(workspace);
    Random random = {43};
    for (long i = 0; i < wanted_positions(); i++) {
        const Position position = varied_position(&random);
        const int depth = i % 16 == 0 ? 3 : 1 + (int)(i % 2);
        uint64_t expected[STAT_COUNT] = {0};
        count_by_playing(&position, depth, expected);
        for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++) {
            uint64_t found[STAT_COUNT] = {0};
            FOR_TIER(stats_kernel, tier)(workspace, &position, depth, found);
            if (memcmp(found, expected, sizeof found) != 0)
                fail_msg("%s at depth %d on %s", fen_write(&position, CHESS960).text, depth,
                         tier_name(tier));
        }
    }
    memory_release(workspace, sizeof *workspace);
}

// The figure comes from counting the walks of two kings square by square, with big integers.
static void totals_are_exact_beyond_64_bits_and_refused_beyond_128(void **state) {
    (void)state;
    const PerftSettings settings = {tier_best(), 1, 16};
    Perft *perft = NULL;
    assert_ok(perft_create(&settings, &perft));
    const Position kings = position_of("7k/8/8/8/8/8/8/K7 w - -");
    assert_string_equal(count_text(total_of(perft, &kings, 30)).text, "982189827157809571559792");
    Division division;
    assert_fails_with(perft_divide(perft, &kings, MAX_PERFT_DEPTH, &division), "128 bits");
    perft_destroy(perft);
}

static void stop_at_first_report(void *stop, double share_done) {
    assert_true(share_done > 0 && share_done < 1);
    atomic_store((atomic_bool *)stop, true);
}

static void stopped_count_gives_no_total(void **state) {
    (void)state;
    atomic_bool stop = false;
    const PerftSettings settings = {
        tier_best(), 1, 1, .stop = &stop, .on_progress = stop_at_first_report, .context = &stop};
    Perft *perft = NULL;
    assert_ok(perft_create(&settings, &perft));
    const Position start = start_position();
    Division division;
    assert_fails_with(perft_divide(perft, &start, 8, &division), "stopped");
    perft_destroy(perft);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_and_tier_gives_the_published_counts),
        cmocka_unit_test(every_method_and_tier_agrees_with_the_naive_generator),
        cmocka_unit_test(sieve_agrees_with_playing_every_move),
        cmocka_unit_test(statistics_agree_with_playing_every_move),
        cmocka_unit_test(totals_are_exact_beyond_64_bits_and_refused_beyond_128),
        cmocka_unit_test(stopped_count_gives_no_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
