// Play below full strength. The searcher has no network, so that none can change the results.
#include "tests/support/variation.h"

#include "search/searcher.h"
#include "search/skill/skill.h"

#include <string.h>

static Searcher *searcher;

static SearchResult search_at(Rating elo, const Game *game, Random *random) {
    Limits limits = {0};
    limit_strength(&limits, elo, &game->position, random_next(random));
    const SearchResult result = searcher_run(searcher, game, &limits, NULL, NULL);
    check_variation(game, &result.best);
    return result;
}

// `elos` is by colour.
static void play_out(Game *game, const Rating elos[COLOR_COUNT], int most_plies, Random *random) {
    searcher_forget(searcher);
    for (int ply = 0; ply < most_plies && game_outcome(game) == IN_PROGRESS; ply++) {
        const SearchResult result = search_at(elos[game->position.side], game, random);
        game_play(game, first_move(&result.best));
    }
}

static void each_rating_sees_further_and_judges_better_than_the_last(void **state) {
    (void)state;
    const Position position = position_of(BUSY_FEN);
    Limits last = {.handicap = {piece_value(KNIGHT) / 2, 100, 200}};
    for (Rating elo = WEAKEST_ELO; elo <= STRONGEST_ELO; elo++) {
        Limits limits = {0};
        limit_strength(&limits, elo, &position, 0);
        assert_true(limits.soft_nodes.given && limits.soft_nodes.value >= last.soft_nodes.value);
        assert_in_range(limits.handicap.noise, 1, last.handicap.noise);
        assert_in_range(limits.handicap.ignorance_percent, 0, last.handicap.ignorance_percent);
        assert_in_range(limits.handicap.oversight_percent, 0, last.handicap.oversight_percent);
        assert_in_range(limits.handicap.instinct_percent, 1, 200);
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
        for (Rating elo = WEAKEST_ELO; elo <= 2400; elo += 10) {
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

static void natural_move_has_more_appeal_than_an_odd_one(void **state) {
    (void)state;
    static const struct {
        const char *fen, *moves, *natural, *odd;
    } CASES[] = {
        {INITIAL_FEN, "", "Nf3", "Nh3"},
        {INITIAL_FEN, "", "e4", "g4"},
        {INITIAL_FEN, "e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O", "Kf1"},
        {INITIAL_FEN, "e4 e5 Nf3 Nc6 Bc4 Bc5", "d3", "Bf1"},
        {INITIAL_FEN, "e4 e5 Nf3 Nc6 Bb5 a6", "Ba4", "h3"},
        {INITIAL_FEN, "e4 d5", "exd5", "a3"},
        {INITIAL_FEN, "e4 c5 Nf3 d6", "Bb5", "Ba6"},
        {"r3k2r/ppp2ppp/7B/8/8/8/PPP2PPP/2n2RK1 w kq", "", "Bxc1", "Bxg7"},
        {"8/1P6/7k/8/8/8/8/4K3 w", "", "b8Q", "b8R"},
        {"8/6p1/7k/8/1P4P1/8/8/K7 w", "", "b5", "Kb1"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = game_after(CASES[i].fen, CASES[i].moves).position;
        if (appeal_of(&position, move_of(&position, CASES[i].natural)) <=
            appeal_of(&position, move_of(&position, CASES[i].odd)))
            fail_msg("%s is not preferred to %s", CASES[i].natural, CASES[i].odd);
    }
}

static void a_quiet_move_that_the_policy_slights_is_odd(void **state) {
    (void)state;
    Network network = {0};
    assert_ok(network_load_built_in(&network));
    const Position position = game_after(INITIAL_FEN, "e4 e5 Nf3 Nc6 Bc4 Bc5").position;
    const Move natural = move_of(&position, "O-O"), odd = move_of(&position, "Rg1");
    const Score oddness = oddness_of(network.policy, &position, odd);
    assert_in_range(oddness, oddness_of(network.policy, &position, natural) + 1, piece_value(PAWN));
    assert_int_equal(oddness_of(network.policy, &position, move_of(&position, "Bxf7")), 0);
    assert_int_equal(oddness_of(NULL, &position, odd), 0);
    const Handicap handicap = {.instinct_percent = 100};
    assert_int_equal(bias_towards(&handicap, network.policy, &position, odd),
                     appeal_of(&position, odd) - oddness);
    network_destroy(&network);
}

static void a_search_that_ends_at_once_shows_the_plain_evaluation(void **state) {
    (void)state;
    const Game game = game_after(INITIAL_FEN, "");
    Limits limits = {.nodes = limit_of(1)};
    limit_strength(&limits, 1500, &game.position, 1);
    const Variation best = searcher_run(searcher, &game, &limits, NULL, NULL).best;
    assert_int_equal(best.depth, 0);
    assert_true(best.score >= -limits.handicap.noise && best.score <= limits.handicap.noise);
}

static void long_backward_and_uncovered_captures_are_missed_more(void **state) {
    (void)state;
    const Position position = position_of("B3k3/8/8/8/8/2n5/1P4n1/R2n2K1 w");
    static const struct {
        const char *capture, *last_move;
    } EASIEST_FIRST[] = {{"bxc3", "a1a2"}, {"Rxd1", "a1a2"}, {"Rxd1", "b1c3"}, {"Bxg2", "a1a2"}};
    int missed_before = 0;
    for (int i = 0; i < COUNT_OF(EASIEST_FIRST); i++) {
        const char *last = EASIEST_FIRST[i].last_move;
        const Sight sight = {1, encode_move(square_from_name(last[0], last[1]),
                                            square_from_name(last[2], last[3]), NORMAL)};
        int missed = 0;
        for (uint64_t seed = 0; seed < 1000; seed++)
            missed += overlooks(&(Handicap){.oversight_percent = 80, .seed = seed}, &position,
                                move_of(&position, EASIEST_FIRST[i].capture), sight);
        assert_true(missed > missed_before);
        missed_before = missed;
    }
}

// Returns how many positions down from here have a custom.
static int count_customs(const Game *game) {
    MoveList moves = {0};
    int count = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const Move move = customary_move(&game->position, seed);
        assert_int_equal(move == NO_MOVE, customary_move(&game->position, 0) == NO_MOVE);
        if (move == NO_MOVE)
            return 0;
        if (move_list_contains(&moves, move))
            continue;
        Game next = *game;
        game_play(&next, moves.moves[moves.count++] = move);
        count += count_customs(&next);
    }
    return count + 1;
}

static void club_level_opens_as_people_do_and_castles(void **state) {
    (void)state;
    const Game start = game_after(INITIAL_FEN, "");
    assert_int_equal(count_customs(&start), 18);
    Random random = {7};
    int kings_pawn = 0, castled = 0;
    for (int i = 0; i < 40; i++) {
        Game game = start;
        searcher_forget(searcher);
        for (int ply = 0; ply < 40 && game_outcome(&game) == IN_PROGRESS; ply++) {
            const SearchResult result = search_at(1500, &game, &random);
            const Move move = first_move(&result.best);
            if (ply == 0) {
                assert_non_null(strstr("e2e4 d2d4 c2c4 g1f3", move_to_uci(move, CHESS960).text));
                kings_pawn += move == move_of(&start.position, "e4");
                // The liking for a move is no part of its score.
                assert_in_range(result.best.score + 50, 0, 100);
            }
            castled += move_kind(move) == CASTLING;
            game_play(&game, move);
        }
    }
    assert_in_range(kings_pawn, 12, 30);
    assert_in_range(castled, 52, 80);
}

static void weakest_level_mates_a_bare_king(void **state) {
    (void)state;
    static const char *const FENS[] = {"8/8/8/4k3/8/8/8/R3K3 w", "8/8/4k3/8/8/8/8/3QK3 w",
                                       "8/8/8/4k3/8/8/8/2B1KB2 w", "8/8/8/4k3/8/8/8/1NB1K3 w"};
    // With any network, a rule judges a bare king in its place.
    Network network;
    assert_ok(network_load_built_in(&network));
    searcher_set_network(searcher, &network);
    Random random = {2};
    for (int i = 0; i < COUNT_OF(FENS); i++) {
        Game game = game_after(FENS[i], "");
        play_out(&game, (Rating[]){WEAKEST_ELO, 2600}, FIFTY_MOVES, &random);
        assert_int_equal(game_outcome(&game), CHECKMATE);
    }
    searcher_set_network(searcher, NULL);
    network_destroy(&network);
}

static void no_level_repeats_its_game(void **state) {
    (void)state;
    Random random = {3};
    for (Rating elo = WEAKEST_ELO; elo <= STRONGEST_ELO; elo += 1300) {
        Game games[2];
        for (int i = 0; i < 2; i++) {
            games[i] = game_after(INITIAL_FEN, "");
            play_out(&games[i], (Rating[]){elo, elo}, 24, &random);
        }
        assert_int_not_equal(games[0].position.key, games[1].position.key);
    }
}

static void much_higher_rating_wins(void **state) {
    (void)state;
    Random random = {4};
    for (Color strong = WHITE; strong < COLOR_COUNT; strong++) {
        Rating elos[COLOR_COUNT] = {900, 900};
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
    return !searcher_create(1, &searcher).ok;
}

static int end_searcher(void **state) {
    (void)state;
    searcher_destroy(searcher);
    return 0;
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rating_sees_further_and_judges_better_than_the_last),
        cmocka_unit_test(every_level_takes_what_hangs_and_mates_in_one),
        cmocka_unit_test(weakest_level_may_forget_a_knight_but_never_its_queen),
        cmocka_unit_test(natural_move_has_more_appeal_than_an_odd_one),
        cmocka_unit_test(a_quiet_move_that_the_policy_slights_is_odd),
        cmocka_unit_test(a_search_that_ends_at_once_shows_the_plain_evaluation),
        cmocka_unit_test(long_backward_and_uncovered_captures_are_missed_more),
        cmocka_unit_test(club_level_opens_as_people_do_and_castles),
        cmocka_unit_test(weakest_level_mates_a_bare_king),
        cmocka_unit_test(no_level_repeats_its_game),
        cmocka_unit_test(much_higher_rating_wins),
        cmocka_unit_test(more_threads_add_no_strength),
    };
    return cmocka_run_group_tests(tests, start_searcher, end_searcher);
}
