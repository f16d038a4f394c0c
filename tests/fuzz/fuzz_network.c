// A network file of version 1, whose weights a later header takes for its own fields. The smallest
// is 100 KB, so the input is a recipe for one:
//     16 bytes   the header, as it is
//     1          the damage to do once the size and checksum are right
//     1          the game whose positions are evaluated
//     8 each     runs of equal weights: the first (3 bytes), how many (3) and their value (2)
#include "tests/fuzz/target.h"

#include "tests/support/assert_in.h"
#include "tests/support/random_positions.h"
#include "tests/support/tiered_eval.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_BYTES = 16, CHECKSUM_BYTES = 8, MAX_RUNS = 12, GAME_COUNT = 32 };

// The narrowest network whose outputs can overflow. Wider ones are slow, and so are rationed.
enum { USUAL_MAX_WIDTH = 192 };

typedef enum { INTACT, WRONG_CHECKSUM, TOO_LONG, CUT_SHORT, CUT_IN_HEADER, DAMAGE_COUNT } Damage;

// One move, so that the sums are both built and mended.
static struct {
    Position before, after;
    BoardChange change;
} games[GAME_COUNT];

static size_t weight_count(int width) {
    return (size_t)width * (PLACEMENT_COUNT + 1 + 2 * MAX_OUTPUT_BUCKETS) + MAX_OUTPUT_BUCKETS;
}

static uint8_t *write_run(uint8_t *out, int first, int count, int value) {
    return bytes_write(bytes_write(bytes_write(out, first, 3), count, 3), (uint16_t)value, 2);
}

static void add_recipe(int width, int input_weight, int output_weight) {
    uint8_t recipe[64] = "TuraNet";
    uint8_t *out = bytes_write(bytes_write(recipe + 8, 1, 4), width, 4);
    out = bytes_write(bytes_write(out, INTACT, 1), width / WIDTH_STEP, 1);
    const int outputs = (PLACEMENT_COUNT + 1) * width;
    out = write_run(out, 0, outputs, input_weight);
    out = write_run(out, 70 * width + 5, 200 * width, -input_weight / 2);
    out =
        write_run(out, outputs, 2 * MAX_OUTPUT_BUCKETS * width + MAX_OUTPUT_BUCKETS, output_weight);
    out = write_run(out, outputs + width, 5 * width, -output_weight);
    add_seed((Bytes){recipe, (size_t)(out - recipe)});
}

static void start(void) {
    Random random = {1};
    for (int i = 0; i < GAME_COUNT;) {
        games[i].before = i % 2 ? random_odd_position(&random) : random_any_start(&random);
        const Move move = random_move(&random, &games[i].before);
        if (move == NO_MOVE)
            continue;
        games[i].change = position_play(&games[i].before, move, &games[i].after);
        i += !ending_rule_name(&games[i].after);
    }
    add_recipe(64, 7, 3);
    add_recipe(64, MAX_INPUT_WEIGHT, MAX_OUTPUT_WEIGHT);
    add_recipe(USUAL_MAX_WIDTH, MAX_INPUT_WEIGHT, 86); // one more could overflow
}

// Doubles what is there, which under the sanitizers is far quicker than a loop over the weights.
static void fill(uint8_t *weights, size_t bytes, uint64_t value) {
    if (bytes > 0)
        bytes_write(weights, value, 2);
    for (size_t done = 2; done < bytes; done *= 2)
        memcpy(weights + done, weights, done < bytes - done ? done : bytes - done);
}

static void write_weights(Bytes runs, uint8_t *weights, size_t count) {
    memset(weights, 0, 2 * count);
    for (int i = 0; i < MAX_RUNS && runs.size > 0; i++) {
        const size_t first = take_number(&runs, 3) % count;
        const size_t length = take_number(&runs, 3) % (count - first + 1);
        fill(weights + 2 * first, 2 * length, take_number(&runs, 2));
    }
}

static int64_t weight_at(const uint8_t *weights, int index) {
    return (int16_t)(weights[2 * index] | weights[2 * index + 1] << 8);
}

