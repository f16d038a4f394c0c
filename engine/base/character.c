#include "engine/base/character.h"

static CodePoint from_windows_1252(unsigned char byte) {
    static const uint16_t FROM_0X80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
}

CodePoint text_take_character(Text *rest) {
    const unsigned char first = (unsigned char)rest->start[0];
    const size_t length = 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    CodePoint character = first & 0x7FU >> length;
    for (size_t i = 1; i < length && i < rest->length; i++)
        character = character << 6 | (rest->start[i] & 0x3F);
    // Only a well-formed character is written again with the same bytes.
    const Utf8 again = utf8_of(character);
    const bool is_utf8 = length > 1 && strlen(again.text) == length &&
                         text_starts_with(*rest, again.text) && character <= 0x10FFFF &&
                         character >> 11 != 0xD800 >> 11;
    *rest = text_skip(*rest, is_utf8 ? length : 1);
    return is_utf8 ? character : from_windows_1252(first);
}

Utf8 utf8_of(CodePoint character) {
    const int length = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    Utf8 utf8 = {""};
    for (int i = length - 1; i > 0; i--, character >>= 6)
        utf8.text[i] = (char)(0x80 | (character & 0x3F));
    utf8.text[0] = (char)(length > 1 ? 0xFF00U >> length | character : character);
    return utf8;
}
