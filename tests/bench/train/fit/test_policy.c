#include "bench/train/fit/fit.h"
#include "bench/train/fit/policy_gradient.h"
#include "engine/movegen.h"
#include "engine/play.h"
#include "tests/support/learning.h"
#include "tests/support/random_positions.h"

#include <string.h>

static double loss_of(const PolicyKernel *kernel, const PolicyModel *weights,
                      const GameRecord *record, PolicyModel *gradient) {
    PolicyTally tally = {0};
    assert_ok(kernel->study(weights, record, gradient, &tally));
    return tally.loss;
}

static void the_gradient_is_the_slope_of_the_loss_on_every_tier(void **state) {
    (void)state;
    static PolicyModel weights, gradient;
    Random random = {1};
    const Position start = position_of(BUSY_FEN);
    GameRecord record;
    random_record(&random, &start, 12, &record);
    for (int i = 0; i < POLICY_WEIGHT_COUNT; i++)
        weights.values[i] = random_weight(&random, 0.1F);
    for (Tier tier = TIER_BASELINE; tier <= tier_best(); tier++) {
        const PolicyKernel *kernel = FOR_TIER(policy_kernel, tier);
        const float nudge = 0.01F;
        int checked = 0;
        memset(&gradient, 0, sizeof gradient);
        loss_of(kernel, &weights, &record, &gradient);
        for (int i = 0; i < POLICY_WEIGHT_COUNT; i += i < policy_bonus_at(0) ? 67 : 1) {
            const float kept = weights.values[i];
            weights.values[i] = kept + nudge;
            const double above = loss_of(kernel, &weights, &record, NULL);
            weights.values[i] = kept - nudge;
            const double slope =
                (above - loss_of(kernel, &weights, &record, NULL)) / 2 / (double)nudge;
            weights.values[i] = kept;
            assert_true(fabs(slope - (double)gradient.values[i]) < 0.005);
            checked += fabs(slope) > 0.05;
        }
        assert_true(checked > 50);
    }
}

// Of a player who moves a knight whenever one can move.
static void write_knightly_games(const char *path, Random *random) {
    FILE *file = NULL;
    uint8_t bytes[MAX_RECORD_BYTES];
    assert_ok(file_open(path, "wb", &file));
    file_header_write(&GAMES_FORMAT, bytes);
    assert_int_equal(fwrite(bytes, FILE_HEADER_BYTES, 1, file), 1);
    for (int game = 0; game < 600; game++) {
        GameRecord record = {random_start(random, CHESS960), DRAWN};
        Position position = record.start;
        for (Move move; record.plies < 30 && (move = random_move(random, &position)) != NO_MOVE;) {
            for (int i = 0; i < 50 && type_of(piece_on(&position, move_from(move))) != KNIGHT; i++)
                move = random_move(random, &position);
            const Position before = position;
            position_play(&before, record.moves[record.plies++] = move, &position);
        }
        assert_int_equal(fwrite(bytes, record_encode(&record, bytes), 1, file), 1);
    }
    assert_int_equal(fclose(file), 0);
}

static PieceType favourite_piece(const Network *network, const char *fen) {
    const Position position = position_of(fen);
    Move moves[MAX_MOVES];
    Logit logits[MAX_MOVES];
    const int count = generate_moves(&position, QUIET_MOVES, threatened_squares(&position), moves);
    const Logit greatest = policy_logits(network->policy, &position, moves, count, logits);
    for (int i = 0; i < count; i++)
        if (logits[i] == greatest)
            return type_of(piece_on(&position, move_from(moves[i])));
    return NO_PIECE_TYPE;
}

static Network fitted_to(const char *games, const char *output, const Network *start) {
    FitSettings settings = fit_defaults();
    settings.output = output;
    settings.start = start;
    settings.shape = policy_shape();
    settings.epochs = 1;
    settings.threads = 2;
    Dataset dataset = {0};
    Network network = {0};
    assert_ok(dataset_add(&dataset, games, NULL));
    assert_ok(fit_network(&settings, &dataset, &(FitLosses){0}));
    assert_ok(network_load(output, &network));
    dataset_close(&dataset);
    return network;
}

static void a_policy_learns_the_habit_of_a_player_and_outlasts_a_few_other_games(void **state) {
    (void)state;
    const Path folder = scratch_folder("policy"), games = path_join(folder.text, "a.games"),
               output = path_join(folder.text, "a.net");
    write_knightly_games(games.text, &(Random){2});
    Network first = fitted_to(games.text, output.text, NULL);
    write_random_games(games.text, &(Random){3}, 400, 30);
    Network second = fitted_to(games.text, output.text, &first);
    const Network *const networks[] = {&first, &second};
    for (int i = 0; i < COUNT_OF(networks); i++) {
        assert_int_equal(favourite_piece(networks[i], INITIAL_FEN), KNIGHT);
        assert_int_equal(
            favourite_piece(networks[i], "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w"),
            KNIGHT);
    }
    assert_fails_with(shape_check_growth(&first.shape, &(Shape){.width = WIDTH_STEP}), "policy");
    network_destroy(&first);
    network_destroy(&second);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradient_is_the_slope_of_the_loss_on_every_tier),
        cmocka_unit_test(a_policy_learns_the_habit_of_a_player_and_outlasts_a_few_other_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
