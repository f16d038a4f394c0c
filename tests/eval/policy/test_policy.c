#include "engine/movegen.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"
#include "tests/support/tiered_eval.h"

// The numbers are part of the network's format, so they are spelled out here.
#define ORIGIN(type, square) (1537 + (type)*64 + (square))
#define DESTINATION(type, square) (1921 + (type)*64 + (square))
#define TACTICS(type, footing, plight, checks, menace)                                             \
    (((((type)*5 + (footing)) * 3 + (plight)) * 2 + (checks)) * 3 + (menace))
#define INFLUENCE(type, rescues, deserts, hangs, ring, before, after)                              \
    (4320 +                                                                                        \
     ((((((type)*2 + (rescues)) * 2 + (deserts)) * 2 + (hangs)) * 3 + (ring)) * 3 + (before)) *    \
         3 +                                                                                       \
     (after))

enum { FIRST_TACTICS = 2369 };

// Valid until the next call.
static Scene scene_of(const Position *position) {
    static AttackMap attacks;
    Scene scene;
    map_attacks(position, &attacks);
    set_scene(position, &attacks, &scene);
    return scene;
}

static MoveFeatures features_of(const char *fen, const char *move) {
    const Position position = position_of(fen);
    const Scene scene = scene_of(&position);
    return describe_move(&scene, move_of(&position, move));
}

static void a_move_has_the_tactics_that_are_on_the_board(void **state) {
    (void)state;
    static const struct {
        const char *fen, *move;
        int tactics;
        Alarm alarm;
        bool is_on_ray;
    } CASES[] = {
        {INITIAL_FEN, "Nf3", TACTICS(KNIGHT, UNATTACKED, AT_EASE, 0, NO_MENACE)},
        {"r3k3/8/2p5/3N4/8/8/8/1K6 w", "Nc7+",
         TACTICS(KNIGHT, UNATTACKED, IN_DANGER, 1, MENACES_DEARER), PIECE_ALARM},
        {"7k/8/2p5/8/8/2N5/8/K7 w", "Nd5", TACTICS(KNIGHT, UNDER_CHEAPER, AT_EASE, 0, NO_MENACE)},
        {"3r3k/8/8/8/8/2N5/8/K7 w", "Nd5", TACTICS(KNIGHT, EN_PRISE, AT_EASE, 0, NO_MENACE),
         NO_ALARM, true},
        {"3r3k/8/8/8/4P3/2N5/8/K7 w", "Nd5", TACTICS(KNIGHT, COVERED, AT_EASE, 0, NO_MENACE),
         NO_ALARM, true},
        {"3r3k/5b2/8/8/4P3/2N5/8/K7 w", "Nd5", TACTICS(KNIGHT, OUTNUMBERED, AT_EASE, 0, NO_MENACE),
         NO_ALARM, true},
        {"2r4k/p7/8/8/8/2N5/1P6/K7 w", "Nb5",
         TACTICS(KNIGHT, UNATTACKED, ATTACKED, 0, MENACES_LOOSE)},
        {"3r3k/8/8/8/3P4/8/8/K7 w", "d5", TACTICS(PAWN, EN_PRISE, IN_DANGER, 0, NO_MENACE),
         PAWN_ALARM, true},
        {"r6k/8/8/8/8/8/8/K7 w", "Kb1", TACTICS(KING, UNATTACKED, IN_DANGER, 0, NO_MENACE),
         KING_ALARM},
        {"7k/8/8/8/8/7N/8/K6R w", "Nf2", TACTICS(KNIGHT, UNATTACKED, AT_EASE, 1, NO_MENACE)},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const MoveFeatures features = features_of(CASES[i].fen, CASES[i].move);
        assert_int_equal(features.rows[2], FIRST_TACTICS + CASES[i].tactics);
        assert_int_equal(features.bonuses[0],
                         (CASES[i].tactics * 4 + CASES[i].alarm) * 2 + CASES[i].is_on_ray);
    }
}

