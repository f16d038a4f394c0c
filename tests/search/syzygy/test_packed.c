#include "search/syzygy/packed.h"
#include "tests/support/support.h"

#include <string.h>

// clang-format off
static const uint8_t ARRAY[80] = {
    0, 0, 2, 0, 2, 0, 0, 0, // no flags; blocks of 1 byte; a signpost for every 4 values; 2 blocks
    2, 1, 2, 0, 0, 0,       // symbols 0 and 1 are written 00 and 01, and symbol 2 is written 1
    3, 0,
    0x07, 0xF0, 0xFF,       // symbol 0 is the value 7
    0x2C, 0xF1, 0xFF,       // symbol 1 is the value 300
    0x00, 0x10, 0x00, 0,    // symbol 2 is 0 and then 1
    0, 0, 0, 0, 2, 0,       // value 2 is in block 0, at 2
    0, 0, 0, 0, 6, 0,       // value 6 is in block 0, at 6
    1, 0, 0, 0, 3, 0,       // value 10 is in block 1, at 3
    6, 0, 4, 0,             // the blocks hold 7 and 5 values
    [64] = 0x98, 0x58,      // 1 00 1 1, and 01 01 1 00
};
// clang-format on

static Status read_array(const uint8_t *bytes, PackedArray *array) {
    Cursor cursor = {bytes, sizeof ARRAY};
    if (!packed_read_header(&cursor, 12, array))
        return failure("bad header");
    packed_read_signposts(&cursor, array);
    packed_read_block_lengths(&cursor, array);
    packed_read_blocks(&cursor, array);
    cursor_take(&cursor, 8);
    return cursor.overran ? failure("too short") : packed_prepare(array);
}

static void each_value_is_found_from_its_signpost(void **state) {
    (void)state;
    static const int VALUES[] = {7, 300, 7, 7, 300, 7, 300, 300, 300, 7, 300, 7, NO_VALUE};
    PackedArray array;
    assert_ok(read_array(ARRAY, &array));
    for (int i = 0; i < COUNT_OF(VALUES); i++)
        assert_int_equal(packed_value(&array, i), VALUES[i]);
    packed_release(&array);
}

static void damage_is_refused_or_gives_no_value(void **state) {
    (void)state;
    static const struct {
        int offset, byte;
        const char *cause; // NULL if it shows only when value 2 is read
    } CASES[] = {
        {1, 200, "bad header"}, // the size of a block
        {9, 0, "bad header"},   // a code of no bits
        {4, 99, "too short"},   // the number of blocks
        {22, 2, "damaged"},     // a symbol that contains itself
        {22, 9, "damaged"},     // a symbol that does not exist
        {26, 5, NULL},          // a signpost to a block that does not exist
        {31, 1, NULL},          // a signpost past the last value
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        uint8_t bytes[sizeof ARRAY];
        memcpy(bytes, ARRAY, sizeof bytes);
        bytes[CASES[i].offset] = (uint8_t)CASES[i].byte;
        PackedArray array;
        const Status status = read_array(bytes, &array);
        if (CASES[i].cause)
            assert_fails_with(status, CASES[i].cause);
        else
            assert_true(status.ok && packed_value(&array, 2) == NO_VALUE);
        packed_release(&array);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_value_is_found_from_its_signpost),
        cmocka_unit_test(damage_is_refused_or_gives_no_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
