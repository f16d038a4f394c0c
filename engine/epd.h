// Extended Position Description: a FEN, usually without counters, followed by operations such as
//     bm Qg6; id "WAC.001";
#pragma once

#include "engine/fen.h"

typedef struct {
    Text opcode;
    Text operands; // without the quotes, if they are one quoted string
} EpdOperation;

// Reads the position, with the counters of `hmvc` and `fmvn` operations if there are any. The
// operations are the `tail`.
Status epd_parse(Text line, Variant variant, ParsedFen *parsed);

// Removes the first operation from `operations`. Returns false if none is left.
bool epd_take_operation(Text *operations, EpdOperation *operation);

bool epd_find_operation(Text operations, const char *opcode, Text *operands);
