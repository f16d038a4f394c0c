#include "eval/evaluator.h"
#include "tests/support/assert_in.h"
#include "tests/support/endings.h"
#include "tests/support/learning.h"

#include <string.h>

enum { DRAW_LIMIT = 75, WIN_LIMIT = 150 };
static const int FLIPS[] = {0, FLIP_FILES, FLIP_RANKS, FLIP_FILES | FLIP_RANKS};

typedef enum { HELD, WON, LOST, WHITE_IS_CAPPED, BOTH_ARE_CAPPED } Judgement;

static const struct {
    const char *fen, *rule;
    Judgement judgement;
} RULED[] = {
    {"8/8/8/4k3/8/8/8/KBN5 w", "bare king", WON},
    {"8/8/8/4k3/8/8/8/KNNN4 b", "bare king", WON},
    {"4k3/8/4K3/4P3/8/8/8/8 w", "king and pawn against king", WON},
    {"8/4k3/8/4K3/4P3/8/8/8 b", "king and pawn against king", WON},
    {"8/4k3/8/4K3/4P3/8/8/8 w", "king and pawn against king", HELD},
    {"7k/8/8/6KP/8/3B4/8/8 w", "rook's pawns", HELD},
    {"7k/8/8/6KP/7P/3B4/8/8 w", "rook's pawns", HELD},
    {"7k/7P/8/6K1/8/3N4/8/8 w", "rook's pawns", HELD},
    {"7k/8/8/p5KP/8/3B4/8/8 w", "rook's pawns", WHITE_IS_CAPPED},
    {"8/8/3k4/8/8/2N2N2/4K3/8 w", "no mating material", HELD},
    {"4k3/8/8/8/8/8/8/B1B1K3 w", "no mating material", HELD},
    {"4k3/3p4/8/8/8/8/8/2B1K3 w", "no mating material", WHITE_IS_CAPPED},
    {"8/8/8/p7/8/4k3/8/1K4N1 w", "no mating material", BOTH_ARE_CAPPED},
    {"K7/8/8/8/8/4Q3/2p5/1k6 w", "queen against pawn", HELD},
    {"8/8/8/8/1K6/4Q3/2p5/1k6 w", "queen against pawn", WON},
    {"K7/8/8/8/8/4Q3/1p6/k7 w", "queen against pawn", WON},
    {"8/8/3n4/3k4/8/8/8/KQ6 w", "queen against knight", WON},
    {"8/8/3r4/3k4/8/8/8/KQ6 w", "queen against rook", WON},
    {"6k1/6p1/5r2/8/8/8/3Q4/6K1 w", "queen against rook and pawn", HELD},
    {"6k1/3K2p1/5r2/8/8/8/3Q4/8 w", "queen against rook and pawn", HELD},
    {"8/8/6k1/6p1/5r2/8/3Q4/6K1 w", "queen against rook and pawn", HELD},
    {"7k/6b1/8/4n3/8/8/3Q4/6K1 w", "Karstedt's fortress", WHITE_IS_CAPPED},
    {"8/Bk6/1P6/2K5/8/8/8/8 w", "buried bishop", WHITE_IS_CAPPED},
    {"R7/P5k1/8/8/8/6P1/r7/6K1 w", "rook stuck ahead of its pawn", WHITE_IS_CAPPED},
    {"R7/P5k1/8/8/7P/8/r7/6K1 w", "rook stuck ahead of its pawn", WHITE_IS_CAPPED},
    {"8/8/8/4k3/8/8/8/K7 w", "no mating material", HELD},
    {"R6K/8/8/8/8/3kp3/8/8 w", "rook against pawn", HELD},
    {"R7/8/8/3kp3/8/8/8/4K3 w", "rook against pawn", WON},
    {"4k3/7R/r7/3KP3/8/8/8/8 b", "rook and pawn against rook", HELD},
    {"R7/6k1/P4r2/8/8/8/8/5K2 w", "Vancura's defence", WHITE_IS_CAPPED},
    {"R7/P5k1/8/8/8/8/r7/6K1 w", "Vancura's defence", WHITE_IS_CAPPED},
    {"2k5/1p6/1P6/3K4/8/3B4/8/8 w", "locked pawns in the corner", WHITE_IS_CAPPED},
    {"2k5/p7/P1K5/8/8/3B4/8/8 w", "locked pawns in the corner", BOTH_ARE_CAPPED},
    {"8/8/k7/1b6/3P4/4B3/3K4/8 w", "minor piece and pawn against minor piece", WHITE_IS_CAPPED},
    {"8/8/8/3kb3/8/8/3K4/R7 w", "no pawns and too small a lead", WHITE_IS_CAPPED},
    {"8/8/8/3kr3/8/8/3K4/R1B5 w", "rook and bishop against rook", HELD},
    {"8/8/8/3kr3/8/8/3K4/R1N5 w", "rook and knight against rook", HELD},
    {"3k4/4r3/3K4/3B4/8/8/8/5R2 w", "rook and bishop against rook", WON}, // Philidor's win
    {"8/8/8/3kn3/8/8/3K4/R7 w", "rook against knight", HELD},
    {"8/8/8/8/n7/7k/8/5KR1 w", "rook against knight", WON}, // the knight is cut off
    {"K7/8/8/8/6R1/4k3/5p2/8 w", "rook against pawn", LOST},
    {"1K1k4/1P6/8/8/8/8/r7/2R5 w", "rook and pawn against rook", WON},   // Lucena
    {"8/3k4/3p4/4r3/8/8/1Q6/6K1 w", "queen against rook and pawn", WON}, // she gets behind it
    {"8/8/8/3kr3/8/8/3K4/R7 w", "no pawns and too small a lead", BOTH_ARE_CAPPED},
    {"8/8/8/8/1n6/4k3/8/7K w", "no mating material", HELD},
    {"8/8/4p3/3kb3/8/8/3K4/R7 w", "no pawns and too small a lead", WHITE_IS_CAPPED},
    {"k7/8/1Q6/8/8/8/8/7K b", "stalemate", HELD},
};

