#include "engine/pgn_prose.h"

#include <string.h>

// A title may name an opening by a few of its moves.
enum { FEWEST_PLIES_AFTER_A_TITLE = 4 };

bool is_plain_word(const PgnToken *token) {
    return token->kind == TOKEN_WORD && !strpbrk(token->word, "12345678");
}

bool is_blank_prose(Text prose) {
    return !memchr(prose.start, '%', prose.length) && pgn_scan(&prose).kind == TOKEN_END;
}

bool holds_position(Text prose) {
    for (Text word; (word = text_take_word(&prose)).length > 0;) {
        ParsedFen parsed;
        if (memchr(word.start, '/', word.length) && fen_parse(word, CHESS960, &parsed).ok)
            return true;
    }
    return false;
}

// "[Club games]" is a title, and [White "Smith] is a tag with a slip in it.
static bool starts_header(const PgnToken *token) {
    return token->kind == TOKEN_TAG ||
           (token->kind == TOKEN_BROKEN_TAG &&
            (memchr(token->source.start, '"', token->source.length) ||
             text_is(token->tag.name, "FEN") || text_is(token->tag.name, "Variant")));
}

// Moves in a foreign or old notation count, so that they get an error instead of being passed over.
static bool starts_moves(const PgnToken *first, Text rest) {
    const PgnToken second = pgn_scan(&rest);
    if (first->kind == TOKEN_NUMBER)
        return second.kind == TOKEN_MOVE ||
               (first->number == 1 && second.kind == TOKEN_WORD && !is_plain_word(&second));
    return first->kind == TOKEN_MOVE && (!is_plain_word(&second) || second.line_ends_before > 0);
}

// As in "Game 2: 1.e4 e5 2.Nf3 Nc6". NULL if there are none.
static const char *find_moves_after_title(Text line) {
    const char *start = NULL;
    int plies = 0;
    for (PgnToken token; (token = pgn_scan(&line)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER && token.number == 1 && !token.has_ellipsis) {
            start = token.source.start;
            plies = 0;
        } else if (token.kind == TOKEN_WORD || token.kind == TOKEN_CLOSE) {
            start = NULL;
        } else if (token.kind == TOKEN_MOVE && start && ++plies == FEWEST_PLIES_AFTER_A_TITLE) {
            return start;
        }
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
        if (starts_header(&token))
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
