#include "bench/games/natural_play.h"
#include "bench/games/quick_params.h"
#include "bench/games/selfplay.h"
#include "bench/games/side_lines.h"
#include "bench/train/fit/dataset.h"
#include "engine/notation/setup.h"
#include "eval/material.h"
#include "tests/support/learning.h"

static void every_quick_value_lies_in_its_range(void **state) {
    (void)state;
    const Params quick = quick_params();
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const int value = parameter_get(&quick, &PARAMETERS[i]);
        assert_true(value >= PARAMETERS[i].lowest && value <= PARAMETERS[i].highest);
    }
}

static void clock_earns_its_increment_and_each_new_period(void **state) {
    (void)state;
    const Pace pace = {.clock = 100, .increment = 1, .period = 2};
    ChessClock clock = {100000};
    chess_clock_press(&clock, pace, 30000);
    assert_int_equal(clock.left, 71000);
    chess_clock_press(&clock, pace, 30000);
    assert_int_equal(clock.left, 142000);
    chess_clock_press(&clock, pace, 500000);
    assert_int_equal(clock.left, 1000);
}

static void only_shallow_games_are_quick(void **state) {
    (void)state;
    assert_true(is_quick((Pace){.nodes = 1000}));
    assert_false(is_quick((Pace){.nodes = 2000}));
    assert_false(is_quick((Pace){.clock = 2000, .increment = 20}));
}

static PlayTotals match_with_defaults(const Params *params) {
    const PlaySettings settings = {.players = {{.params = params}},
                                   .is_match = true,
                                   .pace.nodes = 100,
                                   .openings = UNBALANCED_OPENINGS,
                                   .games = 20,
                                   .threads = 1,
                                   .seed = 1};
    PlayTotals totals = {0};
    assert_ok(play_games(&settings, &totals));
    return totals;
}

// Equal players play the same game from both sides.
static void a_match_uses_the_parameters_it_is_given_however_quick(void **state) {
    (void)state;
    const Params quick = quick_params();
    assert_int_equal(match_with_defaults(NULL).score.pairs_by_half_points[2], 10);
    assert_int_not_equal(match_with_defaults(&quick).positions,
                         match_with_defaults(NULL).positions);
}

static void make_the_first_slow(void *context, Random *random, Params params[2]) {
    (void)context;
    (void)random;
    params[0] = params[1] = DEFAULT_PARAMS;
    params[0].STRETCH_BASE += 150;
}

static Status add_lead(void *context, const Params params[2], double lead) {
    (void)params;
    *(double *)context += lead;
    return success();
}

static void the_coach_hears_that_a_player_with_more_nodes_leads(void **state) {
    (void)state;
    double lead = 0;
    const PlaySettings settings = {.is_match = true,
                                   .coach = &(Coach){&lead, make_the_first_slow, add_lead},
                                   .is_like_self_play = true,
                                   .pace.nodes = 100,
                                   .openings = UNBALANCED_OPENINGS,
                                   .games = 20,
                                   .threads = 1,
                                   .seed = 1};
    PlayTotals totals = {0};
    assert_ok(play_games(&settings, &totals));
    assert_true(lead > 0);
    assert_int_equal((int)lead + 20, (int)(40 * rate_match(&totals.score).share + 0.5));
}

static void a_game_ends_soon_in_an_ending_that_a_rule_settles(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        bool adjudicates_wins;
        GameResult result;
        int fewest_plies, most_plies;
    } CASES[] = {
        {"8/8/8/4k3/8/8/8/1Q2K3 w", true, WHITE_WINS, 3, 6},
        {"8/8/8/4k3/8/8/8/1Q2K3 w", false, WHITE_WINS, 11, 100},
        {"8/8/4k3/8/8/4P3/4K3/8 b", true, DRAWN, 3, 6},
    };
    Network network = {0};
    Searcher *player = NULL;
    assert_ok(network_create(shape_of(WIDTH_STEP, 1), &network));
    assert_ok(searcher_create(1, &player));
    searcher_set_network(player, &network);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position start = position_of(CASES[i].fen);
        GameRecord record;
        play_game((Searcher *[]){player, player}, &start, (Pace){.nodes = 1000},
                  CASES[i].adjudicates_wins, &record);
        assert_int_equal(record.result, CASES[i].result);
        assert_in_range(record.plies, CASES[i].fewest_plies, CASES[i].most_plies);
    }
    searcher_destroy(player);
    network_destroy(&network);
}

