#include "bench/train/endings/descent.h"
#include "tests/support/endings.h"

#include <string.h>

enum { EXAMPLES = 30000, EPOCHS = 2 };

// A stand-in for the tables: White wins if Black's king is far from the pawn, and Black never does.
static void descent_learns_a_result_that_depends_on_two_pieces(void **state) {
    (void)state;
    static Example examples[EXAMPLES + HELD_OUT];
    static EndingNetwork network;
    Random random = {1};
    for (int i = 0; i < COUNT_OF(examples); i++) {
        const Position position = scattered(&random, "KRPkr");
        Ending ending;
        find_ending(&position, pieces(&position, WHITE, PAWN) ? WHITE : BLACK, &ending);
        examples[i] = (Example){ending_inputs(&ending),
                                {distance(ending.black.king, ending.white.pawn) > 2, false}};
    }
    const DescentKernel *kernel = FOR_TIER(descent_kernel, tier_best());
    assert_true(kernel->fit(examples, EXAMPLES, EPOCHS, &random, &network) < 0.01);
}

static void a_missing_table_is_named(void **state) {
    (void)state;
    Example example;
    const Status status = make_examples(NULL, &LEARNED_ENDINGS[0], &(Random){1}, &example, 1);
    assert_false(status.ok);
    assert_non_null(strstr(status.cause, LEARNED_ENDINGS[0].name));
}

extern const size_t built_in_endings_size;

static void the_built_in_file_has_a_network_for_each_ending(void **state) {
    (void)state;
    assert_int_equal(built_in_endings_size, ending_network_offset(LEARNED_ENDING_COUNT));
    for (int i = 0; i < LEARNED_ENDING_COUNT; i++) {
        const Force *forces = LEARNED_ENDINGS[i].forces;
        assert_true(forces[WHITE] > forces[BLACK]);
        assert_int_equal(count_squares(forces[WHITE]) + count_squares(forces[BLACK]),
                         i < FOUR_PIECE_ENDINGS ? 2 : 3);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(descent_learns_a_result_that_depends_on_two_pieces),
        cmocka_unit_test(a_missing_table_is_named),
        cmocka_unit_test(the_built_in_file_has_a_network_for_each_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
