// Extended Position Description: a FEN, usually without counters, followed by operations such as
//     bm Qg6; id "WAC.001";
#pragma once

#include "engine/notation/fen.h"

typedef struct {
    Text opcode;
    Text operands; // without the quotes, if they are one quoted string
} EpdOperation;

// Reads the position, with the counters of `hmvc` and `fmvn` operations if there are any. The
// operations are the `tail`.
Status epd_parse(Text line, Variant variant, ParsedFen *parsed);

// Removes all up to the first `separator` outside quotes, and returns it trimmed and unquoted.
Text epd_take_field(Text *rest, char separator);

// Whether something in the line is meant for a position, well formed or not. The lines before the
// first such one are a file's title.
bool epd_holds_board(Text line);

// Removes the first operation from `operations`. Returns false if none is left. A well-known opcode
// starts a new operation even without a semicolon before it.
bool epd_take_operation(Text *operations, EpdOperation *operation);

// Whether the first word is a well-known opcode.
bool epd_starts_operation(Text rest);

bool epd_find_operation(Text operations, const char *opcode, Text *operands);
