// The model of wins, draws and losses, and its fitting.
#include "tests/support/learning.h"

#include "bench/train/wdl/outcomes.h"
#include "tests/support/variation.h"

#include <stdlib.h>
#include <string.h>

static void chances_are_shares_that_rise_with_the_score(void **state) {
    (void)state;
    for (Phase phase = 0; phase <= OPENING_PHASE; phase++) {
        double last_win = 0;
        for (Score score = -MATE; score <= MATE; score += 1 + abs(score) / 16) {
            const WdlChances wdl = wdl_chances(&USUAL_WDL_MODEL, score, phase);
            assert_true(wdl.win >= last_win && wdl.loss >= 0 && wdl.draw > -1e-6);
            assert_true(wdl.loss == wdl_chances(&USUAL_WDL_MODEL, -score, phase).win);
            last_win = wdl.win;
        }
        assert_true(wdl_chances(&USUAL_WDL_MODEL, mate_in(MAX_PLY), phase).win == 1);
    }
}

static void curve_is_logistic_and_flatter_for_a_large_lead(void **state) {
    (void)state;
    const WdlModel model = {{1, 1, 1, 200, 300, 1}, {1, 1, 1, 50, 80, 1}};
    for (Score score = -250; score <= 250; score += 50)
        assert_true(fabs(wdl_chances(&model, score, 37).win - 1 / (1 + exp((250.0 - score) / 65))) <
                    1e-5);
    assert_true(fabs(wdl_chances(&model, 500, 37).win -
                     1 / (1 + exp(-2.5 - 0.3 * (250.0 / 65 - 2.5)))) < 1e-5);
}

static void phase_stops_at_the_start_position(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        Phase phase;
    } CASES[] = {{INITIAL_FEN, OPENING_PHASE},
                 {"4k3/8/8/8/8/8/4P3/R3K3 w", 6},
                 {"qqqqkqqq/pppppppp/8/8/8/8/PPPPPPPP/QQQQKQQQ w", OPENING_PHASE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_int_equal(phase_of(&position), CASES[i].phase);
    }
}

static void fit_recovers_the_model_that_decided_the_games(void **state) {
    (void)state;
    const WdlModel truth = {{260, 220, 170, 120, 90, 60}, {50, 60, 70, 100, 120, 150}};
    static Tally tally;
    Random random = {1};
    for (int i = 0; i < 200000; i++) {
        const Phase phase = (Phase[]){0, 7, 14, 26, 48, OPENING_PHASE}[random_below(&random, 6)];
        const Score score = 20 * (random_below(&random, 51) - 25);
        const WdlChances wdl = wdl_chances(&truth, score, phase);
        const double luck = random_below(&random, 1000000) / 1e6;
        tally_add(&tally, phase, score, (luck >= wdl.loss) + (luck >= 1 - wdl.win));
    }
    const WdlModel fitted = fit_wdl_model(&tally);
    for (int i = 0; i < WDL_KNOTS; i++) {
        assert_true(fabs(fitted.midpoint[i] - truth.midpoint[i]) <= 6);
        assert_true(fabs(fitted.spread[i] - truth.spread[i]) <= 6);
    }
}

static void one_long_game_does_not_set_the_chances_for_its_material(void **state) {
    (void)state;
    static Tally tally;
    for (Score score = -400; score <= 400; score += 4) {
        const double win = 1 / (1 + exp((150.0 - score) / 40));
        const double loss = 1 / (1 + exp((150.0 + score) / 40));
        for (int i = 0; i < 100; i++) {
            const int half_points = (i + 0.5 >= 100 * loss) + (i + 0.5 >= 100 * (1 - win));
            tally_add(&tally, 14, score, half_points);
        }
    }
    for (int ply = 0; ply < 10; ply++)
        tally_add(&tally, 0, 200, 1);
    const WdlModel fitted = fit_wdl_model(&tally);
    for (int i = 0; i < WDL_KNOTS; i++) {
        assert_in_range((int)fitted.midpoint[i], 130, 230);
        assert_in_range((int)fitted.spread[i], 30, 50);
    }
}

static void the_lead_that_wins_every_second_game_shows_as_one_pawn(void **state) {
    (void)state;
    const WdlModel model = {{900, 500, 200, 150, 100, 50}, {50, 50, 50, 50, 50, 50}};
    static const struct {
        const char *fen;
        Score even;
    } CASES[] = {
        {INITIAL_FEN, 50}, {"r3k3/pp6/8/8/8/8/PP6/R3K3 w", 200}, {"4k3/8/8/8/8/8/P7/4K3 w", 200}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_int_equal(shown_score(&model, &position, CASES[i].even), 100);
        assert_int_equal(shown_score(&model, &position, -7 * CASES[i].even), -500);
        assert_int_equal(shown_score(&model, &position, mate_in(3)), mate_in(3));
        assert_true(shown_score(&model, &position, MAX_EVAL) < SHOWN_KNOWN_WIN - MAX_PLY);
        assert_int_equal(shown_score(&(WdlModel){0}, &position, 900), 900);
    }
}

static void report_needs_games_and_shows_the_held_out_bands(void **state) {
    (void)state;
    const Path folder = scratch_folder("wdl"), games = path_join(folder.text, "a.games");
    FILE *out = NULL;
    assert_ok(file_open(path_join(folder.text, "report").text, "w+b", &out));
    Dataset dataset = {0};
    assert_fails_with(report_wdl(&dataset, &(WdlModel){0}, out), "too few games");

    write_random_games(games.text, &(Random){2}, 20, 20);
    assert_ok(dataset_add(&dataset, games.text, NULL));
    assert_ok(report_wdl(&dataset, &(WdlModel){0}, out));
    dataset_close(&dataset);
    char text[2000] = "";
    rewind(out);
    assert_true(fread(text, 1, sizeof text - 1, out) > 0);
    fclose(out);
    assert_non_null(strstr(text, "games: {{"));
    assert_non_null(strstr(text, "both halves: {{"));
    assert_non_null(strstr(text, "\n  0 to  20 "));
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_are_shares_that_rise_with_the_score),
        cmocka_unit_test(curve_is_logistic_and_flatter_for_a_large_lead),
        cmocka_unit_test(phase_stops_at_the_start_position),
        cmocka_unit_test(fit_recovers_the_model_that_decided_the_games),
        cmocka_unit_test(one_long_game_does_not_set_the_chances_for_its_material),
        cmocka_unit_test(the_lead_that_wins_every_second_game_shows_as_one_pawn),
        cmocka_unit_test(report_needs_games_and_shows_the_held_out_bands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
