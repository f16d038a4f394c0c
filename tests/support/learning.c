#include "tests/support/learning.h"

#include "eval/evaluator.h"
#include "tests/support/random_positions.h"

#include <string.h>

static void randomize(Random *random, int16_t *weights, int count, int limit) {
    for (int i = 0; i < count; i++)
        weights[i] = (int16_t)(random_below(random, 2 * limit + 1) - limit);
}

Network random_network_of(Random *random, Shape shape) {
    Network network = {0};
    assert_ok(network_create(shape, &network));
    for (int bucket = 0; bucket < shape.king_buckets; bucket++)
        randomize(random, network_row(&network, bucket * KING_BUCKET_STRIDE),
                  (PLACEMENT_COUNT + (bucket == 0)) * shape.width, INPUT_ONE / 5);
    randomize(random, network.outputs, shape.output_buckets * 2 * shape.width, OUTPUT_ONE / 4);
    randomize(random, network.output_bias, shape.output_buckets, 50);
    randomize(random, network.relations, RELATION_COUNT * shape.relation_width, INPUT_ONE / 5);
    if (network.policy)
        randomize(random, network.policy, POLICY_WEIGHT_COUNT, POLICY_ONE / 10);
    return network;
}

Shape policy_shape(void) {
    return shape_with(shape_of(WIDTH_STEP, 1), (ShapeWishes){.adds_policy = true});
}

Shape related_shape(int width, int king_buckets, int relation_width) {
    return shape_with(shape_of(width, king_buckets),
                      (ShapeWishes){.relation_width = relation_width});
}

Network random_network(Random *random, int width) {
    return random_network_of(random, shape_of(width, 1));
}

Score fresh_score(const Network *network, const Position *position) {
    static Evaluator evaluator;
    evaluator_set_network(&evaluator, network);
    evaluator_start(&evaluator, position);
    return evaluator_score(&evaluator, position);
}

void random_record(Random *random, const Position *start, int plies, GameRecord *record) {
    RandomGame game;
    random_game(random, start, plies, &game);
    *record = (GameRecord){*start, (GameResult)random_below(random, 3), game.length};
    for (int ply = 0; ply < game.length; ply++) {
        record->moves[ply] = game.moves[ply];
        record->scores[ply] = (int16_t)(material_balance(&game.positions[ply]) / 2);
    }
}

int write_random_games(const char *path, Random *random, int games, int plies) {
    FILE *file = NULL;
    uint8_t bytes[MAX_RECORD_BYTES];
    assert_ok(file_open(path, "wb", &file));
    file_header_write(&GAMES_FORMAT, bytes);
    assert_int_equal(fwrite(bytes, FILE_HEADER_BYTES, 1, file), 1);
    int total = 0;
    for (int i = 0; i < games; i++) {
        const Position start = random_start(random, CHESS960);
        GameRecord record;
        random_record(random, &start, plies, &record);
        assert_int_equal(fwrite(bytes, record_encode(&record, bytes), 1, file), 1);
        total += record.plies;
    }
    assert_int_equal(fclose(file), 0);
    return total;
}

void damage_file(const char *path, size_t size, size_t place, uint8_t mask) {
    MappedFile file = {0};
    assert_ok(file_map(path, &file));
    uint8_t *bytes = test_calloc(size + 1, 1);
    memcpy(bytes, file.bytes, size < file.size ? size : file.size);
    file_unmap(&file);
    bytes[place] ^= mask;
    assert_ok(file_replace(path, bytes, size));
    test_free(bytes);
}

size_t file_size(const char *path) {
    MappedFile file = {0};
    assert_ok(file_map(path, &file));
    const size_t size = file.size;
    file_unmap(&file);
    return size;
}
