// These need all the tables of three and four pieces, in the folder that TURA_SYZYGY names.
#include "engine/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/setup.h"
#include "engine/os/thread.h"
#include "engine/play.h"
#include "search/syzygy/probe.h"
#include "search/syzygy/ranking.h"
#include "tests/search/syzygy/made_tables.h"

#include <stdlib.h>

enum { DAMAGED_FILES = 100 };

static const char *const ENDINGS[] = {"KPvK",  "KRvK",  "KBNvK", "KBBvK", "KPPvK", "KNPvK",
                                      "KPvKP", "KQvKR", "KRvKN", "KRvKP", "KQvKQ", "KBvKP"};

static Position random_ending(Random *random, const char *name) {
    const Material named = material_named(name);
    const Material material = random_below(random, 2) ? named : material_swapped(named);
    const Arrangement arrangement = plain_arrangement(material);
    for (Position position;;) {
        Setup setup = setup_empty();
        setup.side = random_below(random, COLOR_COUNT);
        for (int i = 0; i < material_piece_count(material); i++)
            setup.board[random_below(random, SQUARE_COUNT)] = (uint8_t)arrangement.pieces[i];
        if (position_from_setup(&setup, &position).ok && material_of(&position) == material)
            return position;
    }
}

static void known_positions_have_their_known_values(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        Wdl wdl;
        Dtz dtz;
    } CASES[] = {
        {"7k/8/8/8/8/8/8/KBN5 w", WDL_WIN, 56},        {"8/8/8/8/8/2k5/8/K1R5 b", WDL_LOSS, -30},
        {"8/8/3r4/3k4/8/8/8/KQ6 w", WDL_WIN, 57},      {"8/8/8/3k4/8/8/8/KRR5 b", WDL_LOSS, -8},
        {"8/8/8/3k4/8/8/8/KNN5 w", WDL_DRAW, 0},       {"4k3/8/4K3/4P3/8/8/8/8 b", WDL_LOSS, -4},
        {"4k3/8/4P3/4K3/8/8/8/8 w", WDL_DRAW, 0},      {"k7/1Q6/1K6/8/8/8/8/8 b", WDL_LOSS, -1},
        {"8/8/5k1K/6pP/8/8/8/8 w - -", WDL_LOSS, -1},  {"8/8/5k1K/6pP/8/8/8/8 w - g6", WDL_WIN, 1},
        {"8/8/8/8/5pP1/8/8/k2K4 b - g3", WDL_DRAW, 0},
    };
    Faults faults = {0};
    Tablebases *tablebases = open_tables(real_tablebase_folder(), &faults);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_int_equal(probe_wdl(tablebases, &position), CASES[i].wdl);
        assert_int_equal(probe_dtz(tablebases, &position), CASES[i].dtz);
    }
    assert_int_equal(faults.count, 0);
    tablebases_close(tablebases);
}

typedef struct {
    Tablebases *tablebases;
    int disagreements;
} Audit;

static void audit_results(void *context) {
    Audit *audit = context;
    Random random = {2};
    for (int i = 0; i < 1200; i++) {
        const Position position = random_ending(&random, ENDINGS[i % COUNT_OF(ENDINGS)]);
        MoveList legal;
        list_legal_moves(&position, &legal);
        Wdl best = legal.count > 0 || in_check(&position) ? WDL_LOSS : WDL_DRAW;
        for (int m = 0; m < legal.count; m++) {
            Position after;
            position_play(&position, legal.moves[m], &after);
            best = max_int(best, -probe_wdl(audit->tablebases, &after));
        }
        audit->disagreements += probe_wdl(audit->tablebases, &position) != best;
    }
}

// The threads ask in the same order, so they race to open each file.
static void a_result_is_that_of_the_best_move_on_every_thread(void **state) {
    (void)state;
    Tablebases *tablebases = open_tables(real_tablebase_folder(), NULL);
    Audit audits[] = {{tablebases}, {tablebases}, {tablebases}};
    Thread threads[COUNT_OF(audits)];
    for (int i = 0; i < COUNT_OF(audits); i++)
        assert_true(thread_start(&threads[i], audit_results, &audits[i]));
    for (int i = 0; i < COUNT_OF(audits); i++)
        thread_join(&threads[i]);
    for (int i = 0; i < COUNT_OF(audits); i++)
        assert_int_equal(audits[i].disagreements, 0);
    tablebases_close(tablebases);
}

// Puts off zeroing for as long as it may, and if `repeats`, goes back to earlier positions.
static Move most_stubborn(Tablebases *tablebases, const Game *game, const MoveList *moves,
                          bool repeats) {
    Move choice = NO_MOVE;
    int highest = -1;
    for (int i = 0; i < moves->count; i++) {
        Position after;
        position_play(&game->position, moves->moves[i], &after);
        int delay = abs(probe_dtz_of_move(tablebases, &after));
        for (int e = 0; repeats && e < game->earlier_count; e++)
            delay += 1000 * (game->earlier[e] == after.key);
        choice = delay > highest ? moves->moves[i] : choice;
        highest = max_int(highest, delay);
    }
    return choice;
}

