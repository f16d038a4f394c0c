#include "engine/pgn/scan.h"

#include "engine/base/arithmetic.h"
#include "engine/notation/move_text.h"

#include <string.h>

typedef struct {
    const char *written, *meant;
} Spelling;

// UTF-8 first, then the single bytes of Windows-1252.
static const Spelling SPELLINGS[] = {
    {"e.p", " "},      {"(Q)", "Q"},    {"(R)", "R"},    {"(B)", "B"},    {"(N)", "N"},
    {"\uFEFF", " "},   {"\u00A0", " "}, {"\u2009", " "}, {"\u200B", " "}, {"\u202F", " "},
    {"\u2011", "-"},   {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"}, {"\u2026", "..."},
    {"\u00BD", "1/2"}, {"\u00D7", "x"}, {"\u2654", "K"}, {"\u2655", "Q"}, {"\u2656", "R"},
    {"\u2657", "B"},   {"\u2658", "N"}, {"\u2659", "P"}, {"\u265A", "K"}, {"\u265B", "Q"},
    {"\u265C", "R"},   {"\u265D", "B"}, {"\u265E", "N"}, {"\u265F", "P"}, {"\xA0", " "},
    {"\x96", "-"},     {"\x97", "-"},   {"\x85", "..."}, {"\xBD", "1/2"}, {"\xD7", "x"},
    {"\xFF", " "},
};

static const Spelling RESULTS[] = {
    {"1-0", "1-0"},         {"0-1", "0-1"},     {"1/2-1/2", "1/2-1/2"},
    {"0.5-0.5", "1/2-1/2"}, {"1:0", "1-0"},     {"0:1", "0-1"},
    {"1/2:1/2", "1/2-1/2"}, {"1/2", "1/2-1/2"}, {"*", "*"},
};

// Each glyph's symbols: those of books, of Scid and of ChessBase.
static const struct {
    Glyph glyph;
    const char *symbols;
} GLYPHS[] = {
    {GOOD_MOVE, "!"},
    {POOR_MOVE, "?"},
    {BRILLIANT_MOVE, "!! !!!"},
    {VERY_POOR_MOVE, "?? ???"},
    {SPECULATIVE_MOVE, "!?"},
    {DUBIOUS_MOVE, "?!"},
    {7, "\u25A1"},
    {10, "="},
    {13, "~ \u221E"},
    {14, "+= +/= \u2A72"},
    {15, "=+ =/+ \u2A71"},
    {16, "+/- \u00B1"},
    {17, "-/+ \u2213"},
    {18, "+-"},
    {19, "-+"},
    {20, "+--"},
    {21, "--+"},
    {22, "\u2A00"},
    {36, "\u2191"},
    {40, "-> \u2192"},
    {44, "=/& ~= =/~ =\u221E =/\u221E"},
    {132, "<=> \u21C6"},
    {146, "N"},
    {201, "D"},
};

const char *const LANGUAGES[LANGUAGE_COUNT] = {"KQRBN", "KDTLS", "RDTFC", "RDTAC", "KDTLP"};

// One character of the movetext, and the ASCII that it stands for. Empty at the end.
typedef struct {
    size_t length;
    char meant[4];
} Character;

static Character peek(Text text) {
    if (text.length == 0)
        return (Character){0, ""};
    const unsigned char byte = (unsigned char)text.start[0];
    Character character = {1, {byte <= ' ' || byte == ',' ? ' ' : text.start[0]}};
    for (int i = 0; i < COUNT_OF(SPELLINGS) && (byte > '~' || byte == 'e' || byte == '('); i++) {
        if (text_starts_with(text, SPELLINGS[i].written)) {
            character.length = strlen(SPELLINGS[i].written);
            memcpy(character.meant, SPELLINGS[i].meant, strlen(SPELLINGS[i].meant) + 1);
            break;
        }
    }
    return character;
}

static size_t line_length(Text text) {
    size_t length = 0;
    while (length < text.length && !is_line_end(text.start[length]))
        length++;
    return length;
}

Text pgn_take_line(Text *rest) {
    const Text line = {rest->start, line_length(*rest)};
    *rest = text_skip(*rest, line.length);
    *rest = text_skip(*rest, text_starts_with(*rest, "\r\n") ? 2 : rest->length > 0);
    return line;
}

int64_t pgn_count_line_ends(Text text) {
    int64_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += is_line_end(text.start[i]) && !text_starts_with(text_skip(text, i), "\r\n");
    return count;
}

// Stray dots and closing braces are skipped too, and so are the lines that % escapes.
static int skip_blanks(Text *rest) {
    const char *start = rest->start;
    for (Character next; (next = peek(*rest)).length > 0;) {
        if (next.meant[0] == '%' && rest->start > start && is_line_end(rest->start[-1]))
            next.length = line_length(*rest);
        else if (!is_one_of(next.meant[0], " .}"))
            break;
        *rest = text_skip(*rest, next.length);
    }
    return (int)pgn_count_line_ends(text_between(start, rest->start));
}

static Text skip_spaces(Text text) {
    while (peek(text).meant[0] == ' ' && !is_line_end(text.start[0]))
        text = text_skip(text, peek(text).length);
    return text;
}

static Text skip_whitespace(Text text) {
    while (peek(text).meant[0] == ' ')
        text = text_skip(text, peek(text).length);
    return text;
}

static Text take_tag_name(Text *rest) {
    *rest = skip_whitespace(text_skip(*rest, 1));
    Text name = {rest->start, 0};
    while (name.length < rest->length) {
        const char c = rest->start[name.length];
        if (to_lower(c) == to_upper(c) && !is_digit(c) &&
            (name.length == 0 || !is_one_of(c, "_+#=:-")))
            break;
        name.length++;
    }
    *rest = text_skip(*rest, name.length);
    return name;
}

// Quotes and backslashes in values are often not escaped, so a value ends only at a quote that a
// bracket follows, and at an escaped one only if the line has no other. Returns the tag's end.
static const char *find_closing_quote(Text text, const char *quote, Text *value) {
    const char *end = NULL;
    bool is_escaped = false;
    for (size_t i = 0; i < text.length && !is_line_end(text.start[i]); i++) {
        if (text_starts_with(text_skip(text, i), quote)) {
            const Text after = skip_whitespace(text_skip(text, i + strlen(quote)));
            if (text_starts_with(after, "]")) {
                *value = (Text){text.start, i};
                end = after.start + 1;
                if (!is_escaped)
                    break;
            }
        }
        is_escaped = text.start[i] == '\\' && !is_escaped;
    }
    return end;
}

// `text` follows the opening quote. The value may lack its closing quote or its bracket, or go on
// in the next lines. Returns the tag's end, or NULL.
static const char *find_value(Text text, const char *quote, Text *value) {
    enum { MOST_LINES = 4 };
    Text rest = text;
    for (int i = 0; i < MOST_LINES && (i == 0 || !text_starts_with(rest, "[")); i++) {
        const char *end = find_closing_quote(rest, quote, value);
        if (!end) {
            const Text line = text_trim(pgn_take_line(&rest));
            if (line.length == 0)
                break;
            if (i > 0 || !is_one_of(text_end(line)[-1], "]\""))
                continue;
            end = text_end(line);
            *value = (Text){line.start, line.length - 1};
        }
        *value = text_between(text.start, text_end(*value));
        return end;
    }
    return NULL;
}

// Without quotes, a value runs to the first bracket.
static const char *find_bare_value(Text text, Text *value) {
    size_t length = 0;
    while (length < text.length && !is_one_of(text.start[length], "]\"\r\n"))
        length++;
    *value = text_trim((Text){text.start, length});
    return value->length > 0 && text_starts_with(text_skip(text, length), "]")
               ? text.start + length + 1
               : NULL;
}

static void scan_tag(Text *rest, PgnToken *token) {
    static const char *const QUOTES[][2] = {{"\"", "\""}, {"\u201C", "\u201D"}, {"\x93", "\x94"}};
    Text after = *rest;
    const Text name = token->tag.name = take_tag_name(&after), quoted = skip_whitespace(after);
    const char *end = NULL;
    for (int i = 0; i < COUNT_OF(QUOTES) && name.length > 0; i++)
        if (text_starts_with(quoted, QUOTES[i][0]))
            end = find_value(text_skip(quoted, strlen(QUOTES[i][0])), QUOTES[i][1],
                             &token->tag.value);
    token->kind = TOKEN_TAG;
    if (!end && (name.length == 0 || is_digit(name.start[0]))) {
        token->kind = TOKEN_WORD;
    } else if (!end) {
        end = find_bare_value(after, &token->tag.value);
        token->kind = end ? TOKEN_BARE_TAG : TOKEN_BROKEN_TAG;
    }
    *rest = text_skip(*rest, end ? (size_t)(end - rest->start) : line_length(*rest));
}

const char *pgn_next_header(Text text) {
    bool follows_blank_line = false;
    for (pgn_take_line(&text); text.length > 0;) {
        Text line = pgn_take_line(&text);
        const char *start = line.start;
        if (text_starts_with(line, "[")) {
            PgnToken token;
            scan_tag(&line, &token);
            if (token.kind == TOKEN_TAG && (follows_blank_line || text_is(token.tag.name, "Event")))
                return start;
        }
        follows_blank_line = line.start == start && skip_spaces(line).length == 0;
    }
    return text.start;
}

// A comment whose brace was forgotten must not swallow the next game.
static void scan_comment(Text *rest, PgnToken *token) {
    const char *brace = memchr(rest->start, '}', rest->length);
    const char *end = pgn_next_header(brace ? text_between(rest->start, brace) : *rest);
    token->kind = end == brace ? TOKEN_COMMENT : TOKEN_UNCLOSED_COMMENT;
    token->comment = text_trim(text_between(rest->start + 1, end));
    *rest = text_between(end + (end == brace), text_end(*rest));
}

static int take_number(Text *rest) {
    int number = 0;
    for (; rest->length > 0 && is_digit(rest->start[0]); *rest = text_skip(*rest, 1))
        number = min_int(10 * number + rest->start[0] - '0', MAX_MOVE_NUMBER);
    return number;
}

// There may be spaces around its dash.
static bool take_result(Text *rest, const char *result) {
    Text after = *rest;
    for (const char *due = result; *due;) {
        if (due > result && (is_one_of(due[0], "-:") || is_one_of(due[-1], "-:")))
            after = skip_spaces(after);
        const Character next = peek(after);
        if (next.length == 0 || !text_starts_with(text_of(due), next.meant))
            return false;
        due += strlen(next.meant);
        after = text_skip(after, next.length);
    }
    if (is_digit(result[0]) && is_one_of(peek(after).meant[0], "0123456789-/:"))
        return false;
    *rest = after;
    return true;
}

static bool scan_result(Text *rest, PgnToken *token) {
    for (int i = 0; i < COUNT_OF(RESULTS) && is_one_of(peek(*rest).meant[0], "01*"); i++) {
        token->result = RESULTS[i].meant;
        if (take_result(rest, RESULTS[i].written))
            return true;
    }
    return false;
}

// Digits may also begin a date, a time, or castling with zeros.
static bool scan_move_number(Text *rest, PgnToken *token) {
    Text after = *rest;
    token->number = take_number(&after);
    const Character next = peek(after);
    if (after.start == rest->start || next.meant[0] == '/' ||
        (token->number == 0 && next.meant[0] != '.'))
        return false;
    if (is_one_of(next.meant[0], "-:")) {
        after = text_skip(after, next.length);
        if (is_one_of(peek(after).meant[0], "0123456789-"))
            return false;
    }
    size_t dots = 0;
    for (*rest = after; peek(after = skip_spaces(after)).meant[0] == '.'; *rest = after) {
        dots += strlen(peek(after).meant);
        after = text_skip(after, peek(after).length);
    }
    token->has_ellipsis = dots > 1;
    return true;
}

// A move's own "!?" or "+-" is a word by itself.
static void take_word(Text *rest, PgnToken *token) {
    const bool is_verdict = is_one_of(rest->start[0], "!?");
    size_t length = 0;
    for (Character next; (next = peek(*rest)).length > 0; *rest = text_skip(*rest, next.length)) {
        if (length > 0 && (is_one_of(next.meant[0], " .{}()[;$*") ||
                           is_one_of(next.meant[0], "!?") != is_verdict ||
                           text_starts_with(*rest, "+-") || text_starts_with(*rest, "+/")))
            break;
        for (const char *c = next.meant; *c && length + 1 < sizeof token->word; c++)
            token->word[length++] = *c;
    }
}

bool translate_move(char *word, const char *letters) {
    for (char *c = word; *c; c++) {
        const char *letter = strchr(letters, *c);
        if (letter)
            *c = LANGUAGES[0][letter - letters];
        else if (*c != to_lower(*c) && *c != 'O' && (*c != 'P' || letters != LANGUAGES[0]))
            return false;
    }
    return true;
}

static bool is_move_in_some_language(const PgnToken *token) {
    for (int i = 0; i < LANGUAGE_COUNT && strpbrk(token->word, "012345678Oo"); i++) {
        char word[sizeof token->word];
        memcpy(word, token->word, sizeof word);
        // No pawn's move starts with one of these, so it is a piece typed without the shift key.
        word[0] = is_one_of(word[0], "nrqk") ? to_upper(word[0]) : word[0];
        if (translate_move(word, LANGUAGES[i]) && has_shape_of_move(text_of(word)))
            return true;
    }
    return false;
}

static bool is_symbol(Text word, Glyph *glyph) {
    for (int i = 0; i < COUNT_OF(GLYPHS); i++) {
        *glyph = GLYPHS[i].glyph;
        for (Text rest = text_of(GLYPHS[i].symbols); rest.length > 0;) {
            const Text symbol = text_take_before(&rest, ' ');
            if (symbol.length == word.length && memcmp(symbol.start, word.start, word.length) == 0)
                return true;
        }
    }
    return false;
}

static TokenKind classify_word(PgnToken *token) {
    const Text word = text_of(token->word);
    if (!strpbrk(token->word, "12345678") && to_upper(word.start[0]) == word.start[0] &&
        is_symbol(word, &token->number))
        return TOKEN_GLYPH;
    if (text_is(word, "--") || text_is(word, "Z0") || text_is(word, "0000"))
        return TOKEN_NULL_MOVE;
    if (strspn(token->word, "+#") == word.length || text_is(word, "ep") || text_is(word, "mate"))
        return TOKEN_CHECK;
    if (word.length > 2 && strcmp(text_end(word) - 2, "ep") == 0)
        token->word[word.length - 2] = '\0';
    return is_move_in_some_language(token) ? TOKEN_MOVE : TOKEN_WORD;
}

static void scan_token(Text *rest, PgnToken *token) {
    const char first = peek(*rest).meant[0];
    if (first == '[') {
        scan_tag(rest, token);
    } else if (first == '{') {
        scan_comment(rest, token);
    } else if (first == ';') {
        token->kind = TOKEN_COMMENT;
        token->comment = text_trim((Text){rest->start + 1, line_length(*rest) - 1});
        *rest = text_skip(*rest, line_length(*rest));
    } else if (first == '(' || first == ')') {
        token->kind = first == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
        *rest = text_skip(*rest, 1);
    } else if (first == '$' && rest->length > 1 && is_digit(rest->start[1])) {
        token->kind = TOKEN_GLYPH;
        *rest = text_skip(*rest, 1);
        token->number = take_number(rest);
    } else if (scan_result(rest, token)) {
        token->kind = TOKEN_RESULT;
    } else if (scan_move_number(rest, token)) {
        token->kind = TOKEN_NUMBER;
    } else {
        take_word(rest, token);
        token->kind = classify_word(token);
    }
}

// "(?)", "(1-0)" and the minutes of a scoresheet, "(12)", are no variations. `rest` follows the
// opening parenthesis.
static void scan_aside(Text *rest, PgnToken *token) {
    const Text inside = skip_spaces(*rest);
    if (inside.length == 0 || is_line_end(inside.start[0]) || is_one_of(inside.start[0], "[{;($"))
        return;
    Text after = inside;
    PgnToken aside = {.line_ends_before = token->line_ends_before};
    scan_token(&after, &aside);
    aside.comment = text_between(inside.start, after.start);
    if (aside.kind == TOKEN_NUMBER || (aside.kind == TOKEN_WORD && is_digit(inside.start[0])))
        aside.kind = TOKEN_COMMENT;
    after = skip_spaces(after);
    if (text_starts_with(after, ")") &&
        (aside.kind == TOKEN_COMMENT || aside.kind == TOKEN_GLYPH || aside.kind == TOKEN_RESULT)) {
        *token = aside;
        *rest = text_skip(after, 1);
    }
}

PgnToken pgn_scan(Text *rest) {
    PgnToken token = {.kind = TOKEN_END, .line_ends_before = skip_blanks(rest)};
    const char *start = rest->start;
    if (rest->length > 0)
        scan_token(rest, &token);
    if (token.kind == TOKEN_OPEN)
        scan_aside(rest, &token);
    token.source = text_between(start, rest->start);
    return token;
}