static bool agrees(Judgement judgement, Score for_white) {
    return judgement == WON               ? for_white >= WIN_LIMIT
           : judgement == LOST            ? for_white <= -WIN_LIMIT
           : judgement == WHITE_IS_CAPPED ? for_white <= DRAW_LIMIT
                                          : abs(for_white) <= DRAW_LIMIT;
}

static void rules_hold_in_every_reflection_whatever_the_network_says(void **state) {
    (void)state;
    Network network = random_network(&(Random){1}, WIDTH_STEP);
    for (int bias = -2 * MAX_POSITIONAL; bias <= 2 * MAX_POSITIONAL; bias += MAX_POSITIONAL) {
        for (int i = 0; i < COUNT_OF(network.output_bias); i++)
            network.output_bias[i] = (int16_t)bias;
        for (int i = 0; i < COUNT_OF(RULED) * COUNT_OF(FLIPS); i++) {
            const int row = i / COUNT_OF(FLIPS);
            const Position position = position_of(RULED[row].fen);
            const Position image = mirrored(&position, FLIPS[i % COUNT_OF(FLIPS)]);
            const Score score = fresh_score(&network, &image);
            const char *name = ending_rule_name(&image);
            assert_in(&image, name && strcmp(name, RULED[row].rule) == 0);
            assert_in(&image,
                      agrees(RULED[row].judgement, position.side == WHITE ? score : -score));
            assert_in(&image,
                      ending_overrides_network(&image) == (RULED[row].judgement < WHITE_IS_CAPPED));
            assert_in(&image, fresh_score(NULL, &image) == material_balance(&image));
        }
    }
    network_destroy(&network);
}

static void wins_next_to_a_drawn_ending_are_left_to_the_network(void **state) {
    (void)state;
    static const char *const CASES[] = {
        "7k/8/8/6KP/8/4B3/8/8 w",       // the right bishop
        "8/8/5K2/2k4P/8/3B4/8/8 w",     // the king is cut off
        "7k/8/8/5KP1/8/3B4/8/8 w",      // a knight's pawn
        "7k/6p1/8/5K1P/8/3B4/8/8 w",    // it may become one
        "R7/P5k1/8/8/8/5P2/r7/6K1 w",   // a bishop's pawn draws the king away
        "8/8/3P4/8/8/4B3/3K4/k6b w",    // the opposite bishop is late
        "8/8/3kn3/8/8/8/8/KBB5 w",      // two bishops against a knight
        "8/8/3k4/3p4/8/2N2N2/4K3/8 w",  // a pawn lets two knights mate
        "8/8/3nn3/3k4/8/8/8/Q5K1 w",    // two knights do not always hold a queen
        "7k/8/4B1PP/8/8/1K6/2r5/6R1 b", // the desperado runs out of checks
        INITIAL_FEN,
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i]);
        assert_in(&position, !ending_rule_name(&position) && !ending_overrides_network(&position));
    }
}

