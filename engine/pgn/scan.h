// The tokens of PGN, in all the spellings that people and their word processors give them.
#pragma once

#include "engine/pgn/pgn.h"

typedef enum {
    TOKEN_END,
    TOKEN_TAG,
    TOKEN_BARE_TAG, // its value has no quotes, so it may be a title like [Club games]
    TOKEN_BROKEN_TAG,
    TOKEN_COMMENT,
    TOKEN_UNCLOSED_COMMENT, // it runs up to the next game
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_NUMBER,
    TOKEN_GLYPH,
    TOKEN_RESULT,
    TOKEN_MOVE, // by its shape in any language; it may not be legal
    TOKEN_NULL_MOVE,
    TOKEN_CHECK, // a "+" or the like that stands apart from its move
    TOKEN_WORD   // anything else
} TokenKind;

typedef struct {
    TokenKind kind;
    Text source;
    int line_ends_before; // 2 or more after a blank line
    PgnTag tag;
    Text comment;
    int number;         // of a move or a glyph
    bool has_ellipsis;  // a move number that announces Black's move
    const char *result; // as in PgnGame
    char word[24];      // a move or a word, in ASCII as far as possible
} PgnToken;

// The letters for king, queen, rook, bishop and knight: English first, then German, French, Spanish
// and Italian, and Dutch.
enum { LANGUAGE_COUNT = 5 };
extern const char *const LANGUAGES[LANGUAGE_COUNT];

// Puts English letters in place of those given. Fails at a letter of another language.
bool translate_move(char *word, const char *letters);

// Removes the first token from `rest`.
PgnToken pgn_scan(Text *rest);

// The start of the first line after the current one that surely begins a game, or else the end.
const char *pgn_next_header(Text text);

// Removes the first line from `rest`, and returns it without its end: LF, CRLF or CR.
Text pgn_take_line(Text *rest);

int64_t pgn_count_line_ends(Text text);

static inline bool is_tag(const PgnToken *token) {
    return token->kind == TOKEN_TAG || token->kind == TOKEN_BARE_TAG ||
           token->kind == TOKEN_BROKEN_TAG;
}

static inline bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}
