#include "engine/base/bytes.h"
#include "tests/support/learning.h"

static Path save(const Network *network) {
    const Path path = path_join(scratch_folder("network_file").text, "saved.net");
    assert_ok(network_save(network, path.text));
    return path;
}

static void assert_same_weights(const Network *a, const Network *b) {
    assert_true(shapes_are_equal(&a->shape, &b->shape));
    const size_t row = sizeof(int16_t) * a->shape.width;
    assert_memory_equal(a->inputs, b->inputs, input_row_count(&a->shape) * row);
    assert_memory_equal(a->outputs, b->outputs, 2 * a->shape.output_buckets * row);
    assert_memory_equal(a->output_bias, b->output_bias, sizeof a->output_bias);
    assert_memory_equal(a->relations, b->relations,
                        sizeof(int16_t) * RELATION_COUNT * a->shape.relation_width);
    if (a->policy)
        assert_memory_equal(a->policy, b->policy, sizeof(int16_t) * POLICY_WEIGHT_COUNT);
}

static void a_saved_network_loads_with_the_same_shape_and_weights(void **state) {
    (void)state;
    const Shape shapes[] = {related_shape(2 * WIDTH_STEP, 1, WIDTH_STEP),
                            shape_of(WIDTH_STEP, MAX_KING_BUCKETS),
                            policy_shape(),
                            {WIDTH_STEP, 3, 5, {2, 0, 1}, WIDTH_STEP, POLICY_WIDTH}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Network network = random_network_of(&(Random){1}, shapes[i]), loaded = {0};
        network.experience = 12345678901;
        if (i > 0)
            network.wdl = USUAL_WDL_MODEL;
        assert_ok(network_load(save(&network).text, &loaded));
        assert_same_weights(&loaded, &network);
        assert_memory_equal(&loaded.wdl, &network.wdl, sizeof loaded.wdl);
        assert_int_equal(loaded.experience, network.experience);
        network_destroy(&loaded);
        network_destroy(&network);
    }
}

static uint8_t *write_weights(uint8_t *out, const int16_t *weights, int count) {
    for (int i = 0; i < count; i++)
        out = bytes_write(out, (uint16_t)weights[i], 2);
    return out;
}

// The scores are those that Tura 0.1.0 gives with the same file.
static void a_file_of_version_1_evaluates_as_it_always_did(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        Score score;
    } CASES[] = {{INITIAL_FEN, -357}, {BUSY_FEN, -658}, {"8/5pk1/6p1/3r4/7P/1K4P1/5P2/2R5 b", -36}};
    static uint8_t bytes[1 << 17] = "TuraNet";
    Network network = random_network(&(Random){5}, WIDTH_STEP), loaded = {0};
    uint8_t *out = bytes_write(bytes_write(bytes + MAGIC_BYTES, 1, 4), WIDTH_STEP, 4);
    out = write_weights(out, network.inputs, 769 * WIDTH_STEP);
    out = write_weights(out, network.outputs, 16 * WIDTH_STEP);
    const size_t size = (size_t)(write_weights(out, network.output_bias, 8) - bytes) + SEAL_BYTES;
    bytes_seal(bytes, size);
    const Path path = path_join(scratch_folder("network_version_1").text, "old.net");
    assert_ok(file_replace(path.text, bytes, size));
    assert_ok(network_load(path.text, &loaded));
    assert_same_weights(&loaded, &network);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_int_equal(fresh_score(&loaded, &position), CASES[i].score);
    }
    network_destroy(&loaded);
    network_destroy(&network);
}

static void the_built_in_network_loads(void **state) {
    (void)state;
    Network network = {0};
    assert_ok(network_load_built_in(&network));
    network_destroy(&network);
}

