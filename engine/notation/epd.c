#include "engine/notation/epd.h"

#include "engine/base/arithmetic.h"

#include <string.h>

static Text unquote(Text text) {
    const bool one_string =
        text.length >= 2 && text.start[0] == '"' &&
        memchr(text.start + 1, '"', text.length - 1) == text.start + text.length - 1;
    return one_string ? (Text){text.start + 1, text.length - 2} : text;
}

Text epd_take_field(Text *rest, char separator) {
    size_t length = 0;
    for (bool quoted = false; length < rest->length && (quoted || rest->start[length] != separator);
         length++)
        quoted ^= rest->start[length] == '"';
    const Text before = {rest->start, length};
    *rest = text_skip(*rest, length + (length < rest->length));
    return text_trim(unquote(text_trim(before)));
}

static bool is_comment_opcode(Text word) {
    return word.length == 2 && to_lower(word.start[0]) == 'c' && is_digit(word.start[1]);
}

// "c5" may be a move too, unless a string follows.
bool epd_starts_operation(Text rest) {
    const Text word = text_take_word(&rest);
    return text_is_among(word, "bm|am|dm|sm|pm|pv|sv|ce|id|acd|acn|acs|hmvc|fmvn|c0|c9") ||
           (is_comment_opcode(word) && text_starts_with(text_take_word(&rest), "\""));
}

// The length of the operation that `words` starts with, whose semicolon may have been forgotten.
static size_t operation_length(Text words) {
    Text rest = words;
    const Text opcode = text_take_word(&rest);
    // Free text may hold any word, so there only a closing quote ends the operands.
    const bool is_free_text = is_comment_opcode(opcode) || text_is(opcode, "id");
    int quotes = 0;
    for (Text word; (word = text_take_word(&rest)).length > 0;) {
        if (quotes % 2 == 0 && (quotes > 0 || !is_free_text) &&
            epd_starts_operation(text_between(word.start, text_end(words))))
            return (size_t)(word.start - words.start);
        for (size_t i = 0; i < word.length; i++)
            quotes += word.start[i] == '"';
    }
    return words.length;
}

bool epd_take_operation(Text *operations, EpdOperation *operation) {
    while (operations->length > 0) {
        const char *end = operations->start + operations->length;
        Text words = epd_take_field(operations, ';');
        const size_t length = operation_length(words);
        if (length < words.length)
            *operations = (Text){words.start + length, (size_t)(end - words.start) - length};
        words.length = length;
        // A FEN is often given one dash too many.
        do
            operation->opcode = text_take_word(&words);
        while (text_is(operation->opcode, "-"));
        operation->operands = unquote(text_trim(words));
        if (operation->opcode.length > 0)
            return true;
    }
    return false;
}

// As a cell or a value of its own, or after "epd" or "position", but not as a word in a sentence.
static bool names_start_position(Text line) {
    bool is_first = true;
    for (size_t end = 0, start = 0; end <= line.length; end++) {
        if (end < line.length && !strchr(" \t,;|\"", line.start[end]))
            continue;
        const Text word = {line.start + start, end - start};
        if (is_first && text_is(word, "startpos"))
            return true;
        is_first &= word.length == 0 || text_is(word, "epd") || text_is(word, "position");
        is_first |= end < line.length && line.start[end] != ' ';
        start = end + 1;
    }
    return false;
}

bool epd_holds_board(Text line) {
    int slashes = 0;
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.start[i];
        const bool fits = is_one_of(c, PIECE_LETTERS "12345678/");
        slashes = fits ? slashes + (c == '/') : 0;
        // A date has slashes too, but fewer; and a board that is cut short has a side to move.
        const Text rest = text_skip(line, i + 1);
        if (slashes > 2 || (slashes > 0 && rest.length > 1 && rest.start[0] == ' ' &&
                            (rest.start[1] == 'w' || rest.start[1] == 'b')))
            return true;
    }
    return names_start_position(line);
}

bool epd_find_operation(Text operations, const char *opcode, Text *operands) {
    for (EpdOperation operation; epd_take_operation(&operations, &operation);) {
        if (text_is(operation.opcode, opcode)) {
            *operands = operation.operands;
            return true;
        }
    }
    return false;
}

Status epd_parse(Text line, Variant variant, ParsedFen *parsed) {
    const Status status = fen_parse(line, variant, parsed);
    if (!status.ok)
        return status;
    Text operands;
    int64_t counter;
    if (epd_find_operation(parsed->tail, "hmvc", &operands) && text_to_integer(operands, &counter))
        parsed->position.halfmove_clock = (uint16_t)clamp_int64(counter, 0, MAX_HALFMOVE_CLOCK);
    if (epd_find_operation(parsed->tail, "fmvn", &operands) && text_to_integer(operands, &counter))
        parsed->position.move_number = (uint32_t)clamp_int64(counter, 1, MAX_MOVE_NUMBER);
    return status;
}
