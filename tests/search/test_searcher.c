// Whole searches, through the searcher's interface.
#include "search/skill/skill.h"
#include "tests/support/variation.h"

#include "engine/movegen.h"
#include "engine/os/thread.h"
#include "eval/material.h"
#include "search/searcher.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"

typedef struct {
    const Game *game;
    int lines, mates;
    Variation ranked[8]; // the last report of each of the first ranks
} Watch;

static void watch_variation(void *context, int rank, const Variation *variation,
                            const Progress *progress) {
    (void)progress;
    Watch *watch = context;
    check_variation(watch->game, variation);
    watch->mates += is_mate(variation->score);
    watch->lines = rank;
    if (rank <= COUNT_OF(watch->ranked))
        watch->ranked[rank - 1] = *variation;
}

static void assert_same_variation(const Variation *a, const Variation *b) {
    assert_int_equal(a->score, b->score);
    assert_int_equal(a->line.length, b->line.length);
    assert_memory_equal(a->line.moves, b->line.moves, (size_t)a->line.length * sizeof(Move));
}

static void assert_same_result(SearchResult a, SearchResult b) {
    assert_int_equal(a.nodes, b.nodes);
    assert_same_variation(&a.best, &b.best);
}

// Checks every report, and that the last one is the result.
static Watch watch_search(Searcher *searcher, const Game *game, Limits limits) {
    Watch watch = {.game = game};
    const Observer observer = {.context = &watch, .on_variation = watch_variation};
    const SearchResult result = searcher_run(searcher, game, &limits, NULL, &observer);
    assert_same_variation(&result.best, &watch.ranked[0]);
    return watch;
}

static Network network;

static Searcher *new_searcher(bool learned, int threads) {
    Searcher *searcher = NULL;
    assert_ok(searcher_create(1, &searcher));
    assert_ok(searcher_set_threads(searcher, threads));
    searcher_set_network(searcher, learned ? &network : NULL);
    return searcher;
}

static SearchResult search_afresh(Searcher *searcher, const Game *game, Limits limits) {
    searcher_forget(searcher);
    return searcher_run(searcher, game, &limits, NULL, NULL);
}

static void nothing_is_remembered_of_another_network(void **state) {
    (void)state;
    Network other = random_network(&(Random){9}, WIDTH_STEP);
    const Game game = game_after(INITIAL_FEN, "");
    const Limits limits = {.depth = limit_of(5)};
    Searcher *used = new_searcher(true, 1), *fresh = new_searcher(false, 1);
    searcher_run(used, &game, &limits, NULL, NULL);
    searcher_set_network(used, &other);
    searcher_set_network(fresh, &other);
    assert_same_result(searcher_run(used, &game, &limits, NULL, NULL),
                       searcher_run(fresh, &game, &limits, NULL, NULL));
    searcher_destroy(used);
    searcher_destroy(fresh);
    network_destroy(&other);
}

static void one_thread_repeats_itself_whatever_came_before(void **state) {
    (void)state;
    const Limits limits[] = {{.depth = limit_of(6)}, {.nodes = limit_of(4321)}};
    Random random = {4};
    for (int learned = 0; learned < 2; learned++) {
        Searcher *used = new_searcher(learned, 1);
        for (int i = 0; i < 8; i++) {
            Game game = game_after(INITIAL_FEN, "");
            wander(&game, random_below(&random, 120), &random);
            Searcher *fresh = new_searcher(learned, 1);
            assert_same_result(search_afresh(used, &game, limits[i % 2]),
                               searcher_run(fresh, &game, &limits[i % 2], NULL, NULL));
            searcher_destroy(fresh);
        }
        searcher_destroy(used);
    }
}

static void all_tiers_search_the_same_tree(void **state) {
    (void)state;
    const Limits limits = {.nodes = limit_of(8000)};
    Random random = {5};
    for (int i = 0; i < 8; i++) {
        Searcher *searcher = new_searcher(i % 2, 1);
        Game game = game_after(BUSY_FEN, "");
        wander(&game, 10 * i, &random);
        const SearchResult best = search_afresh(searcher, &game, limits);
        for (Tier tier = TIER_BASELINE; tier < tier_best(); tier++) {
            searcher_set_tier(searcher, tier);
            assert_same_result(search_afresh(searcher, &game, limits), best);
        }
        searcher_destroy(searcher);
    }
}

typedef struct {
    Searcher *searcher;
    Game game;
    SearchResult result;
} Errand;

static void run_errand(void *context) {
    Errand *errand = context;
    errand->result =
        search_afresh(errand->searcher, &errand->game, (Limits){.nodes = limit_of(40000)});
}

