#include "tests/support/assert_in.h"
#include "tests/support/endings.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"
#include "tests/support/tiered_eval.h"

static Evaluator evaluator;

// Lines grow and shrink, and only some positions are scored, as in a search.
static void wander(Random *random, const Network *network, const TieredEvaluator *tiered) {
    Position line[MAX_PLY + 1] = {random_any_start(random)};
    tiered->start(&evaluator, network, line);
    Position *top = line;
    for (int i = 0; i < MAX_PLY; i++) {
        const Move move = random_move(random, top);
        if (top > line && (move == NO_MOVE || random_below(random, 3) == 0)) {
            evaluator_pop(&evaluator);
            top--;
        } else if (move != NO_MOVE) {
            evaluator_push(&evaluator, top + 1, position_play(top, move, top + 1));
            top++;
        }
        Position scored = *top;
        if (!in_check(top) && random_below(random, 4) == 0)
            position_pass(top, &scored);
        if (random_below(random, 2))
            assert_in(&scored, tiered->score(&evaluator, &scored) == fresh_score(network, &scored));
    }
}

static void incremental_scores_on_every_tier_equal_fresh_ones(void **state) {
    (void)state;
    const Shape shapes[] = {
        shape_of(WIDTH_STEP, MAX_KING_BUCKETS), related_shape(4 * WIDTH_STEP, 1, 3 * WIDTH_STEP),
        related_shape(3 * WIDTH_STEP, 3, USUAL_RELATION_WIDTH), shape_of(MAX_WIDTH, 1)};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Network network = random_network_of(&random, shapes[i]);
        for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++)
            for (int game = 0; game < 40; game++)
                wander(&random, &network, FOR_TIER(tiered_evaluator, tier));
        network_destroy(&network);
    }
}

static void swapping_colours_or_wings_leaves_the_score_alone(void **state) {
    (void)state;
    Random random = {2};
    Network network =
        random_network_of(&random, related_shape(WIDTH_STEP, MAX_KING_BUCKETS, WIDTH_STEP));
    for (int i = 0; i < 10000; i++) {
        const Position position = random_any_start(&random);
        const Position image = mirrored(&position, i % 2 ? FLIP_RANKS : FLIP_FILES);
        assert_in(&position, fresh_score(&network, &position) == fresh_score(&network, &image));
    }
    network_destroy(&network);
}

static void material_alone_is_the_exact_count(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        Score score;
    } CASES[] = {
        {"4k3/8/8/8/8/8/P7/4K3 w", 100},  {"4k3/8/8/8/8/8/8/N3K3 b", -300},
        {"b3k3/8/8/8/8/8/8/4K3 b", 300},  {"4k3/8/8/8/8/8/8/R3K3 w", 500},
        {"q3k3/8/8/8/8/8/8/4K3 w", -900}, {"rnb1k3/pp6/8/8/8/8/P7/QQ2K3 w", 600},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_int_equal(fresh_score(NULL, &position), CASES[i].score);
    }
}

// The network's definition, in integers too wide to overflow.
static Score score_by_definition(const Network *network, const Position *position) {
    const int bucket = output_bucket_of(&network->shape, count_squares(occupied_squares(position)));
    AttackMap attacks;
    Relations relations;
    map_attacks(position, &attacks);
    list_relations(position, &attacks, &relations);
    int64_t total = 0;
    for (int i = 0; i < 2 * network->shape.width; i++) {
        const Color side = position->side ^ (i / network->shape.width);
        const View view = view_from(network, position, side);
        int64_t neuron = network_row(network, BIAS_ROW)[i % network->shape.width];
        for (Bitboard rest = occupied_squares(position); rest;) {
            const Square square = pop_square(&rest);
            const Feature feature = feature_of(view, piece_on(position, square), square);
            neuron += network_row(network, feature)[i % network->shape.width];
        }
        for (int j = 0;
             j < relations.count && i % network->shape.width < network->shape.relation_width; j++)
            neuron += network_relation_row(
                network, relation_seen_by(side, relations.list[j]))[i % network->shape.width];
        neuron = clamp_int64(neuron, 0, INPUT_ONE);
        total += neuron * neuron * network_outputs(network, bucket)[i];
    }
    const int64_t output = network->output_bias[bucket] +
                           total * CENTIPAWNS_PER_UNIT / (INPUT_ONE * INPUT_ONE * OUTPUT_ONE);
    return clamp_int(material_balance(position) +
                         (Score)clamp_int64(output, -MAX_POSITIONAL, MAX_POSITIONAL),
                     -MAX_EVAL, MAX_EVAL);
}