// The formula of docs/formats.md, straight from the file and in numbers too wide to overflow.
static Score exact_positional(const uint8_t *weights, int width, const Position *position) {
    const int bucket = min_int((count_squares(occupied_squares(position)) - 1) / 4, 7);
    const Shape shape = shape_of(width, 1);
    const int outputs = (PLACEMENT_COUNT + 1) * width;
    int64_t total = 0;
    for (int half = 0; half < 2; half++) {
        const Color side = half ? opponent(position->side) : position->side;
        const View view = view_of(&shape, side, king_square(position, side));
        int64_t neurons[MAX_WIDTH];
        for (int i = 0; i < width; i++)
            neurons[i] = weight_at(weights, PLACEMENT_COUNT * width + i);
        for (Bitboard members = occupied_squares(position); members;) {
            const Square square = pop_square(&members);
            const int row = feature_of(view, piece_on(position, square), square) * width;
            for (int i = 0; i < width; i++)
                neurons[i] += weight_at(weights, row + i);
        }
        for (int i = 0; i < width; i++) {
            const int64_t clipped = clamp_int64(neurons[i], 0, INPUT_ONE);
            total +=
                clipped * clipped * weight_at(weights, outputs + (2 * bucket + half) * width + i);
        }
    }
    return (Score)clamp_int64(
        weight_at(weights, outputs + 2 * MAX_OUTPUT_BUCKETS * width + bucket) +
            CENTIPAWNS_PER_UNIT * total / (INPUT_ONE * INPUT_ONE * OUTPUT_ONE),
        -MAX_POSITIONAL, MAX_POSITIONAL);
}

static void check_evaluation(const Network *network, const uint8_t *weights, int game) {
    static Evaluator evaluator;
    const Position *after = &games[game].after;
    const Score expected =
        clamp_int(material_balance(after) + exact_positional(weights, network->shape.width, after),
                  -MAX_EVAL, MAX_EVAL);
    for (int tier = TIER_BASELINE; tier <= (int)tier_best(); tier++) {
        const TieredEvaluator *tiered = FOR_TIER(tiered_evaluator, tier);
        tiered->start(&evaluator, network, &games[game].before);
        evaluator_push(&evaluator, after, games[game].change);
        assert_in(after, tiered->score(&evaluator, after) == expected);
    }
}

static bool run(Bytes input) {
    Network network = {0};
    if (input.size < HEADER_BYTES)
        return is_accepted(network_decode(input.start, input.size, &network));
    const int64_t claimed = (int64_t)bytes_read(input.start + 12, 4);
    const int width =
        claimed <= MAX_WIDTH && claimed % WIDTH_STEP == 0 ? max_int((int)claimed, 1) : 1;
    if (width > USUAL_MAX_WIDTH && !is_one_in(input, 32))
        return false;
    Bytes rest = {input.start + HEADER_BYTES, input.size - HEADER_BYTES};
    const Damage damage = (Damage)(take_number(&rest, 1) % DAMAGE_COUNT);
    const int game = (int)(take_number(&rest, 1) % GAME_COUNT);

    const size_t body = HEADER_BYTES + 2 * weight_count(width), size = body + CHECKSUM_BYTES;
    static uint8_t whole[HEADER_BYTES + 2 * MAX_WIDTH * (ZERO_ROW + 1 + 2 * MAX_OUTPUT_BUCKETS)];
    memcpy(whole, input.start, HEADER_BYTES);
    write_weights(rest, whole + HEADER_BYTES, weight_count(width));
    bytes_write(whole + body, bytes_checksum(whole, body) + (damage == WRONG_CHECKSUM),
                CHECKSUM_BYTES);
    const size_t kept = damage == TOO_LONG        ? size + 1 + game
                        : damage == CUT_SHORT     ? size - 1 - game
                        : damage == CUT_IN_HEADER ? (size_t)game
                                                  : size;
    uint8_t *file = copy_of((Bytes){whole, kept});
    const bool accepted = is_accepted(network_decode(file, kept, &network));
    free(file);
    assert_int_equal(network.shape.width, accepted ? width : 0);
    assert_true(damage == INTACT || !accepted);
    if (accepted)
        check_evaluation(&network, whole + HEADER_BYTES, game);
    network_destroy(&network);
    return accepted;
}

const FuzzTarget FUZZ_TARGET = {"network", start, run};
