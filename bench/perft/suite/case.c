#include "bench/perft/suite/case.h"

#include "engine/notation/epd.h"

#include <stdio.h>
#include <string.h>

Status case_set_position(SuiteCase *entry, Text fen, Text *tail) {
    ParsedFen parsed;
    const Status status = line_start(&entry->line, fen, &parsed);
    if (!status.ok)
        return status;
    snprintf(entry->warning, sizeof entry->warning, "%s", parsed.warning);
    if (tail)
        *tail = parsed.tail;
    return tail || parsed.tail.length == 0
               ? status
               : failure("unexpected '%.*s' after the FEN", QUOTED(parsed.tail));
}

void case_set_id(SuiteCase *entry, Text id) {
    snprintf(entry->id, sizeof entry->id, "%.*s", QUOTED(id));
}

// "20.000" and "0.125" may well have decimals, so they are refused.
bool case_parse_count(Text text, Count *count) {
    char digits[2 * sizeof(CountText)];
    if (text.length >= sizeof digits)
        return false;
    const char *point = text.length > 0 ? memchr(text.start, '.', text.length) : NULL;
    if (point &&
        (text.start[0] == '0' || text_is(text_skip(text, (size_t)(point - text.start)), ".000")))
        return false;
    for (size_t i = 0; i < text.length; i++)
        digits[i] = (char)(strchr("._' ", text.start[i]) ? ',' : text.start[i]);
    return count_parse((Text){digits, text.length}, count);
}

Status case_expect(SuiteCase *entry, Text depth, Text count) {
    int64_t plies;
    if (!text_to_integer(depth, &plies) || plies < 0 || plies > MAX_PERFT_DEPTH)
        return failure("the depth is '%.*s', not a number from 0 to %d", QUOTED(depth),
                       MAX_PERFT_DEPTH);
    if (entry->count == COUNT_OF(entry->expected))
        return failure("it has more than %d counts", entry->count);
    Expectation *expected = &entry->expected[entry->count++];
    expected->depth = (int)plies;
    if (!case_parse_count(count, &expected->count))
        return failure("the count for depth %d is '%.*s', not a whole number", (int)plies,
                       QUOTED(count));
    return success();
}

// The first of each is the one to recommend.
static const char *const VALUE_NAMES[VALUE_KINDS] = {
    [FEN_VALUE] = "fen epd position fenstring",
    [DEPTH_VALUE] = "depth ply plies",
    [NODES_VALUE] = "nodes count nodecount perft total leaves expected expectednodes",
    [ID_VALUE] = "id name"};

ValueKind value_kind(Text name) {
    char bare[24] = "";
    for (size_t i = 0; i < name.length; i++)
        if (!strchr(" _-", name.start[i]))
            string_append(bare, sizeof bare, "%c", name.start[i]);
    for (ValueKind kind = FEN_VALUE; kind < VALUE_KINDS; kind++)
        for (Text rest = text_of(VALUE_NAMES[kind]); rest.length > 0;)
            if (text_is(text_take_word(&rest), bare))
                return kind;
    return VALUE_KINDS;
}

void values_add(NamedValues *values, Text name, Text value) {
    ValueKind kind = value_kind(name);
    if (text_is(name, "position") && !epd_holds_board(value))
        kind = ID_VALUE;
    if (kind == VALUE_KINDS)
        return;
    const size_t room = sizeof values->values[kind];
    values->times_given[kind]++;
    snprintf(values->values[kind], room, "%.*s", (int)(value.length < room ? value.length : room),
             value.start);
}

Status case_from_values(SuiteCase *entry, const NamedValues *values, bool is_counted) {
    const bool needs_count = !is_counted || values->times_given[NODES_VALUE] > 0;
    for (ValueKind kind = FEN_VALUE; kind <= (needs_count ? NODES_VALUE : FEN_VALUE); kind++) {
        Text names = text_of(VALUE_NAMES[kind]);
        const Text name = text_take_word(&names);
        if (values->times_given[kind] != 1)
            return failure("%s value is named '%.*s', or the like",
                           values->times_given[kind] ? "more than one" : "no", QUOTED(name));
    }
    case_set_id(entry, text_of(values->values[ID_VALUE]));
    const Status status = case_set_position(entry, text_of(values->values[FEN_VALUE]), NULL);
    return status.ok && needs_count ? case_expect(entry, text_of(values->values[DEPTH_VALUE]),
                                                  text_of(values->values[NODES_VALUE]))
                                    : status;
}