static void two_searchers_at_once_are_independent(void **state) {
    (void)state;
    Errand errands[2];
    SearchResult alone[2];
    Thread threads[2];
    for (int i = 0; i < 2; i++) {
        errands[i] = (Errand){new_searcher(i, 1), game_after(BUSY_FEN, "")};
        run_errand(&errands[i]);
        alone[i] = errands[i].result;
    }
    for (int i = 0; i < 2; i++)
        assert_true(thread_start(&threads[i], run_errand, &errands[i]));
    for (int i = 0; i < 2; i++) {
        thread_join(&threads[i]);
        assert_same_result(errands[i].result, alone[i]);
        searcher_destroy(errands[i].searcher);
    }
}

// Each game is played on with one TT, so that later searches meet the mates of earlier ones.
static void lines_are_sound_wherever_the_search_is_cut_short(void **state) {
    (void)state;
    static const char *const FENS[] = {
        "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1",  "8/8/8/3k4/8/8/8/KQQ5 w - - 0 1",
        "7k/8/5K2/8/8/8/8/R7 w - - 88 90",  "6k1/5ppp/8/8/8/2q5/5PPP/RR1Q2K1 w - - 0 1",
        "k7/2K5/8/1P6/8/8/6p1/8 w - - 0 1", BUSY_FEN};
    Random random = {6};
    for (int threads = 1; threads <= 2; threads++) {
        int mates = 0;
        for (int round = 0; round < 4 * COUNT_OF(FENS); round++) {
            Searcher *searcher = new_searcher(round / COUNT_OF(FENS) % 2, threads);
            Game game = game_after(FENS[round % COUNT_OF(FENS)], "");
            wander(&game, random_below(&random, 6), &random);
            for (int ply = 0; ply < 12 && game_outcome(&game) == IN_PROGRESS; ply++) {
                const int nodes = 1 + random_below(&random, 16 << random_below(&random, 11));
                const Limits limits = {.nodes = limit_of(nodes), .lines = ply % 5 == 4 ? 3 : 1};
                const Watch watch = watch_search(searcher, &game, limits);
                mates += watch.mates;
                game_play(&game, first_move(&watch.ranked[0]));
            }
            searcher_destroy(searcher);
        }
        assert_true(mates > 100);
    }
}

static void mate_limit_finds_the_mate(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int moves;
    } CASES[] = {{"6k1/5ppp/8/8/8/8/8/3R2K1 w", 1},
                 {"7k/8/8/8/8/8/R7/1R4K1 w", 2},
                 {"r6k/6pp/7N/8/8/1Q6/8/6K1 w", 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Searcher *searcher = new_searcher(false, 1);
        const Game game = game_after(CASES[i].fen, "");
        const Watch watch =
            watch_search(searcher, &game, (Limits){.mate = limit_of(CASES[i].moves)});
        assert_int_equal(watch.ranked[0].score, mate_in(2 * CASES[i].moves - 1));
        searcher_destroy(searcher);
    }
}

static void check_ranking(const Watch *watch) {
    for (int i = 1; i < watch->lines; i++) {
        assert_true(watch->ranked[i].score <= watch->ranked[i - 1].score);
        assert_int_equal(watch->ranked[i].depth, watch->ranked[0].depth);
        assert_true(watch->ranked[i].depth > 0 && !watch->ranked[i].is_lower_bound);
        for (int j = 0; j < i; j++)
            assert_int_not_equal(first_move(&watch->ranked[i]), first_move(&watch->ranked[j]));
    }
}

static void several_lines_are_distinct_and_ranked(void **state) {
    (void)state;
    // The knight can take a queen or a rook.
    const Game game = game_after("7k/8/2q5/5r2/3N4/8/PP4PP/6K1 w - - 0 1", "");
    for (int threads = 1; threads <= 2; threads++) {
        Searcher *searcher = new_searcher(false, threads);
        const Watch watch =
            watch_search(searcher, &game, (Limits){.depth = limit_of(4), .lines = 6});
        assert_int_equal(watch.lines, 6);
        assert_int_equal(first_move(&watch.ranked[0]), move_of(&game.position, "Nxc6"));
        assert_int_equal(watch.ranked[0].depth, 4);
        check_ranking(&watch);
        const Limits too_many = {.depth = limit_of(2), .lines = 500};
        assert_int_equal(watch_search(searcher, &game, too_many).lines,
                         count_legal_moves(&game.position));
        searcher_destroy(searcher);
    }
}

