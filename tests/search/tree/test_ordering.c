// The move picker and the static exchange evaluation.
#include "tests/support/variation.h"

#include "engine/play.h"
#include "search/tree/move_picker.h"
#include "tests/support/learning.h"

static History history;

static Game random_game(Random *random) {
    Game game = game_after(random_below(random, 2) ? BUSY_FEN : INITIAL_FEN, "");
    wander(&game, random_below(random, 1 << random_below(random, 8)), random);
    return game;
}

// Legal, or any 16 bits, as a shared TT may give.
static Move random_hint(const MoveList *legal, Random *random) {
    const int kind = random_below(random, 4);
    if (kind == 0 || legal->count == 0)
        return NO_MOVE;
    return kind == 1 ? (Move)random_next(random) : legal->moves[random_below(random, legal->count)];
}

static void check_picker(const Position *position, bool skip_quiets, Random *random) {
    MoveList legal, picked = {0};
    list_legal_moves(position, &legal);
    PieceToHistory *continuation = &history.continuation[NO_PIECE][0];
    const RecentMoves recent = {{continuation, continuation, continuation}};
    const Move tt_move = random_hint(&legal, random);
    Picker picker;
    picker_start(&picker, &DEFAULT_PARAMS, position, threatened_squares(position), &history,
                 &recent, tt_move, random_hint(&legal, random));
    picker.skip_quiets = skip_quiets;
    for (Move move; (move = picker_next(&picker)) != NO_MOVE;) {
        assert_true(move_list_contains(&legal, move));
        assert_false(move_list_contains(&picked, move));
        picked.moves[picked.count++] = move;
    }
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        assert_int_equal(move_list_contains(&picked, move),
                         !skip_quiets || is_noisy(position, move));
        // Later positions then meet histories of every size.
        if (!is_noisy(position, move))
            reward_quiet(&history, &recent, position, threatened_squares(position), move,
                         history_bonus(&DEFAULT_PARAMS, 20) * (move % 2 ? 1 : -1));
    }
    if (move_list_contains(&picked, tt_move))
        assert_int_equal(picked.moves[0], tt_move);
}

static void picker_yields_each_legal_move_once_and_the_table_move_first(void **state) {
    (void)state;
    Random random = {7};
    for (int i = 0; i < 2000; i++) {
        const Game game = random_game(&random);
        check_picker(&game.position, i % 4 == 0, &random);
    }
    const Position crowded = position_of("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w");
    check_picker(&crowded, false, &random);
}

// With no history, so that the policy alone decides.
static void check_policy_order(const int16_t *policy, const Position *position) {
    static History blank;
    static PolicyCache cache;
    PieceToHistory *continuation = &blank.continuation[NO_PIECE][0];
    const RecentMoves recent = {{continuation, continuation, continuation}};
    MoveList quiet;
    Logit logits[MAX_MOVES];
    quiet.count = generate_moves(position, QUIET_MOVES, threatened_squares(position), quiet.moves);
    const Logit greatest = policy_logits(policy, position, quiet.moves, quiet.count, logits);
    Picker picker;
    picker_start(&picker, &DEFAULT_PARAMS, position, threatened_squares(position), &blank, &recent,
                 NO_MOVE, NO_MOVE);
    AttackMap attacks;
    map_attacks(position, &attacks);
    picker_use_policy(&picker, policy, &cache, &attacks);
    int last = INT32_MAX;
    for (Move move; (move = picker_next(&picker)) != NO_MOVE && quiet.count > 1;) {
        for (int i = 0; i < quiet.count; i++) {
            if (quiet.moves[i] != move)
                continue;
            const int weight = DEFAULT_PARAMS.ORDER_POLICY_WEIGHT;
            const int expected =
                DEFAULT_PARAMS.ORDER_POLICY_BONUS + (logits[i] - greatest) * weight / POLICY_ONE;
            assert_true(abs(picker_priority(&picker) - expected) <= weight / GAP_ONE + 2);
            assert_true(picker_priority(&picker) <= last);
            assert_true(last != INT32_MAX || greatest - logits[i] < POLICY_ONE / GAP_ONE);
            assert_true(last != INT32_MAX || picker_priority(&picker) > 0);
            last = picker_priority(&picker);
        }
    }
}

static void quiet_moves_come_by_their_logits_whether_or_not_it_is_cached(void **state) {
    (void)state;
    Random random = {9};
    Network network = random_network_of(&random, policy_shape());
    for (int i = 0; i < 300; i++) {
        const Position position = i > 0
                                      ? random_game(&random).position
                                      : position_of("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w");
        for (int visit = 0; visit < 2; visit++)
            check_policy_order(network.policy, &position);
    }
    network_destroy(&network);
}

