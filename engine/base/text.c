#include "engine/base/text.h"

#include <stdarg.h>
#include <stdio.h>

// The number of bytes in the blank that `text` starts with, or 0.
static size_t blank_length(Text text) {
    if (text.length == 0)
        return 0;
    if ((unsigned char)text.start[0] <= ' ')
        return 1;
    if (text_starts_with(text, "\xC2\xA0"))
        return 2;
    return text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
}

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

Text text_take_word(Text *rest) {
    while (blank_length(*rest) > 0)
        *rest = text_skip(*rest, blank_length(*rest));
    Text word = {rest->start, 0};
    while (rest->length > 0 && blank_length(*rest) == 0) {
        *rest = text_skip(*rest, 1);
        word.length++;
    }
    return word;
}

Text text_take_until(Text *rest, const char *keyword) {
    Text word = text_take_word(rest);
    Text before = {word.start, 0};
    for (; word.length > 0 && !text_is(word, keyword); word = text_take_word(rest))
        before.length = (size_t)(word.start - before.start) + word.length;
    return before;
}

Text text_take_before(Text *rest, char separator) {
    const char *found = memchr(rest->start, separator, rest->length);
    const Text before = found ? text_between(rest->start, found) : *rest;
    *rest = text_skip(*rest, before.length + (found != NULL));
    return before;
}

Text text_trim(Text text) {
    return text_take_until(&text, "");
}

bool text_equals(Text a, Text b) {
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (to_lower(a.start[i]) != to_lower(b.start[i]))
            return false;
    return true;
}

bool text_is(Text text, const char *word) {
    return text_equals(text, text_of(word));
}

bool text_is_among(Text text, const char *choices) {
    for (Text rest = text_of(choices); rest.length > 0;)
        if (text_equals(text, text_take_before(&rest, '|')))
            return true;
    return false;
}

const char *text_find(Text text, const char *words) {
    for (; text.length > 0; text = text_skip(text, 1))
        if (text_starts_with(text, words))
            return text.start;
    return NULL;
}

bool text_to_integer(Text text, int64_t *value) {
    const bool negative = text_starts_with(text, "-");
    if (negative || text_starts_with(text, "+"))
        text = text_skip(text, 1);
    if (text.length == 0)
        return false;
    int64_t size = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.start[i]))
            return false;
        const int digit = text.start[i] - '0';
        size = size > (INT64_MAX - digit) / 10 ? INT64_MAX : size * 10 + digit;
    }
    *value = negative ? -size : size;
    return true;
}

bool string_append(char *string, size_t size, const char *format, ...) {
    const size_t used = strlen(string);
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(string + used, size - used, format, arguments);
    va_end(arguments);
    return (size_t)length < size - used;
}
