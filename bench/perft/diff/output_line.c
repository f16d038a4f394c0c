#include "bench/perft/diff/output_line.h"

#include "engine/base/random.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Text rest;
    Style style;
    Slot slot; // of the next number
    bool names_total, has_words;
    OutputLine parsed;
} Scanner;

static const char DIGITS[] = "0123456789";

// NUL beyond the end.
static char at(Text text, size_t index) {
    return (char)(index < text.length ? text.start[index] : '\0');
}

static bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static size_t span_of(Text text, size_t from, const char *set) {
    size_t end = from;
    while (is_one_of(at(text, end), set))
        end++;
    return end - from;
}

static bool is_square_at(Text text, size_t index) {
    return square_from_name(to_lower(at(text, index)), at(text, index + 1)) != NO_SQUARE;
}

// Each of these returns the length of what it read at the start of `text`, or 0.

// e2e4, E2-E4, Ng1xf3, "e2 -> e4", e7e8=Q. A faulty generator's destination may be off the board.
static size_t read_coordinates(Text text, MoveText *move) {
    const size_t from = is_one_of(at(text, 0), "PNBRQK") && is_square_at(text, 1);
    const size_t gap = span_of(text, from + 2, " -x>,"), to = from + 2 + gap;
    const bool is_near_square = gap == 0 && is_letter(at(text, to)) && is_digit(at(text, to + 1));
    if (!is_square_at(text, from) || !(is_square_at(text, to) || is_near_square))
        return 0;
    *move = (MoveText){
        {to_lower(at(text, from)), at(text, from + 1), to_lower(at(text, to)), at(text, to + 1)}};
    const size_t suffix = to + 2 + is_one_of(at(text, to + 2), "=(");
    if (!is_letter(at(text, suffix)) || is_letter(at(text, suffix + 1)))
        return to + 2;
    move->text[4] = to_lower(at(text, suffix));
    return suffix + 1;
}

static size_t read_castling(Text text, MoveText *move) {
    size_t length = 0;
    while (length < 5 && is_one_of(at(text, length), length % 2 ? "-" : "Oo0"))
        length++;
    if (length < 3)
        return 0;
    *move = length == 5 ? (MoveText){"O-O-O"} : (MoveText){"O-O"};
    return strlen(move->text);
}

static size_t read_algebraic(Text text, MoveText *move) {
    const size_t length = span_of(text, 0, "NBRQKabcdefgh12345678x=");
    bool has_square = false;
    for (size_t i = 0; i + 1 < length; i++)
        has_square |= is_square_at(text, i);
    if (!has_square || length >= sizeof move->text || is_digit(at(text, 0)))
        return 0;
    snprintf(move->text, sizeof move->text, "%.*s", (int)length, text.start);
    return length;
}

static size_t read_move(Scanner *scanner) {
    OutputLine *parsed = &scanner->parsed;
    if (parsed->move.text[0])
        return 0;
    parsed->before_move = parsed->count;
    size_t length = read_coordinates(scanner->rest, &parsed->move);
    if (length == 0)
        length = read_castling(scanner->rest, &parsed->move);
    if (length == 0 && scanner->style.is_algebraic)
        length = read_algebraic(scanner->rest, &parsed->move);
    parsed->after_move = text_skip(scanner->rest, length);
    return length;
}

// A FEN that is echoed differs from answer to answer, and would shift the slots after it.
static size_t read_fen(Text text) {
    ParsedFen parsed;
    const bool may_be_board = at(text, span_of(text, 0, PIECE_LETTERS "12345678")) == '/';
    if (!may_be_board || !fen_parse(text, CHESS960, &parsed).ok)
        return 0;
    return parsed.tail.length > 0 ? (size_t)(parsed.tail.start - text.start) : text.length;
}

// At the start of a line its escape character has been trimmed off.
static size_t read_colour_code(Text text) {
    const size_t end = 1 + span_of(text, 1, "0123456789;");
    return at(text, 0) == '[' && at(text, end) == 'm' ? end + 1 : 0;
}

// A mark and three digits. Some locales take a narrow space or a curly apostrophe for the mark,
// which is up to three bytes outside ASCII.
static size_t read_digit_group(Text text, Style style) {
    size_t mark = 0;
    while (mark < 3 && (unsigned char)at(text, mark) > '~')
        mark++;
    if (is_one_of(at(text, 0), style.groups_by_spaces ? ",._' " : ",._'"))
        mark = 1;
    return mark > 0 && span_of(text, mark, DIGITS) == 3 ? mark + 3 : 0;
}

// A fraction is read past, since no count has one.
static size_t read_number(Scanner *scanner) {
    const Text text = scanner->rest;
    size_t length = span_of(text, 0, DIGITS);
    if (length == 0)
        return 0;
    Count value, group;
    count_parse((Text){text.start, length}, &value);
    for (size_t more; (more = read_digit_group(text_skip(text, length), scanner->style)) > 0;) {
        length += more;
        count_parse((Text){text.start + length - 3, 3}, &group);
        value = count_add(count_multiply(value, 1000), group);
    }
    if (at(text, length) == '.')
        length += 1 + span_of(text, length + 1, DIGITS);
    if (scanner->parsed.count < MAX_FIGURES)
        scanner->parsed.figures[scanner->parsed.count++] =
            (Figure){value, scanner->slot++, scanner->names_total};
    scanner->names_total = false;
    return length;
}

static bool is_listed(Text word, const char *list) {
    for (Text rest = text_of(list); rest.length > 0;)
        if (text_equals(word, text_take_word(&rest)))
            return true;
    return false;
}

static size_t read_word(Scanner *scanner) {
    Text word = {scanner->rest.start, 0};
    while (is_letter(at(scanner->rest, word.length)))
        word.length++;
    // The unit of a time changes with its size, so it labels nothing.
    if (word.length == 0 || is_listed(word, "ns us ms s sec secs second seconds m min"))
        return word.length;
    scanner->slot = 0;
    for (size_t i = 0; i < word.length; i++)
        scanner->slot = scramble(scanner->slot + (uint64_t)to_lower(word.start[i]));
    scanner->has_words = true;
    scanner->names_total = is_listed(word, "nodes total searched count leaves positions result");
    scanner->parsed.is_search |= is_listed(word, "bestmove pv cp");
    return word.length;
}

OutputLine output_line_of(Text line, Style style) {
    // A name such as "Show PV", with its numbers, says nothing about a count.
    if (text_starts_with(line, "option name ") || text_starts_with(line, "id name ") ||
        text_starts_with(line, "id author "))
        return (OutputLine){0};
    Scanner scanner = {line, style};
    while (scanner.rest.length > 0) {
        size_t length = read_colour_code(scanner.rest);
        length = length ? length : read_fen(scanner.rest);
        length = length ? length : read_move(&scanner);
        length = length ? length : read_number(&scanner);
        length = length ? length : read_word(&scanner);
        length = length ? length : 1;
        scanner.rest =
            text_skip(scanner.rest, length < scanner.rest.length ? length : scanner.rest.length);
    }
    scanner.parsed.figures[0].looks_like_total |= !scanner.has_words && scanner.parsed.count == 1;
    return scanner.parsed.is_search ? (OutputLine){.is_search = true} : scanner.parsed;
}
