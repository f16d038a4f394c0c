#include "engine/pgn/prose.h"

#include <string.h>

// A title may name an opening by a few of its moves, and a remark may list those of a plan.
enum { FEWEST_PLIES_AFTER_A_TITLE = 4, FEWEST_UNNUMBERED_PLIES = 6 };

// As in "Nbxd2".
enum { MOST_LETTERS_BEFORE_A_RANK = 4 };

// A word that is not even a mistyped move.
static bool is_plain_word(const PgnToken *token) {
    const size_t letters = strcspn(token->word, "12345678-");
    return token->kind == TOKEN_WORD &&
           (!strpbrk(token->word, "12345678") || letters > MOST_LETTERS_BEFORE_A_RANK);
}

bool is_first_move_number(const PgnToken *token) {
    return token->kind == TOKEN_NUMBER && token->number == 1 && !token->has_ellipsis;
}

// Moves may be numbered "1)".
static PgnToken scan_after(const PgnToken *earlier, Text *rest) {
    const PgnToken token = pgn_scan(rest);
    return earlier->kind == TOKEN_NUMBER && token.kind == TOKEN_CLOSE ? pgn_scan(rest) : token;
}

bool is_blank_prose(Text prose) {
    return !memchr(prose.start, '%', prose.length) && pgn_scan(&prose).kind == TOKEN_END;
}

bool is_title(Text prose) {
    const Text words = text_trim(prose);
    const bool is_afterword =
        pgn_count_line_ends(text_between(prose.start, words.start)) == 1 &&
        pgn_count_line_ends(text_between(text_end(words), text_end(prose))) > 1;
    return !is_afterword && !text_starts_with(words, "%") && !text_find(words, "\n%");
}

bool holds_position(Text prose) {
    for (Text word; (word = text_take_word(&prose)).length > 0;) {
        ParsedFen parsed;
        if (memchr(word.start, '/', word.length) && fen_parse(word, CHESS960, &parsed).ok)
            return true;
    }
    return false;
}

// "[Club games]" is a title, and so is "[Round 1]" unless more tags come right after it.
static bool starts_header(const PgnToken *token, Text rest) {
    if (token->kind != TOKEN_BARE_TAG && token->kind != TOKEN_BROKEN_TAG)
        return token->kind == TOKEN_TAG;
    const PgnToken next = pgn_scan(&rest);
    bool is_in_roster = false;
    for (int i = 0; i < ROSTER_SIZE; i++)
        is_in_roster |= text_is(token->tag.name, PGN_ROSTER[i]);
    return memchr(token->source.start, '"', token->source.length) ||
           text_is(token->tag.name, "FEN") || text_is(token->tag.name, "Variant") ||
           (is_in_roster && is_tag(&next) && next.line_ends_before < 2 &&
            !text_is(next.tag.name, "Event"));
}

// Moves in an old notation count, so that they get an error instead of being passed over.
static bool starts_moves(const PgnToken *first, Text rest) {
    const PgnToken second = scan_after(first, &rest);
    if (first->kind == TOKEN_NUMBER)
        return second.kind == TOKEN_MOVE ||
               (first->number == 1 && second.kind == TOKEN_WORD && !is_plain_word(&second));
    return first->kind == TOKEN_MOVE && (!is_plain_word(&second) || second.line_ends_before > 0);
}

typedef struct {
    const char *start;
    int plies;
} Run;

// As in "Game 2: 1.e4 e5 2.Nf3 Nc6". NULL if there are none.
static const char *find_moves_after_title(Text line) {
    Run numbered = {0}, bare = {0};
    for (PgnToken token = pgn_scan(&line); token.kind != TOKEN_END;
         token = scan_after(&token, &line)) {
        if (is_first_move_number(&token))
            numbered = (Run){token.source.start};
        else if (token.kind == TOKEN_WORD || token.kind == TOKEN_CLOSE)
            numbered.start = NULL;
        if (token.kind != TOKEN_MOVE) {
            bare.plies = token.kind == TOKEN_GLYPH ? bare.plies : 0;
            continue;
        }
        if (numbered.start && ++numbered.plies == FEWEST_PLIES_AFTER_A_TITLE)
            return numbered.start;
        if (bare.plies++ == 0)
            bare.start = token.source.start;
        if (bare.plies == FEWEST_UNNUMBERED_PLIES)
            return bare.start;
    }
    return NULL;
}

const char *pgn_find_game(Text text) {
    while (text.length > 0) {
        Text rest = text;
        PgnToken token = pgn_scan(&rest);
        const char *first = token.source.start;
        while (token.kind == TOKEN_COMMENT)
            token = pgn_scan(&rest);
        // A comment that is never closed would be scanned again from each line above it.
        rest = text_cut(rest, PGN_LOOKAHEAD / 4);
        if (starts_header(&token, rest))
            return token.source.start;
        if (token.kind == TOKEN_UNCLOSED_COMMENT || starts_moves(&token, rest))
            return first;
        text = text_between(token.source.start, text_end(text));
        const Text line = pgn_take_line(&text);
        const char *moves =
            line.length > 0 && line.start[0] != '%' ? find_moves_after_title(line) : NULL;
        if (moves)
            return moves;
    }
    return text.start;
}

static bool is_due(const PgnToken *token, int last_number) {
    return token->kind == TOKEN_NUMBER && !is_first_move_number(token) &&
           (token->number == last_number || token->number == last_number + 1);
}

bool starts_with_prose(Text text, bool follows_blank_line, int last_number) {
    Text line = pgn_take_line(&text), rest = line;
    const PgnToken first = pgn_scan(&rest);
    if (follows_blank_line && is_plain_word(&first))
        return true;
    if ((first.kind != TOKEN_WORD && first.kind != TOKEN_NUMBER) || is_due(&first, last_number))
        return false;
    const char *moves = find_moves_after_title(line);
    line = moves ? text_between(line.start, moves) : line;
    bool has_words = false;
    for (PgnToken token; (token = pgn_scan(&line)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_MOVE || (token.kind == TOKEN_RESULT && !follows_blank_line))
            return false;
        has_words |= is_plain_word(&token);
    }
    return has_words;
}

const char *find_resumption(Text text, const char *next_game, int last_number) {
    for (PgnToken token = pgn_scan(&text);
         token.kind != TOKEN_END && token.source.start <= next_game;) {
        const PgnToken next = scan_after(&token, &text);
        if ((is_due(&token, last_number) && next.kind == TOKEN_MOVE) ||
            (token.kind == TOKEN_RESULT && token.line_ends_before > 0))
            return token.source.start;
        token = next;
    }
    return NULL;
}
