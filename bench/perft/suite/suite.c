#include "bench/perft/suite/suite.h"

#include "bench/cli/textfile.h"
#include "engine/notation/epd.h"

#include <stdio.h>
#include <string.h>

#define NO_COUNT_FOLLOWS "no 'perft' line follows this position"

static Text without_comment(Text line) {
    if (is_comment_line(line))
        return (Text){line.start, 0};
    bool quoted = false;
    for (size_t i = 0; i < line.length; i++) {
        const char *c = line.start + i;
        quoted ^= *c == '"';
        // Within a word, two slashes are more likely a rank left out of a FEN.
        const bool slashes = i + 1 < line.length && c[0] == '/' && c[1] == '/' &&
                             (i == 0 || c[-1] == ' ' || c[-1] == '\t' || c[-1] == ';');
        if (!quoted && (*c == '#' || slashes))
            return text_trim((Text){line.start, i});
    }
    return line;
}

static Status add_expectation(SuiteCase *entry, Text depth, Text *rest) {
    depth.length -= depth.length > 0 && depth.start[depth.length - 1] == ':';
    const Text count = text_take_word(rest);
    return case_expect(entry, depth, text_is(count, "=") ? text_take_word(rest) : count);
}

// One or more of "D3 8902" and "perft 3 8902"; `word` is the first word.
static Status read_counts(SuiteCase *entry, Text word, Text rest) {
    Status status = success();
    for (; status.ok && word.length > 0; word = text_take_word(&rest)) {
        if (text_is(word, "perft")) {
            const Text depth = text_take_word(&rest);
            status = add_expectation(entry, depth, &rest);
        } else if (word.length > 1 && to_lower(word.start[0]) == 'd' && is_digit(word.start[1])) {
            status = add_expectation(entry, text_skip(word, 1), &rest);
        } else {
            status = failure("expected a count such as ;D1 20, and found '%.*s'", QUOTED(word));
        }
    }
    return status;
}

// Any other operation might be a mistyped count, which must not pass unseen.
static bool is_remark(Text opcode) {
    static const char *const REMARKS[] = {"am", "bm", "fmvn", "hmvc"};
    for (int i = 0; i < COUNT_OF(REMARKS); i++)
        if (text_is(opcode, REMARKS[i]))
            return true;
    return opcode.length == 2 && opcode.start[0] == 'c' && is_digit(opcode.start[1]);
}

// The "3 8902" of ";3 8902".
static bool is_bare_pair(EpdOperation operation) {
    return is_digit(operation.opcode.start[0]) && text_take_word(&operation.operands).length > 0 &&
           text_trim(operation.operands).length == 0;
}

static Status read_operations(SuiteCase *entry, Text operations) {
    Status status = success();
    // Without it, the numbers may be the FEN's counters or two counts.
    bool follows_semicolon = operations.length > 0 && operations.start[0] == ';';
    for (EpdOperation operation; status.ok && epd_take_operation(&operations, &operation);
         follows_semicolon = true) {
        if (text_is(operation.opcode, "id")) {
            case_set_id(entry, operation.operands);
        } else if (follows_semicolon && is_bare_pair(operation)) {
            status = add_expectation(entry, operation.opcode, &operation.operands);
            status = status.ok ? check_bare_depth(entry) : status;
        } else if (!is_remark(operation.opcode)) {
            status = read_counts(entry, operation.opcode, operation.operands);
        }
    }
    return status;
}

static void start_position_entry(Suite *suite) {
    case_set_id(&suite->entry, text_of(suite->next_id));
    suite->next_id[0] = '\0';
    suite->positions++;
    suite->has_position = false;
}

static Status read_epd(Suite *suite, Text text) {
    start_position_entry(suite);
    Text operations;
    const Status status = case_set_position(&suite->entry, text, &operations);
    suite->has_position = status.ok;
    return status.ok ? read_operations(&suite->entry, operations) : status;
}

// Labelled counts come first: they cannot be misread.
static Status read_counted_position(Suite *suite, Text line) {
    Status status = read_epd(suite, line);
    if (status.ok && suite->entry.count > 0)
        return status;
    if (suite->header.length == 0 && !is_bare_row(line))
        return status.ok ? failure("the position has no count such as ;D1 20") : status;
    suite->entry.count = 0;
    status = suite->header.length > 0 ? row_read_named(suite->header, line, &suite->entry)
                                      : row_read_bare(line, suite->meaning, &suite->entry);
    suite->has_position = status.ok;
    return status;
}