static void a_cap_keeps_the_order_of_scores_and_spares_the_other_side(void **state) {
    (void)state;
    enum { CAP = 48 };
    const Verdict ours = {CAPPED, CAP}, theirs = {CAPPED, -CAP}, both = {BOTH_CAPPED, CAP};
    for (Score score = -MAX_EVAL; score < MAX_EVAL; score++) {
        const Score capped = capped_score(score, ours);
        assert_true(capped <= capped_score(score + 1, ours));
        assert_true(score > 0 ? capped < CAP : capped == score);
        assert_int_equal(capped_score(-score, theirs), -capped);
        assert_int_equal(capped_score(score, both), capped_score(score, score > 0 ? ours : theirs));
    }
}

static void only_a_caged_side_with_a_rook_or_queen_plays_for_stalemate(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        bool plays;
    } CASES[] = {
        {"k2K4/P5R1/8/4r3/8/6P1/8/8 b", true},   {"7k/5Q2/8/p7/P7/8/2q5/6K1 b", true},
        {"k2K4/P5R1/8/4r2p/8/6P1/8/8 b", false}, {"k2K4/P5R1/8/4n3/8/6P1/8/8 b", false},
        {"k2K4/P7/6R1/4r3/8/6P1/8/8 b", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_in(&position, plays_for_stalemate(&position) == CASES[i].plays);
    }
}

static void reflections_of_random_endings_get_the_same_verdict(void **state) {
    (void)state;
    static const char *const MATERIALS[] = {
        "KPk",   "KPPk",  "KBPPk", "KNPk",  "KBNk",   "KPkp",   "KQkp",  "KRkp", "KRkn",  "KRPkr",
        "KQkrp", "KBPkb", "KBPkp", "KRBkr", "KPPkpp", "KNPkbp", "KQkbn", "KQkr", "KRPPkr"};
    Random random = {2};
    for (int i = 0; i < 50000; i++) {
        const Position position = scattered(&random, MATERIALS[i % COUNT_OF(MATERIALS)]);
        const Position image = mirrored(&position, FLIPS[1 + random_below(&random, 3)]);
        const Verdict verdict = ending_verdict(&position), reflected = ending_verdict(&image);
        assert_in(&position, verdict.kind == reflected.kind && verdict.score == reflected.score);
    }
}

static void a_side_can_win_only_with_material_that_forces_mate(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        bool white, black;
    } CASES[] = {
        {"4k3/8/8/8/8/8/P7/4K3 w", true, false},   {"4k3/p7/8/8/8/8/8/N3K3 w", false, true},
        {"r3k3/8/8/8/8/8/8/B3K3 w", false, true},  {"4k3/8/8/8/8/8/8/NN2K3 w", false, false},
        {"4k3/p7/8/8/8/8/8/NN2K3 w", true, true},  {"bb2k3/8/8/8/8/8/8/B1B1K3 w", false, true},
        {"n3k3/8/8/8/8/8/8/BN2K3 b", true, false}, {INITIAL_FEN, true, true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_in(&position, side_can_win(&position, WHITE) == CASES[i].white);
        assert_in(&position, side_can_win(&position, BLACK) == CASES[i].black);
    }
}

// The totals are those of the Syzygy table.
static void the_pawn_bitbase_has_the_known_number_of_wins(void **state) {
    (void)state;
    int wins[COLOR_COUNT] = {0};
    for (Square pawn = make_square(FILE_A, RANK_2); rank_of(pawn) < RANK_8; pawn++)
        for (Square white = 0; white < SQUARE_COUNT; white++)
            for (Square black = 0; black < SQUARE_COUNT; black++) {
                if (white == pawn || black == pawn || white == black ||
                    contains(king_attacks(white), black))
                    continue;
                wins[WHITE] += !contains(pawn_attacks(WHITE, pawn), black) &&
                               lone_pawn_wins(white, pawn, black, WHITE);
                wins[BLACK] += lone_pawn_wins(white, pawn, black, BLACK);
            }
    assert_int_equal(wins[WHITE], 124960);
    assert_int_equal(wins[BLACK], 97604);
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_hold_in_every_reflection_whatever_the_network_says),
        cmocka_unit_test(wins_next_to_a_drawn_ending_are_left_to_the_network),
        cmocka_unit_test(a_cap_keeps_the_order_of_scores_and_spares_the_other_side),
        cmocka_unit_test(only_a_caged_side_with_a_rook_or_queen_plays_for_stalemate),
        cmocka_unit_test(reflections_of_random_endings_get_the_same_verdict),
        cmocka_unit_test(a_side_can_win_only_with_material_that_forces_mate),
        cmocka_unit_test(the_pawn_bitbase_has_the_known_number_of_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