static int count_arrivals(Searcher *player, const char *fen, Square square) {
    Random random = {1};
    int count = 0;
    for (int i = 0; i < 400; i++) {
        Position position = position_of(fen);
        assert_true(play_natural_plies(&position, (PlyRange){1, 1}, player, &random));
        count += contains(position.by_color[WHITE], square);
    }
    return count;
}

static void natural_play_follows_the_policy_but_makes_no_bad_move(void **state) {
    (void)state;
    const Square e4 = make_square(FILE_E, RANK_4), d4 = make_square(FILE_D, RANK_4);
    Network network = {0};
    Searcher *player = NULL;
    assert_ok(network_create(policy_shape(), &network));
    assert_ok(searcher_create(1, &player));
    assert_in_range(count_arrivals(player, INITIAL_FEN, e4), 8, 35);
    // White's king is on the kingside, so e4 is seen as d4. Its chance is e^3 times that of each of
    // the 19 other moves, and when flattened 5.6 times.
    network.policy[policy_row_at(POLICY_BIAS_ROW)] = 3 * POLICY_ONE / 2;
    network.policy[policy_row_at(FIRST_DESTINATION_ROW + d4)] = 2 * POLICY_ONE;
    searcher_set_network(player, &network);
    assert_in_range(count_arrivals(player, INITIAL_FEN, e4), 65, 120);
    assert_int_equal(count_arrivals(player, "4k3/pp6/8/8/3q4/2P5/PP6/R3K3 w", d4), 400);
    searcher_destroy(player);
    network_destroy(&network);
}

static bool occurs_in(const GameRecord *record, const Position *position) {
    Game game;
    game_start(&game, &record->start);
    for (int ply = 0; ply < record->plies && game.position.key != position->key; ply++)
        game_play(&game, record->moves[ply]);
    return game.position.key == position->key;
}

static void side_lines_start_off_the_game_and_leave_the_player_as_it_was(void **state) {
    (void)state;
    static SideLines lines;
    const Params quick = quick_params();
    const Pace pace = {.nodes = 200};
    const Position start = start_position();
    Searcher *player = NULL;
    assert_ok(searcher_create(1, &player));
    searcher_set_params(player, &quick);
    GameRecord game;
    play_game((Searcher *[]){player, player}, &start, pace, true, &game);
    // A short game may be over before the ply that is drawn for the first tree.
    Random random = {1};
    for (int tries = 0; tries < 20 && lines.count == 0; tries++)
        play_side_lines(player, &game, pace.nodes, &random, &lines);
    assert_in_range(lines.count, 8, MAX_SIDE_LINES);
    int strangers = 0;
    for (int i = 0; i < lines.count; i++) {
        assert_int_equal(lines.records[i].result, SIDE_LINE);
        assert_in_range(lines.records[i].plies, 1, SIDE_LINE_PLIES);
        assert_false(in_check(&lines.records[i].start));
        strangers += !occurs_in(&game, &lines.records[i].start);
    }
    assert_true(4 * strangers >= 3 * lines.count);
    assert_memory_equal(searcher_params(player), &quick, sizeof quick);
    searcher_destroy(player);
}

static void a_line_is_broken_off_at_the_first_of_its_limits(void **state) {
    (void)state;
    static const struct {
        LineEnd end;
        int plies;
    } CASES[] = {{{4, 0, 2000, SIDE_LINE}, 4},
                 {{4, 7, 2000, UNFINISHED}, 1},
                 {{4, 8, 2000, UNFINISHED}, 0},
                 {{4, 0, 400, UNFINISHED}, 1}};
    const Position start = position_of("4k3/pp6/8/8/3q4/2P5/P7/R3K3 w");
    Searcher *player = NULL;
    assert_ok(searcher_create(1, &player));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        GameRecord record;
        play_line(player, &start, 200, CASES[i].end, &record);
        assert_int_equal(record.plies, CASES[i].plies);
        assert_int_equal(record.result, CASES[i].end.result);
    }
    searcher_destroy(player);
}

