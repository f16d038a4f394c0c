#include "bench/perft/suite/json.h"

#include <string.h>

bool json_starts(Text line) {
    if (line.length > 0 && line.start[0] == '[')
        line = text_trim(text_skip(line, 1));
    return line.length == 0 || line.start[0] == '{';
}

// A string, a number or a literal. A backslash only protects the next character: what matters here
// is plain ASCII, but some writers put one before each slash.
static void take_scalar(Text *line, char *scalar, size_t size) {
    const bool is_string = line->start[0] == '"';
    size_t at = is_string, length = 0;
    for (; at < line->length; at++) {
        if (is_string ? line->start[at] == '"' : at > 0 && strchr("{}[]:,\"", line->start[at]))
            break;
        at += line->start[at] == '\\' && at + 1 < line->length;
        if (length + 1 < size)
            scalar[length++] = line->start[at];
    }
    scalar[length] = '\0';
    *line = text_skip(*line, at + (is_string && at < line->length));
}

static int count_given(const NamedValues *values) {
    const int *given = values->times_given;
    return given[FEN_VALUE] + given[DEPTH_VALUE] + given[NODES_VALUE];
}

static void read_scalar(JsonReader *reader, Text *line) {
    char scalar[sizeof reader->last_word];
    take_scalar(line, scalar, sizeof scalar);
    const int given = count_given(&reader->values);
    if (reader->awaits_value)
        values_add(&reader->values, text_of(reader->last_word), text_trim(text_of(scalar)));
    if (count_given(&reader->values) > given)
        reader->case_brackets = reader->open_brackets;
    reader->awaits_value = false;
    memcpy(reader->last_word, scalar, strlen(scalar) + 1);
}

bool json_take_object(JsonReader *reader, Text *line, NamedValues *values) {
    while ((*line = text_trim(*line)).length > 0) {
        const char mark = line->start[0];
        if (!strchr("{}[]:,", mark)) {
            read_scalar(reader, line);
            continue;
        }
        *line = text_skip(*line, 1);
        reader->awaits_value = mark == ':';
        // An object of remarks within a case does not end it.
        const bool ends_case = mark == '}' && count_given(&reader->values) > 0 &&
                               reader->open_brackets <= reader->case_brackets;
        reader->open_brackets += mark == '{' || mark == '[';
        reader->open_brackets -= (mark == '}' || mark == ']') && reader->open_brackets > 0;
        if (ends_case) {
            *values = reader->values;
            reader->values = (NamedValues){0};
            return true;
        }
    }
    return false;
}