static void check_odd_material(Random *random, const Network *network) {
    static const char *const FULL_BOARDS[] = {
        "kn5Q/nnQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w",
        "knQQQQQQ/nnQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK b"};
    for (int i = 0; i < 200; i++) {
        const Position position =
            i < COUNT_OF(FULL_BOARDS) ? position_of(FULL_BOARDS[i]) : random_odd_position(random);
        const bool is_by_rule = ending_rule_name(&position) != NULL;
        const Score expected = score_by_definition(network, &position);
        for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++) {
            FOR_TIER(tiered_evaluator, tier)->start(&evaluator, network, &position);
            const Score score = FOR_TIER(tiered_evaluator, tier)->score(&evaluator, &position);
            assert_in(&position, !is_decisive(score) && (is_by_rule || score == expected));
        }
    }
}

static void extreme_material_and_weights_neither_overflow_nor_reach_mate_scores(void **state) {
    (void)state;
    Random random = {3};
    Network network = random_network_of(&random, related_shape(2 * WIDTH_STEP, 1, WIDTH_STEP));
    check_odd_material(&random, &network);
    for (int signs = 0; signs < 4; signs++) {
        for (int i = 0; i < (BIAS_ROW + 1) * network.shape.width; i++)
            network.inputs[i] = signs & 1 ? MAX_INPUT_WEIGHT : -MAX_INPUT_WEIGHT;
        for (int i = 0; i < RELATION_COUNT * WIDTH_STEP; i++)
            network.relations[i] = signs & 1 ? MAX_RELATION_WEIGHT : -MAX_RELATION_WEIGHT;
        for (int i = 0; i < MAX_OUTPUT_BUCKETS * 2 * network.shape.width; i++)
            network.outputs[i] = signs & 2 ? MAX_OUTPUT_WEIGHT : -MAX_OUTPUT_WEIGHT;
        check_odd_material(&random, &network);
    }
    network_destroy(&network);
}

static void against_a_bare_king_progress_scores_higher(void **state) {
    (void)state;
    static const struct {
        const char *before, *after;
    } CASES[] = {
        {"8/8/8/4k3/8/4K3/8/1R6 w", "4k3/8/4K3/8/8/8/8/1R6 w"},   // to the edge
        {"4k3/8/8/8/8/4K3/8/1Q6 w", "4k3/8/4K3/8/8/8/8/1Q6 w"},   // the king comes closer
        {"4k3/8/4K3/8/8/8/8/2B2B2 w", "k7/8/K7/8/8/8/8/2B2B2 w"}, // to any corner
        {"k7/8/K7/8/8/8/8/2B2N2 w", "7k/8/7K/8/8/8/8/3N2B1 w"},   // to the bishop's corner
        {"7k/8/7K/8/8/8/8/3B1N2 w", "k7/8/K7/8/8/8/8/2N2B2 w"},
    };
    Network network = random_network(&(Random){4}, WIDTH_STEP);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position before = position_of(CASES[i].before), after = position_of(CASES[i].after);
        assert_in(&before, fresh_score(&network, &before) > material_balance(&before));
        assert_in(&after, fresh_score(&network, &after) > fresh_score(&network, &before));
    }
    network_destroy(&network);
}

static void baring_the_king_is_not_worth_a_rook(void **state) {
    (void)state;
    Network silent = {0};
    assert_ok(network_create(shape_of(WIDTH_STEP, 1), &silent));
    const Position before = position_of("8/8/4k3/4b3/8/8/8/K1N1R2B w"),
                   after = position_of("8/8/8/4k3/8/8/8/K1N4B w");
    assert_true(fresh_score(&silent, &after) < fresh_score(&silent, &before));
    network_destroy(&silent);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(incremental_scores_on_every_tier_equal_fresh_ones),
        cmocka_unit_test(swapping_colours_or_wings_leaves_the_score_alone),
        cmocka_unit_test(material_alone_is_the_exact_count),
        cmocka_unit_test(extreme_material_and_weights_neither_overflow_nor_reach_mate_scores),
        cmocka_unit_test(against_a_bare_king_progress_scores_higher),
        cmocka_unit_test(baring_the_king_is_not_worth_a_rook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
