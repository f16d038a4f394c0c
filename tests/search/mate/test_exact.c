#include "engine/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/setup.h"
#include "engine/play.h"
#include "search/mate/exact.h"
#include "tests/support/random_positions.h"
#include "tests/support/support.h"

// The length of the mate, or 0. Its line must play out to checkmate.
static int proven_mate(const Game *game, const MateQuery *query) {
    MateResult result;
    assert_ok(mate_prove(game, query, &result));
    if (result.outcome == NO_MATE)
        return 0;
    assert_int_equal(result.outcome, MATE_FOUND);
    assert_int_equal(result.best.line.length, plies_to_mate(result.best.score));
    Game played = *game;
    for (int i = 0; i < result.best.line.length; i++) {
        MoveList legal;
        list_legal_moves(&played.position, &legal);
        assert_true(move_list_contains(&legal, result.best.line.moves[i]));
        game_play(&played, result.best.line.moves[i]);
    }
    assert_int_equal(game_outcome(&played), CHECKMATE);
    return moves_to_mate(result.best.score);
}

static void the_shortest_mate_is_found_within_the_laws(void **state) {
    (void)state;
    static const struct {
        const char *fen, *played, *only;
        int limit, expected;
    } CASES[] = {
        {"kbK5/pp6/1P6/8/8/8/8/R7 w", "", "", 5, 2}, // Ra6, by zugzwang
        {"kbK5/pp6/1P6/8/8/8/8/R7 w", "", "", 1, 0},
        {"kbK5/pp6/1P6/8/8/8/8/R7 w", "", "Ra2", 2, 0},
        {"8/k1P5/2K5/8/8/8/8/8 w", "", "", 3, 2}, // c8=R, since a queen stalemates
        {"8/k1P5/2K5/8/8/8/8/8 w", "", "c8=Q", 3, 0},
        {"8/8/8/8/8/8/7R/k3K2R w K", "", "O-O", 1, 1},
        {"7k/8/5K2/8/8/8/8/R7 w - - 97 1", "", "", 4, 2}, // mate on the hundredth ply
        {"7k/8/5K2/8/8/8/8/R7 w - - 98 1", "", "", 4, 0},
        {"7k/8/5K2/8/8/8/8/R7 w", "Kg6 Kg8 Kf6 Kh8", "Kg6", 2, 2},
        {"7k/8/5K2/8/8/8/8/R7 w", "Kg6 Kg8 Kf6 Kh8 Kg6 Kg8 Kf6 Kh8", "Kg6", 2, 0},
        {"7k/8/5K2/8/8/8/8/B7 b", "", "", 1000, 0},
        {"k7/1Q6/1K6/8/8/8/8/8 b", "", "", 3, 0},
        {"7k/8/6K1/8/8/8/8/R7 w", "", "", 0, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game game = {position_of(CASES[i].fen)};
        assert_ok(game_play_text(&game, text_of(CASES[i].played)));
        MoveList only = {0};
        if (CASES[i].only[0])
            only.moves[only.count++] = move_of(&game.position, CASES[i].only);
        const int found = proven_mate(&game, &(MateQuery){CASES[i].limit, &only});
        if (found != CASES[i].expected)
            fail_msg("case %d gives %d", i, found);
    }
}

// Whether the attacker, who moves when `plies` is odd, mates within that many.
static bool mates_by_definition(const Position *position, int plies, bool is_root) {
    MoveList legal;
    list_legal_moves(position, &legal);
    const bool attacks = plies % 2 == 1;
    if (legal.count == 0)
        return !attacks && in_check(position);
    if (plies == 0 || (!is_root && position->halfmove_clock >= FIFTY_MOVES))
        return false;
    for (int i = 0; i < legal.count; i++) {
        Position after;
        position_play(position, legal.moves[i], &after);
        if (mates_by_definition(&after, plies - 1, false) == attacks)
            return attacks;
    }
    return !attacks;
}

static void the_prover_agrees_with_the_definition(void **state) {
    (void)state;
    Random random = {1};
    int longest = 0;
    for (int i = 0; i < 200; i++) {
        Game game = {random_position(&random)};
        if (game.position.en_passant == NO_SQUARE && i % 2)
            game.position.halfmove_clock = (uint16_t)(94 + random_below(&random, 6));
        int expected = 0;
        for (int moves = 1; moves <= 3 && !expected; moves++)
            expected = mates_by_definition(&game.position, 2 * moves - 1, true) ? moves : 0;
        assert_int_equal(proven_mate(&game, &(MateQuery){3}), expected);
        longest += expected == 3;
    }
    assert_true(longest > 0);
}

static bool has_had_enough(void *context, uint64_t nodes) {
    return nodes >= *(const uint64_t *)context;
}

static void it_stops_soon_after_it_is_told(void **state) {
    (void)state;
    const Game game = {start_position()};
    uint64_t budget = 20000;
    MateResult result;
    assert_ok(mate_prove(&game, &(MateQuery){50, NULL, has_had_enough, &budget}, &result));
    assert_int_equal(result.outcome, MATE_SEARCH_STOPPED);
    assert_in_range(result.nodes, budget, budget + 2000);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shortest_mate_is_found_within_the_laws),
        cmocka_unit_test(the_prover_agrees_with_the_definition),
        cmocka_unit_test(it_stops_soon_after_it_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