static void even_the_worst_of_the_kept_moves_win(void **state) {
    (void)state;
    Tablebases *tablebases = open_tables(real_tablebase_folder(), NULL);
    Random random = {3};
    for (int won = 0; won < 2 * COUNT_OF(ENDINGS);) {
        Game game = {random_ending(&random, ENDINGS[won / 2])};
        game.position.halfmove_clock = (uint16_t)random_below(&random, FIFTY_MOVES);
        const Dtz dtz = probe_dtz(tablebases, &game.position);
        assert_int_not_equal(dtz, DTZ_UNKNOWN);
        if (dtz <= 0 || dtz + game.position.halfmove_clock >= FIFTY_MOVES)
            continue;
        const Color winner = game.position.side;
        while (game_outcome(&game) == IN_PROGRESS) {
            MoveList moves = {0};
            if (game.position.side == winner) {
                const RootVerdict verdict = keep_best_root_moves(tablebases, &game, true, &moves);
                assert_true(verdict.is_sure && verdict.result == WDL_WIN);
            } else {
                list_legal_moves(&game.position, &moves);
            }
            game_play(&game, most_stubborn(tablebases, &game, &moves, won % 2));
        }
        assert_true(game_outcome(&game) == CHECKMATE && game.position.side != winner);
        won++;
    }
    tablebases_close(tablebases);
}

static void the_root_result_heeds_the_clock_and_the_past(void **state) {
    (void)state;
    static const struct {
        const char *fen, *played, *only;
        bool fifty_move_rule;
        Wdl result;
    } CASES[] = {
        {"8/8/8/3k4/8/8/8/KR6 w - - 60 1", "", "", true, WDL_WIN},
        {"8/8/8/3k4/8/8/8/KR6 w - - 80 1", "", "", true, WDL_CURSED_WIN},
        {"8/8/8/3k4/8/8/8/KR6 w - - 80 1", "", "", false, WDL_WIN},
        {"8/8/8/3k4/8/8/8/KR6 b - - 80 1", "", "", true, WDL_BLESSED_LOSS},
        {"8/8/8/3k4/8/8/8/KR6 b - - 80 1", "", "", false, WDL_LOSS},
        {"8/8/8/3k4/8/8/8/K1R5 w", "", "Rc5", true, WDL_DRAW},
        {"8/8/8/3k4/8/8/8/KR6 w", "Rb2 Kd4 Rb1 Kd5 Rb2 Kd4 Rb1", "", true, WDL_DRAW},
        {"8/8/8/3k4/8/8/8/KR6 w", "Rb2 Kd4 Rb1 Kd5 Rb2 Kd4", "Rb1", true, WDL_DRAW},
        {"8/8/8/3k4/8/8/8/4K2R w K", "", "", true, WDL_UNKNOWN},
    };
    Tablebases *tablebases = open_tables(real_tablebase_folder(), NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game game = {position_of(CASES[i].fen)};
        assert_ok(game_play_text(&game, text_of(CASES[i].played)));
        MoveList moves = {0};
        if (CASES[i].only[0])
            moves.moves[moves.count++] = move_of(&game.position, CASES[i].only);
        assert_int_equal(
            keep_best_root_moves(tablebases, &game, CASES[i].fifty_move_rule, &moves).result,
            CASES[i].result);
        assert_int_equal(moves.count > 0, CASES[i].result != WDL_UNKNOWN);
    }
    tablebases_close(tablebases);
}

// The damage is anywhere, or in the headers, or anywhere after them, where it is not noticed.
static void save_damaged(Random *random, const Path *folder, const char *name) {
    MappedFile file;
    assert_ok(file_map(path_join(real_tablebase_folder(), name).text, &file));
    uint8_t *bytes = test_malloc(file.size);
    memcpy(bytes, file.bytes, file.size);
    const int size = (int)file.size, place = random_below(random, 3);
    const int start = place == 2 ? size / 8 : 0, end = place == 1 ? min_int(size, 200) : size;
    for (int left = 1 + random_below(random, 1 + end / (place == 2 ? 20 : 500)); left > 0; left--)
        bytes[start + random_below(random, end - start)] = (uint8_t)random_next(random);
    assert_ok(file_replace(path_join(folder->text, name).text, bytes, file.size));
    test_free(bytes);
    file_unmap(&file);
}

static void damaged_files_still_give_legal_answers(void **state) {
    (void)state;
    const Path folder = scratch_folder("syzygy-damaged");
    char folders[2 * MAX_PATH_BYTES], name[16];
    snprintf(folders, sizeof folders, "%s" FOLDER_SEPARATOR "%s", folder.text,
             real_tablebase_folder());
    Random random = {4};
    for (int round = 0; round < DAMAGED_FILES; round++) {
        const char *ending = ENDINGS[round / 2 % COUNT_OF(ENDINGS)];
        snprintf(name, sizeof name, "%s.%s", ending, round % 2 ? "rtbz" : "rtbw");
        save_damaged(&random, &folder, name);
        Tablebases *tablebases = open_tables(folders, NULL);
        for (int i = 0; i < 20; i++) {
            const Game game = {random_ending(&random, ending)};
            MoveList legal, kept;
            list_legal_moves(&game.position, &legal);
            kept = legal;
            const Wdl result = keep_best_root_moves(tablebases, &game, true, &kept).result;
            assert_true(result >= WDL_UNKNOWN && result <= WDL_WIN);
            assert_true(legal.count == 0 || move_list_contains(&legal, kept.moves[0]));
            assert_int_equal(kept.count > 0, legal.count > 0);
        }
        tablebases_close(tablebases);
        assert_int_equal(remove(path_join(folder.text, name).text), 0);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_positions_have_their_known_values),
        cmocka_unit_test(a_result_is_that_of_the_best_move_on_every_thread),
        cmocka_unit_test(even_the_worst_of_the_kept_moves_win),
        cmocka_unit_test(the_root_result_heeds_the_clock_and_the_past),
        cmocka_unit_test(damaged_files_still_give_legal_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