// "perft 3 8902", as against a title such as "Perft 6 results".
static bool is_count_line(Text line) {
    if (!text_is(text_take_word(&line), "perft"))
        return false;
    const Text depth = text_take_word(&line), count = text_take_word(&line);
    return count.length > 0 && is_digit(depth.start[0]) &&
           (is_digit(count.start[0]) || count.start[0] == '=');
}

static Status read_line(Suite *suite, Text line) {
    Text rest = line;
    const Text keyword = text_take_word(&rest);
    rest = text_trim(rest);
    if (text_is(keyword, "id")) {
        snprintf(suite->next_id, sizeof suite->next_id, "%.*s", QUOTED(rest));
        return success();
    }
    if (suite->positions == 0 && !is_count_line(line) && !epd_holds_board(line)) {
        snprintf(suite->entry.warning, sizeof suite->entry.warning,
                 "it holds no position, and is taken for a title");
        return success();
    }
    if (text_is(keyword, "epd")) {
        const Status status = read_epd(suite, rest);
        suite->awaits_count = status.ok && suite->entry.count == 0;
        return status;
    }
    if (text_is(keyword, "perft"))
        return suite->has_position ? read_operations(&suite->entry, line)
                                   : failure("this count follows no readable position");
    return read_counted_position(suite, line);
}

static Status read_json(Suite *suite) {
    NamedValues values;
    if (!json_take_object(&suite->json, &suite->json_left, &values))
        return success();
    start_position_entry(suite);
    return case_from_values(&suite->entry, &values, false);
}

// Spreadsheets save an empty row as its separators, and Markdown draws a rule under the header.
static bool is_empty_row(Text line) {
    for (size_t i = 0; i < line.length; i++)
        if (!strchr(",;|\"-: \t", line.start[i]))
            return false;
    return true;
}

static Status read_next_line(Suite *suite) {
    const Text whole = suite->next->text, line = without_comment(whole);
    Text rest = line;
    const bool is_empty = is_empty_row(line);
    if (suite->awaits_count && !is_empty) {
        suite->awaits_count = false;
        if (!text_is(text_take_word(&rest), "perft"))
            return failure(NO_COUNT_FOLLOWS);
    }
    if (!suite->awaits_count)
        suite->line_number = suite->next->number;
    suite->next = suite->next->next;
    if (suite->json.open_brackets > 0 || json_starts(whole))
        suite->json_left = whole;
    else if (is_header(whole))
        suite->header = whole;
    else if (!is_empty)
        return read_line(suite, line);
    return success();
}

// A file that was cut short must not pass.
static Status check_end(Suite *suite) {
    const Status status = suite->awaits_count         ? failure(NO_COUNT_FOLLOWS)
                          : suite->json.open_brackets ? failure("the JSON is cut off")
                                                      : success();
    suite->awaits_count = false;
    suite->json.open_brackets = 0;
    return status;
}

bool suite_next(Suite *suite, Status *status) {
    suite->entry.count = 0;
    suite->entry.warning[0] = '\0';
    const bool is_at_end = suite->json_left.length == 0 && !suite->next;
    *status = is_at_end                     ? check_end(suite)
              : suite->json_left.length > 0 ? read_json(suite)
                                            : read_next_line(suite);
    *status = document_locate(&suite->document, suite->line_number, *status);
    if (!status->ok)
        suite->entry.count = 0;
    return !is_at_end || !status->ok;
}

Status suite_open(Suite *suite, const char *path) {
    memset(suite, 0, sizeof *suite);
    const Status status = document_open(&suite->document, path);
    int64_t votes = 0;
    for (const DocumentLine *line = suite->document.first; line; line = line->next)
        votes += row_meaning(without_comment(line->text), &suite->entry);
    suite->meaning = votes > 0 ? COUNTS_BY_DEPTH : votes < 0 ? DEPTH_AND_COUNT : UNDECIDED;
    suite->next = suite->document.first;
    return status;
}

void suite_close(Suite *suite) {
    document_close(&suite->document);
}