static void moves_come_by_victim_then_as_the_killer_then_by_rule(void **state) {
    (void)state;
    static History blank;
    PieceToHistory *continuation = &blank.continuation[NO_PIECE][0];
    const RecentMoves recent = {{continuation, continuation, continuation}};
    const Position position = position_of("6k1/6pp/8/1r1p4/8/2N5/7P/R5K1 w");
    Picker picker;
    picker_start(&picker, &DEFAULT_PARAMS, &position, threatened_squares(&position), &blank,
                 &recent, NO_MOVE, move_of(&position, "h3"));
    assert_int_equal(picker_next(&picker), move_of(&position, "Nxb5"));
    assert_int_equal(picker_next(&picker), move_of(&position, "h3"));
    assert_true(picker_priority(&picker) > 0);
    assert_int_equal(picker_next(&picker), move_of(&position, "Ra8+"));
    const Position rich = position_of("7k/8/8/3r4/p7/2N5/8/6K1 w");
    picker_start(&picker, &DEFAULT_PARAMS, &rich, threatened_squares(&rich), &blank, &recent,
                 NO_MOVE, NO_MOVE);
    assert_int_equal(picker_next(&picker), move_of(&rich, "Nxd5"));
}

// What `side` gains by taking the piece worth `prize` on the square, or 0 if it had better not.
static Score slow_exchange(const Position *position, Square square, Bitboard occupied, Color side,
                           Score prize) {
    const Bitboard attackers = attackers_of(position, square, occupied) & occupied;
    for (PieceType type = PAWN; type <= KING; type++) {
        const Bitboard candidates = attackers & pieces(position, side, type);
        if (candidates)
            return max_int(0, prize - slow_exchange(position, square,
                                                    occupied ^ square_bit(first_square(candidates)),
                                                    opponent(side),
                                                    type == KING ? MATE : piece_value(type)));
    }
    return 0;
}

static Score slow_gain(const Position *position, Move move) {
    if (move_kind(move) == CASTLING)
        return 0;
    Position after;
    position_play(position, move, &after);
    const Square to = move_to(move);
    return -material_balance(&after) - material_balance(position) -
           slow_exchange(&after, to, occupied_squares(&after) ^ square_bit(to), after.side,
                         piece_value(type_of(piece_on(&after, to))));
}

static void assert_gain(const Position *position, Move move, Score gain) {
    for (Score threshold = gain - 401; threshold <= gain + 401; threshold += 100)
        for (Score near = threshold; near <= threshold + 2; near++)
            if (see_at_least(position, move, near) != (near <= gain))
                fail_msg("%s in %s gains %d, but not by the threshold %d",
                         move_to_san(position, move).text, fen_write(position, CHESS960).text, gain,
                         near);
}

static void exchanges_have_their_known_values(void **state) {
    (void)state;
    static const struct {
        const char *fen, *move;
        Score gain;
    } CASES[] = {
        {"7k/8/2p5/3p4/8/8/8/K2R4 w", "Rxd5", -400},
        {"3r3k/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5", 100}, // the second rook stands behind the first
        {"8/8/4k3/3p4/8/8/3R4/K2R4 w", "Rxd5", 100},  // the king may not recapture
        {"7k/8/8/3pP3/8/8/8/K7 w - d6", "exd6", 100},
        {"7k/P7/8/8/8/8/8/K7 w", "a8=Q", 800},
        {"1r5k/P7/8/8/8/8/8/K7 w", "a8=Q", -100},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_gain(&position, move_of(&position, CASES[i].move), CASES[i].gain);
    }
}

static void exchanges_agree_with_a_slow_reference(void **state) {
    (void)state;
    Random random = {8};
    for (int i = 0; i < 2000; i++) {
        const Game game = random_game(&random);
        MoveList legal;
        list_legal_moves(&game.position, &legal);
        for (int j = 0; j < legal.count; j++)
            assert_gain(&game.position, legal.moves[j], slow_gain(&game.position, legal.moves[j]));
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picker_yields_each_legal_move_once_and_the_table_move_first),
        cmocka_unit_test(quiet_moves_come_by_their_logits_whether_or_not_it_is_cached),
        cmocka_unit_test(moves_come_by_victim_then_as_the_killer_then_by_rule),
        cmocka_unit_test(exchanges_have_their_known_values),
        cmocka_unit_test(exchanges_agree_with_a_slow_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
