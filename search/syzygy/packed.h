// A compressed array of small numbers, of which any one can be read without unpacking the rest.
//
// A symbol stands for one value or for a pair of other symbols, so for a run of up to 256 values.
// The symbols are written in a Huffman code, in blocks of equal size. A list gives the number of
// values in each block, and signposts at even steps through the array say which block is near.
//
// A file keeps the four parts of an array apart: header, signposts, block lengths and blocks.
#pragma once

#include "engine/base/status.h"
#include "search/syzygy/cursor.h"

enum { MAX_CODE_BITS = 32, MAX_SYMBOLS = 4096, NO_VALUE = -1 };

// The codes of one length are consecutive numbers, and stand for consecutive symbols.
typedef struct {
    uint64_t lowest_code; // moved to the top of the 64 bits
    uint32_t lowest_symbol;
} CodeRange;

typedef struct {
    uint64_t size; // in values
    int flags;     // the top bit marks a constant array; the others are for its owner
    int constant;  // the value everywhere, or NO_VALUE

    int shortest_code;
    CodeRange codes[MAX_CODE_BITS + 1]; // by length
    uint32_t symbol_count;
    const uint8_t *symbols;
    uint16_t *run_lengths; // for each symbol; made by packed_prepare

    int stride_bits, block_bits; // log2 of the values to a signpost, and of the bytes in a block
    uint32_t block_count;
    uint64_t length_count; // a few more than the blocks, for the last signpost to point at
    const uint8_t *signposts, *block_lengths, *blocks;
} PackedArray;

// False if the header is impossible. The caller must check the cursor after all four parts, and
// that eight bytes or more follow the last block.
bool packed_read_header(Cursor *cursor, uint64_t size, PackedArray *array);
void packed_read_signposts(Cursor *cursor, PackedArray *array);
void packed_read_block_lengths(Cursor *cursor, PackedArray *array);
void packed_read_blocks(Cursor *cursor, PackedArray *array);

// Needed once before packed_value. Release the array even if this fails.
Status packed_prepare(PackedArray *array);
void packed_release(PackedArray *array);

// NO_VALUE if the way to it is damaged.
int packed_value(const PackedArray *array, uint64_t index);
