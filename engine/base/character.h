// The characters of names and comments, which come in UTF-8, in Windows-1252, or in both at once.
#pragma once

#include "engine/base/text.h"

// A Unicode code point.
typedef uint32_t CodePoint;

// Removes the first character from `rest`, which must not be empty. A byte that is no part of a
// UTF-8 character is read as Windows-1252, of which Latin-1 is a part.
CodePoint text_take_character(Text *rest);

typedef struct {
    char text[5];
} Utf8;
Utf8 utf8_of(CodePoint character);
