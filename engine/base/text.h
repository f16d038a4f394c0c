// A view of some bytes, and the words and numbers in it. Nothing here allocates.
#pragma once

#include "engine/base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *start;
    size_t length;
} Text;

// For printf: "%.*s", QUOTED(text). Long text is cut, so that the rest of a message still fits.
#define QUOTED(text) (int)((text).length < 80 ? (text).length : 80), (text).start

Text text_of(const char *string);

// Blanks are spaces, all control characters (tab, CR, NUL), no-break spaces and byte order marks.
Text text_trim(Text text);

// Removes the first word from `rest` and returns it. The word is empty when none is left.
Text text_take_word(Text *rest);

// Removes from `rest` all up to and including the word `keyword`, and returns the part before it,
// trimmed. Without the keyword, that is everything.
Text text_take_until(Text *rest, const char *keyword);

// The same for the first `separator`, even within a word, and with no trimming.
Text text_take_before(Text *rest, char separator);

// Both compare without regard to ASCII case.
bool text_equals(Text a, Text b);
bool text_is(Text text, const char *word);

// Whether text_is holds for one of the choices, which are written "a|b|c".
bool text_is_among(Text text, const char *choices);

// Where the words first stand, in that letter case, or NULL. They must not be empty.
const char *text_find(Text text, const char *words);

// Reads a decimal integer with an optional sign. One beyond 64 bits becomes the nearest that fits.
bool text_to_integer(Text text, int64_t *value);

// Prints to the end of the string in a buffer of `size` bytes. Returns false if it had to be cut.
bool string_append(char *string, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

static inline Text text_skip(Text text, size_t count) {
    return (Text){text.start + count, text.length - count};
}

static inline Text text_cut(Text text, size_t most) {
    return (Text){text.start, text.length < most ? text.length : most};
}

static inline const char *text_end(Text text) {
    return text.start + text.length;
}

static inline Text text_between(const char *start, const char *end) {
    return (Text){start, (size_t)(end - start)};
}

// Letter case counts. The prefix must not be empty.
static inline bool text_starts_with(Text text, const char *prefix) {
    return text.length > 0 && text.start[0] == prefix[0] && text.length >= strlen(prefix) &&
           memcmp(text.start, prefix, strlen(prefix)) == 0;
}

// Unlike strchr, it finds no NUL.
static inline bool is_one_of(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char to_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}
