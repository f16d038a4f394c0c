// Play below full strength.
#include "tests/support/variation.h"

#include "search/searcher.h"
#include "search/skill.h"

static Network network;
static Searcher *searcher;

static SearchResult search_at(Elo elo, const Game *game, Random *random) {
    Limits limits = {0};
    limit_strength(&limits, elo, &game->position, random_next(random));
    const SearchResult result = searcher_run(searcher, game, &limits, NULL, NULL);
    check_variation(game, &result.best);
    return result;
}

// `elos` is by colour.
static void play_out(Game *game, const Elo elos[COLOR_COUNT], int most_plies, Random *random) {
    searcher_forget(searcher);
    for (int ply = 0; ply < most_plies && game_outcome(game) == IN_PROGRESS; ply++) {
        const SearchResult result = search_at(elos[game->position.side], game, random);
        game_play(game, first_move(&result.best));
    }
}

static void each_rating_sees_further_and_judges_better_than_the_last(void **state) {
    (void)state;
    const Position position = position_of(BUSY_FEN);
    Limits last = {.handicap = {MAX_NOISE, 100, 100}};
    for (Elo elo = WEAKEST_ELO; elo <= STRONGEST_ELO; elo++) {
        Limits limits = {0};
        limit_strength(&limits, elo, &position, 0);
        assert_true(limits.soft_nodes.given && limits.soft_nodes.value >= last.soft_nodes.value);
        assert_in_range(limits.handicap.noise, 1, last.handicap.noise);
        assert_in_range(limits.handicap.ignorance_percent, 0, last.handicap.ignorance_percent);
        assert_in_range(limits.handicap.oversight_percent, 0, last.handicap.oversight_percent);
        last = limits;
    }
    assert_int_equal(elo_of_level(0), WEAKEST_ELO);
    assert_true(elo_of_level(FULL_SKILL_LEVEL - 1) <= STRONGEST_ELO);
}

static void every_level_takes_what_hangs_and_mates_in_one(void **state) {
    (void)state;
    static const struct {
        const char *fen, *moves, *best;
    } CASES[] = {
        {INITIAL_FEN, "e4 d5 Qg4", "Bxg4"},
        {INITIAL_FEN, "e4 e5 Nf3 d6 Ng5", "Qxg5"},
        {INITIAL_FEN, "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4", "Qxd4"},
        {INITIAL_FEN, "f3 e5 g4", "Qh4"},
    };
    Random random = {1};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Game game = game_after(CASES[i].fen, CASES[i].moves);
        for (Elo elo = WEAKEST_ELO; elo <= 2400; elo += 10) {
            const SearchResult result = search_at(elo, &game, &random);
            assert_int_equal(first_move(&result.best), move_of(&game.position, CASES[i].best));
        }
    }
}

static void weakest_level_may_forget_a_knight_but_never_its_queen(void **state) {
    (void)state;
    const Game knight = game_after(INITIAL_FEN, "e4 Nf6 e5"),
               queen = game_after(INITIAL_FEN, "e4 d5 exd5 Qxd5 Nc3");
    Random random = {6};
    int forgotten = 0;
    for (int i = 0; i < 40; i++) {
        searcher_forget(searcher);
        SearchResult result = search_at(WEAKEST_ELO, &knight, &random);
        forgotten +=
            type_of(piece_on(&knight.position, move_from(first_move(&result.best)))) != KNIGHT;
        result = search_at(WEAKEST_ELO, &queen, &random);
        assert_int_equal(type_of(piece_on(&queen.position, move_from(first_move(&result.best)))),
                         QUEEN);
    }
    assert_in_range(forgotten, 5, 35);
}

static void weakest_level_mates_a_bare_king(void **state) {
    (void)state;
    static const char *const FENS[] = {"8/8/8/4k3/8/8/8/R3K3 w", "8/8/4k3/8/8/8/8/3QK3 w"};
    Random random = {2};
    for (int i = 0; i < 4; i++) {
        Game game = game_after(FENS[i % 2], "");
        play_out(&game, (Elo[]){WEAKEST_ELO, 2600}, FIFTY_MOVES, &random);
        assert_int_equal(game_outcome(&game), CHECKMATE);
    }
}

static void no_level_repeats_its_game(void **state) {
    (void)state;
    Random random = {3};
    for (Elo elo = WEAKEST_ELO; elo <= STRONGEST_ELO; elo += 1300) {
        Game games[2];
        for (int i = 0; i < 2; i++) {
            games[i] = game_after(INITIAL_FEN, "");
            play_out(&games[i], (Elo[]){elo, elo}, 24, &random);
        }
        assert_int_not_equal(games[0].position.key, games[1].position.key);
    }
}

static void much_higher_rating_wins(void **state) {
    (void)state;
    Random random = {4};
    for (Color strong = WHITE; strong < COLOR_COUNT; strong++) {
        Elo elos[COLOR_COUNT] = {900, 900};
        elos[strong] = 2300;
        Game game = game_after(INITIAL_FEN, "");
        play_out(&game, elos, 400, &random);
        assert_int_equal(game_outcome(&game), CHECKMATE);
        assert_int_not_equal(game.position.side, strong);
    }
}

static void more_threads_add_no_strength(void **state) {
    (void)state;
    const Game game = game_after(BUSY_FEN, "");
    SearchResult results[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(searcher_set_threads(searcher, 2 - i));
        searcher_forget(searcher);
        results[i] = search_at(STRONGEST_ELO, &game, &(Random){5});
    }
    assert_int_equal(results[0].nodes, results[1].nodes);
    assert_int_equal(results[0].best.score, results[1].best.score);
}

static int start_searcher(void **state) {
    (void)state;
    if (!network_load_built_in(&network).ok || !searcher_create(1, &searcher).ok)
        return -1;
    searcher_set_network(searcher, &network);
    return 0;
}

static int end_searcher(void **state) {
    (void)state;
    searcher_destroy(searcher);
    network_destroy(&network);
    return 0;
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rating_sees_further_and_judges_better_than_the_last),
        cmocka_unit_test(every_level_takes_what_hangs_and_mates_in_one),
        cmocka_unit_test(weakest_level_may_forget_a_knight_but_never_its_queen),
        cmocka_unit_test(weakest_level_mates_a_bare_king),
        cmocka_unit_test(no_level_repeats_its_game),
        cmocka_unit_test(much_higher_rating_wins),
        cmocka_unit_test(more_threads_add_no_strength),
    };
    return cmocka_run_group_tests(tests, start_searcher, end_searcher);
}