static void only_a_network_without_a_policy_borrows_one_and_it_evaluates_as_before(void **state) {
    (void)state;
    const Shape plain = related_shape(2 * WIDTH_STEP, 2, WIDTH_STEP);
    const Shape shapes[] = {plain, shape_with(plain, (ShapeWishes){.adds_policy = true})};
    const Position position = position_of(BUSY_FEN);
    Network built_in = {0};
    assert_ok(network_load_built_in(&built_in));
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Network before = random_network_of(&(Random){3}, shapes[i]),
                after = random_network_of(&(Random){3}, shapes[i]);
        after.experience = 77;
        assert_ok(network_borrow_policy(&after));
        assert_int_equal(after.experience, 77);
        assert_int_equal(fresh_score(&after, &position), fresh_score(&before, &position));
        assert_memory_equal(after.policy, before.policy ? before.policy : built_in.policy,
                            sizeof(int16_t) * POLICY_WEIGHT_COUNT);
        network_destroy(&before);
        network_destroy(&after);
    }
    network_destroy(&built_in);
}

static void a_bad_file_names_its_cause_and_leaves_the_network_alone(void **state) {
    (void)state;
    Network network = random_network(&(Random){2}, WIDTH_STEP);
    const int16_t *weights = network.inputs;
    const size_t size = file_size(save(&network).text);
    const struct {
        size_t size, place;
        uint8_t mask;
        const char *cause;
    } cases[] = {
        {0, 0, 0, "empty"},
        {5, 0, 0, "truncated"},
        {size - 1, 0, 0, "truncated"},
        {size + 1, 0, 0, "too long"},
        {size, 0, 1, "not a Tura network"},
        {size, 9, 1, "needs a newer Tura"},
        {size, 12, 1, "the width is"},
        {size, 16, 8, "9 king buckets"},
        {size, 20, 8, "0 output buckets"},
        {size, 40, 1, "king bucket 1, which it does not have"},
        {size, 64, 128, "the relations reach 128 neurons"},
        {size, 66, 32, "the policy's width is 32"},
        {size, 68, 1, "chances has a zero"},
        {40, 0, 0, "truncated"},
        {size, size / 2, 1, "damaged"},
        {size, size - 1, 0x80, "damaged"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Path path = save(&network);
        damage_file(path.text, cases[i].size, cases[i].place, cases[i].mask);
        assert_fails_with(network_load(path.text, &network), cases[i].cause);
        assert_ptr_equal(network.inputs, weights);
    }
    assert_fails_with(network_load(BINARY_FOLDER "/absent.net", &network), "absent.net");
    network_destroy(&network);
}

static void weights_that_could_overflow_are_refused(void **state) {
    (void)state;
    static const struct {
        int16_t input, output;
        int output_count;
        int16_t relation, policy;
    } CASES[] = {{MAX_INPUT_WEIGHT + 1, 0, 0},
                 {INT16_MIN, 0, 0},
                 {.relation = 147},
                 {.policy = 255},
                 {0, MAX_OUTPUT_WEIGHT + 1, 1},
                 {0, -MAX_OUTPUT_WEIGHT, 2 * MAX_WIDTH}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Network network = {0};
        assert_ok(network_create(
            shape_with(policy_shape(), (ShapeWishes){MAX_WIDTH, 1, WIDTH_STEP}), &network));
        network.policy[POLICY_WEIGHT_COUNT - 1] = CASES[i].policy;
        network.relations[0] = CASES[i].relation;
        network.inputs[0] = CASES[i].input;
        for (int j = 0; j < CASES[i].output_count; j++)
            network.outputs[j] = CASES[i].output;
        assert_fails_with(network_load(save(&network).text, &(Network){0}), "overflow");
        network_destroy(&network);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_network_loads_with_the_same_shape_and_weights),
        cmocka_unit_test(a_file_of_version_1_evaluates_as_it_always_did),
        cmocka_unit_test(the_built_in_network_loads),
        cmocka_unit_test(only_a_network_without_a_policy_borrows_one_and_it_evaluates_as_before),
        cmocka_unit_test(a_bad_file_names_its_cause_and_leaves_the_network_alone),
        cmocka_unit_test(weights_that_could_overflow_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
