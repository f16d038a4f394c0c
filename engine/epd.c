#include "engine/epd.h"

#include "engine/base/arithmetic.h"

#include <stdio.h>
#include <string.h>

// Up to the first semicolon outside quotes.
static Text take_until_semicolon(Text *rest) {
    size_t length = 0;
    for (bool quoted = false; length < rest->length && (quoted || rest->start[length] != ';');
         length++)
        quoted ^= rest->start[length] == '"';
    const Text before = {rest->start, length};
    *rest = text_skip(*rest, length + (length < rest->length));
    return before;
}

static Text unquote(Text text) {
    const bool one_string =
        text.length >= 2 && text.start[0] == '"' &&
        memchr(text.start + 1, '"', text.length - 1) == text.start + text.length - 1;
    return one_string ? (Text){text.start + 1, text.length - 2} : text;
}

bool epd_take_operation(Text *operations, EpdOperation *operation) {
    while (operations->length > 0) {
        Text words = take_until_semicolon(operations);
        operation->opcode = text_take_word(&words);
        operation->operands = unquote(text_trim(words));
        if (operation->opcode.length > 0)
            return true;
    }
    return false;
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