static void a_move_has_the_influence_that_is_on_the_board(void **state) {
    (void)state;
    static const struct {
        const char *fen, *move;
        int influence;
    } CASES[] = {
        {"3r3k/8/8/8/3P4/8/8/KR6 w", "Rd1", INFLUENCE(ROOK, 1, 0, 0, 0, 0, 0)},
        {"3r3k/8/8/8/3P4/8/8/K2R4 w", "Rg1", INFLUENCE(ROOK, 0, 1, 0, 2, 0, 0)},
        {"7k/1p6/8/p6p/8/8/8/KR6 w", "Rb5", INFLUENCE(ROOK, 0, 0, 0, 0, 1, 2)},
        {"3r3k/8/8/8/3P4/8/8/K7 w", "d5", INFLUENCE(SPECIAL_TYPE, 0, 0, 1, 0, 0, 0)},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(features_of(CASES[i].fen, CASES[i].move).bonuses[1], CASES[i].influence);
}

static void a_move_looks_the_same_for_either_side_on_either_wing(void **state) {
    (void)state;
    const MoveFeatures white = features_of("6k1/5p2/8/3b4/8/2N5/8/1K6 w", "Ne4"),
                       black = features_of("6k1/8/5n2/8/4B3/8/2P5/1K6 b", "Nd5");
    assert_memory_equal(&white, &black, sizeof white);
    assert_int_equal(white.rows[0], ORIGIN(KNIGHT, 18));
    assert_int_equal(white.rows[1], DESTINATION(KNIGHT, 28));
    assert_int_equal(features_of("4k3/8/8/8/8/8/8/4K2R w K", "O-O").rows[1],
                     DESTINATION(SPECIAL_TYPE, 0));
}

static Logit slow_logit(const int16_t *weights, const Position *position, Move move) {
    const Scene scene = scene_of(position);
    PositionRows rows;
    describe_position(&scene, &rows);
    const MoveFeatures features = describe_move(&scene, move);
    int64_t product = 0, bonuses = 0;
    for (int i = 0; i < rows.count; i++)
        for (int j = 0; j < ROWS_PER_MOVE; j++)
            for (int lane = 0; lane < POLICY_WIDTH; lane++)
                product += weights[rows.rows[i] * POLICY_WIDTH + lane] *
                           weights[features.rows[j] * POLICY_WIDTH + lane];
    for (int i = 0; i < ROWS_PER_MOVE; i++)
        assert_in_range(features.rows[i], FIRST_ORIGIN_ROW, POLICY_ROWS - 1);
    for (int i = 0; i < BONUSES_PER_MOVE; i++) {
        assert_in_range(features.bonuses[i], 0, POLICY_BONUSES - 1);
        bonuses += weights[POLICY_ROWS * POLICY_WIDTH + features.bonuses[i]];
    }
    return (Logit)(product / 128 + 4 * bonuses);
}

static void check_tiers(const int16_t *weights, const Position *position) {
    Move moves[MAX_MOVES];
    Logit logits[TIER_COUNT][MAX_MOVES];
    const int count = generate_moves(position, QUIET_MOVES, threatened_squares(position), moves);
    for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++)
        FOR_TIER(tiered_evaluator, tier)->rate(weights, position, moves, count, logits[tier]);
    for (int i = 0; i < count; i++) {
        const Logit expected = slow_logit(weights, position, moves[i]);
        for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++)
            assert_int_equal(logits[tier][i], expected);
    }
}

static void every_tier_agrees_with_a_slow_reference_up_to_the_largest_weights(void **state) {
    (void)state;
    Random random = {1};
    Network network = random_network_of(&random, policy_shape());
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 150; i++) {
            const Position position = random_any_start(&random);
            check_tiers(network.policy, &position);
        }
        for (int i = 0; i < POLICY_WEIGHT_COUNT; i++)
            network.policy[i] = MAX_POLICY_WEIGHT;
    }
    network_destroy(&network);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_has_the_tactics_that_are_on_the_board),
        cmocka_unit_test(a_move_has_the_influence_that_is_on_the_board),
        cmocka_unit_test(a_move_looks_the_same_for_either_side_on_either_wing),
        cmocka_unit_test(every_tier_agrees_with_a_slow_reference_up_to_the_largest_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