static void reports_are_honest_wherever_the_search_is_cut_short(void **state) {
    (void)state;
    Random random = {11};
    Searcher *searcher = new_searcher(true, 1);
    int bounds = 0;
    // Few searches end just after a fail-high, so it goes on until some have.
    for (int round = 0; round < 400 || bounds < 3; round++) {
        assert_true(round < 20000);
        Game game = game_after(round % 3 ? INITIAL_FEN : BUSY_FEN, "");
        wander(&game, random_below(&random, 14), &random);
        const Limits limits = {.nodes = limit_of(1 + random_below(&random, 64 << round % 7)),
                               .lines = round % 2 ? 1 : 2 + random_below(&random, 5)};
        const Watch watch = watch_search(searcher, &game, limits);
        check_ranking(&watch);
        // Only an open window yields a reply, so a move without one has no exact score.
        const Variation *best = &watch.ranked[0];
        if (best->depth > 1 && best->score != DRAW && !is_mate(best->score))
            assert_int_equal(best->is_lower_bound, best->line.length == 1);
        bounds += best->is_lower_bound;
    }
    searcher_destroy(searcher);
}

static void weakened_lines_are_ranked_too(void **state) {
    (void)state;
    Searcher *searcher = new_searcher(true, 1);
    const Game game = game_after(INITIAL_FEN, "e4 c5 Nf3 d6");
    for (Rating elo = WEAKEST_ELO; elo < STRONGEST_ELO; elo += 100) {
        Limits limits = {.nodes = limit_of(2000), .lines = 4};
        limit_strength(&limits, elo, &game.position, (uint64_t)elo);
        const Watch watch = watch_search(searcher, &game, limits);
        check_ranking(&watch);
    }
    searcher_destroy(searcher);
}

static void root_moves_restrict_this_search_only(void **state) {
    (void)state;
    const Game game = game_after("6k1/5ppp/8/8/8/8/8/3R2K1 w", "");
    const Move mate = move_of(&game.position, "Rd8");
    Searcher *searcher = new_searcher(false, 2);
    const Limits unrestricted = {.depth = limit_of(4)};
    Limits restricted = {.depth = limit_of(4), .lines = 5};
    restricted.root_moves =
        (MoveList){2, {move_of(&game.position, "Kh1"), move_of(&game.position, "Ra1")}};
    for (int round = 0; round < 2; round++) {
        Watch watch = watch_search(searcher, &game, restricted);
        assert_int_equal(watch.lines, 2);
        for (int i = 0; i < watch.lines; i++)
            assert_true(move_list_contains(&restricted.root_moves, first_move(&watch.ranked[i])));
        watch = watch_search(searcher, &game, unrestricted);
        assert_int_equal(first_move(&watch.ranked[0]), mate);
    }
    searcher_destroy(searcher);
}

static void stop_before_the_start_still_gives_a_legal_move(void **state) {
    (void)state;
    const Game game = game_after(BUSY_FEN, "");
    const Control control = {.stop = true};
    Searcher *searcher = new_searcher(true, 2);
    const SearchResult result = searcher_run(searcher, &game, &(Limits){0}, &control, NULL);
    check_variation(&game, &result.best);
    searcher_destroy(searcher);
}

static void a_score_does_not_depend_on_the_positions_before_it(void **state) {
    (void)state;
    Random random = {3};
    Searcher *searcher = NULL;
    assert_ok(searcher_create(1, &searcher));
    searcher_set_network(searcher, &network);
    for (int i = 0; i < 200; i++) {
        const Position position = random_position(&random);
        assert_int_equal(material_balance(&position) + searcher_positional(searcher, &position),
                         fresh_score(&network, &position));
    }
    searcher_destroy(searcher);
}

static int load_network(void **state) {
    (void)state;
    network = random_network(&(Random){1}, WIDTH_STEP);
    return 0;
}

static int free_network(void **state) {
    (void)state;
    network_destroy(&network);
    return 0;
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_remembered_of_another_network),
        cmocka_unit_test(a_score_does_not_depend_on_the_positions_before_it),
        cmocka_unit_test(one_thread_repeats_itself_whatever_came_before),
        cmocka_unit_test(all_tiers_search_the_same_tree),
        cmocka_unit_test(two_searchers_at_once_are_independent),
        cmocka_unit_test(lines_are_sound_wherever_the_search_is_cut_short),
        cmocka_unit_test(mate_limit_finds_the_mate),
        cmocka_unit_test(several_lines_are_distinct_and_ranked),
        cmocka_unit_test(reports_are_honest_wherever_the_search_is_cut_short),
        cmocka_unit_test(weakened_lines_are_ranked_too),
        cmocka_unit_test(root_moves_restrict_this_search_only),
        cmocka_unit_test(stop_before_the_start_still_gives_a_legal_move),
    };
    return cmocka_run_group_tests(tests, load_network, free_network);
}