// So short a search sees that the pawn hangs, and not the mate on the back rank.
static void a_move_is_taken_back_if_its_reply_refutes_it(void **state) {
    (void)state;
    const Position start = position_of("4r1k1/5ppp/8/p7/8/8/5PPP/R5K1 w");
    const Move greedy =
        encode_move(make_square(FILE_A, RANK_1), make_square(FILE_A, RANK_5), NORMAL);
    Searcher *player = NULL;
    assert_ok(searcher_create(1, &player));
    GameRecord record;
    play_line(player, &start, 3, (LineEnd){1, 0, 2000, SIDE_LINE}, &record);
    assert_int_equal(record.moves[0], greedy);
    assert_int_equal(record.scores[0], 0);
    searcher_forget(player);
    play_line(player, &start, 3, (LineEnd){2, 0, 2000, SIDE_LINE}, &record);
    assert_int_equal(record.plies, 2);
    assert_int_not_equal(record.moves[0], greedy);
    assert_int_equal(record.scores[0], -piece_value(PAWN));
    searcher_destroy(player);
}

static void a_forced_move_stays_and_gets_the_score_of_its_reply(void **state) {
    (void)state;
    const Position forced = position_of("r7/8/8/8/8/6k1/8/7K w");
    Searcher *player = NULL;
    assert_ok(searcher_create(1, &player));
    GameRecord record;
    play_line(player, &forced, 1, (LineEnd){4, 0, 2000, SIDE_LINE}, &record);
    assert_int_equal(record.plies, 2);
    assert_int_equal(record.scores[0], mated_in(2));
    assert_int_equal(record.scores[1], mate_in(1));
    const Position stalemating = position_of("k7/P7/1PP5/8/8/8/6q1/7K w");
    play_line(player, &stalemating, 1, (LineEnd){4, 0, 2000, SIDE_LINE}, &record);
    assert_int_equal(record.plies, 1);
    assert_int_equal(record.scores[0], DRAW);
    searcher_destroy(player);
}

static Status count_unfinished(void *context, const GameRecord *record, uint32_t checksum) {
    (void)checksum;
    *(int *)context += record->result == UNFINISHED;
    return success();
}

static int unfinished_of_forty(OpeningKind openings) {
    const Path folder = scratch_folder("selfplay_focused");
    const PlaySettings settings = {.is_focused = true,
                                   .folder = folder.text,
                                   .pace.nodes = 20,
                                   .openings = openings,
                                   .games = 40,
                                   .threads = 1,
                                   .seed = 1};
    assert_ok(play_games(&settings, &(PlayTotals){0}));
    Dataset dataset = {0};
    assert_ok(dataset_add(&dataset, folder.text, NULL));
    assert_int_equal(dataset.games, 40);
    int count = 0;
    for (int i = 0; i < dataset.chunk_count; i++)
        assert_ok(chunk_visit(dataset.chunks[i], count_unfinished, &count));
    dataset_close(&dataset);
    return count;
}

static void focused_play_breaks_off_most_varied_games_and_no_others(void **state) {
    (void)state;
    assert_in_range(unfinished_of_forty(VARIED_OPENINGS), 22, 38);
    assert_int_equal(unfinished_of_forty(BALANCED_OPENINGS), 0);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_quick_value_lies_in_its_range),
        cmocka_unit_test(natural_play_follows_the_policy_but_makes_no_bad_move),
        cmocka_unit_test(a_line_is_broken_off_at_the_first_of_its_limits),
        cmocka_unit_test(a_move_is_taken_back_if_its_reply_refutes_it),
        cmocka_unit_test(a_forced_move_stays_and_gets_the_score_of_its_reply),
        cmocka_unit_test(focused_play_breaks_off_most_varied_games_and_no_others),
        cmocka_unit_test(the_coach_hears_that_a_player_with_more_nodes_leads),
        cmocka_unit_test(a_game_ends_soon_in_an_ending_that_a_rule_settles),
        cmocka_unit_test(clock_earns_its_increment_and_each_new_period),
        cmocka_unit_test(only_shallow_games_are_quick),
        cmocka_unit_test(a_match_uses_the_parameters_it_is_given_however_quick),
        cmocka_unit_test(side_lines_start_off_the_game_and_leave_the_player_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
